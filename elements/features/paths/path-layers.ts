import { type Mistake, type Resource, type SceneNode, tick } from '../../../src/index.js';
import { Outline } from './geometry/outline.js';
import { readPathData } from './geometry/path-data.js';
import { polylinesOf } from './geometry/polylines.js';
import { DEFAULT_STYLE, type Style } from './geometry/style.js';
import type { LayerMesh } from './layer-mesh.js';

const STYLE_KEYS = Object.keys(DEFAULT_STYLE) as (keyof Style)[];

function styleOf(own: Partial<Style>, inherited: Partial<Style>): Style {
  const style = { ...DEFAULT_STYLE };
  for (const key of STYLE_KEYS) (style[key] as unknown) = own[key] ?? inherited[key] ?? style[key];
  if (inherited !== own) style.opacity = (own.opacity ?? 1) * (inherited.opacity ?? 1);
  return style;
}

/** The paths that one command draws, and their triangles for each place that it is drawn in. */
export class Layer implements Resource {
  paths: readonly Path[] = [];
  readonly meshes: LayerMesh[] = [];

  constructor(readonly node: SceneNode<Partial<Style>>) {}

  setPaths(paths: readonly Path[]): void {
    if (
      paths.length === this.paths.length &&
      paths.every((path, i) => path === this.paths[i] && path.layer === this)
    )
      return;
    const kept = new Set(this.paths.filter(({ layer }) => layer === this));
    for (const path of kept) path.layer = undefined;
    for (const path of paths) {
      // While it was away, it may have missed a change to what it inherits.
      if (!kept.has(path)) path.restyle(true);
      path.layer = this;
    }
    this.paths = paths;
    for (const mesh of this.meshes) mesh.pathsChanged();
  }

  changed(key: string): void {
    if (!(key in DEFAULT_STYLE)) return;
    for (const path of this.paths)
      if (key === 'opacity' || path.node.values[key as keyof Style] === undefined)
        path.changed(key);
  }
}

/** One path's outline, from its `d` or from script. */
export class Path implements Resource {
  readonly outline = new Outline();
  /** What is wrong with its `d`. */
  fault: Mistake | undefined = undefined;
  layer: Layer | undefined = undefined;
  /** When anything last changed, and when anything but a colour did. */
  changedAt = tick();
  reshapedAt = this.changedAt;
  private resolved: Style | undefined = undefined;

  constructor(readonly node: SceneNode<Partial<Style> & { d?: string }>) {
    this.fault = readPathData(node.values.d ?? '', this.outline);
  }

  /** What it says, or else its layer, or else SVG. */
  get style(): Style {
    return (this.resolved ??= styleOf(this.node.values, this.layer!.node.values));
  }

  restyle(reshapes: boolean): void {
    this.resolved = undefined;
    this.touch(reshapes);
  }

  changed(key: string): void {
    if (key in DEFAULT_STYLE) this.restyle(key !== 'fill' && key !== 'stroke');
    if (key !== 'd') return;
    this.setFault(readPathData(this.node.values.d ?? '', this.outline));
    this.touch(true);
  }

  /** The points of each subpath, for what moves along it. */
  polylines(): number[][][] {
    return polylinesOf(this.outline);
  }

  /** The outline, for script to change. */
  edit(): Outline {
    // It no longer says what `d` did, so setting that again must count as a change.
    this.node.values.d = undefined;
    this.touch(true);
    return this.outline;
  }

  setFault(fault?: Mistake): void {
    if (fault || this.fault) this.node.restructure();
    this.fault = fault;
  }

  private touch(reshapes: boolean): void {
    const { layer } = this;
    this.changedAt = tick();
    if (reshapes) this.reshapedAt = this.changedAt;
    if (!layer) return;
    layer.node.markChanged();
    for (let i = 0; i < layer.meshes.length; i++) layer.meshes[i].pathChanged(this);
  }
}
