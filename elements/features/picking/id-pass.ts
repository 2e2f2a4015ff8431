import {
  type Changeable,
  COLOR_MASK,
  CommandList,
  CompiledNode,
  enables,
  Env,
  type Framebuffer,
  GL,
  heap,
  type Kept,
  type Mistake,
  type Picked,
  type Rectangle,
  rectangleState,
  REWRITE,
  type Scene,
  type SceneNode,
  type SceneRenderer,
  SCISSOR,
  type Store,
  SURFACE,
  type Surface,
  tick,
} from '../../../src/index.js';
import { DRAWS_IDS } from '../pickable/index.js';
import { alphaWatches } from './alpha-watch.js';
import { IdCompiler } from './id-compiler.js';
import { writingIds } from './id-shaders.js';
import { ID_FORMAT, IdTarget } from './id-target.js';

/** What is at a place on the canvas. A built-in shape may add more, as a grid does its column and row. */
export interface Hit {
  element: Element;
  instance: number;
  /** For a repeated tag, the place of its item in the list. */
  item?: number;
}

/** The node that drew each hit. It is kept apart, since a hit's fields go onto events. */
export const nodesOfHits = new WeakMap<Hit, SceneNode>();

const REWRITING = { key: 'ids', apply: writingIds };

/**
 * The canvas's commands over again, drawing ids. It is a surface that passes for the canvas, so that
 * every tag lays itself out as it does in the picture. It lasts until the scene is next compiled.
 */
export class IdPass implements Surface, Kept {
  readonly isCanvas = true;
  readonly colors = [ID_FORMAT];
  readonly multisampled: boolean;
  depth: boolean;
  stencil: boolean;
  readonly mistakes: Mistake[];

  private readonly renderer: SceneRenderer;
  private readonly compiler: IdCompiler;
  private readonly list: CommandList;
  private readonly reads: Changeable[];
  private readonly watches: Changeable[];
  private readonly inputs: Store[];
  /** The part that is being drawn, in device pixels. */
  private readonly region: Partial<Rectangle> = {};
  private readonly slots: number[] = [];
  private target?: IdTarget;
  private readonly reading = new AbortController();

  constructor(
    private readonly scene: Scene,
    private readonly onRelease: () => void,
  ) {
    const renderer = (this.renderer = scene.renderer!);
    const { linking, device } = renderer;
    const { commandsCompiled, root } = scene;
    ({
      multisampled: this.multisampled,
      depth: this.depth,
      stencil: this.stencil,
    } = renderer.canvas);
    const scissor = rectangleState(SCISSOR, this.region);
    let compiler, instance, ops;
    do {
      for (const program of linking.keys()) if (program.users) program.finish();
      linking.clear();
      compiler = new IdCompiler(scene, device);
      const env = new Env().set(SURFACE, this).set(REWRITE, REWRITING).set(DRAWS_IDS, true);
      ops = compiler.compile(
        (instance = new CompiledNode(root)),
        env.with('state', SCISSOR.key, scissor),
      );
    } while (linking.size);
    scene.commandsCompiled = commandsCompiled;
    this.compiler = compiler;
    this.mistakes = instance.mistakes ?? [];

    const { dependencies } = (this.list = new CommandList(ops, true));
    const watches = alphaWatches(dependencies.draws);
    this.reads = [scene.view, ...dependencies.reads].map((read) => watches.get(read) ?? read);
    this.watches = [...watches.values()];
    this.inputs = [...dependencies.inputs];
    this.depth &&= dependencies.usesDepthOrStencil;
    this.stencil &&= dependencies.usesDepthOrStencil;
    for (const draw of dependencies.draws) {
      const { uniforms, states } = draw.setup;
      const index = uniforms.findIndex(({ name }) => name === 'se_pickedDraw');
      if (index < 0) continue;
      const blends =
        (enables(states, GL.BLEND) ?? enables(states, GL.SAMPLE_ALPHA_TO_COVERAGE)) &&
        !states.some(({ kind }) => kind === COLOR_MASK);
      const id = compiler.things.push({ owner: compiler.ownerOf(draw), draw }) - 1;
      this.slots.push((draw.slots[index] = heap.allocate(2)));
      heap.write(draw.slots[index], uniforms[index], [id, blends ? 1 : 0]);
    }
    renderer.own(this);
  }

  get width(): number {
    return this.scene.view.width;
  }

  get height(): number {
    return this.scene.view.height;
  }

  get framebuffer(): Framebuffer {
    return this.target!.framebuffer;
  }

  /** Whether anything that it reads has changed. A pass's results count once the canvas has drawn. */
  changedSince(moment: number): boolean {
    const { reads, inputs } = this;
    for (let i = 0; i < reads.length; i++) if (reads[i].changedAt > moment) return true;
    for (let i = 0; i < inputs.length; i++) if (inputs[i].writtenAt > moment) return true;
    return false;
  }

  /** Draws the ids in a region now, and starts to read them. */
  read(region: Rectangle): Promise<Int32Array> {
    const { list, width, height } = this;
    const { frame, device } = this.renderer;
    const { surface, run, faults } = frame;
    if (this.target?.width !== width || this.target.height !== height) {
      this.target?.delete();
      this.target = new IdTarget(device, width, height, this.depth || this.stencil);
    }
    Object.assign(this.region, region);
    // A watch compares with what it saw last, which must be what is drawn now.
    for (const watch of this.watches) void watch.changedAt;
    frame.id = tick();
    frame.moveTo(this, run);
    // The picture has the same faults, and reports them.
    frame.faults = [];
    frame.clear(0, true);
    list.run(frame);
    frame.faults = faults;
    frame.moveTo(surface, run);
    return this.target.read(region, this.reading.signal);
  }

  /** What the last `read` drew at a pixel, without waiting for that to arrive. */
  hitNow(x: number, y: number): Hit | null {
    const [id, instance] = this.target!.readNow(x, y);
    return this.identify(id, instance);
  }

  /** What the two numbers of a pixel stand for. */
  identify(id: number, instance: number): Hit | null {
    if (!id) return null;
    const { compiler } = this;
    const { draw, owner: whole } = compiler.things[id];
    const picked: Picked | undefined = draw?.identify
      ? draw.identify(instance)
      : { node: whole.node, instance };
    if (!picked) return null;
    const owner = draw ? compiler.ownerOf(picked.draw ?? draw, picked.node) : whole;
    if (!owner.pickable) return null;
    const hit: Hit = { element: owner.element, instance: picked.instance, ...picked.details };
    const item = picked.node.itemIndex?.();
    if (item !== undefined) hit.item = item;
    nodesOfHits.set(hit, owner.node);
    return hit;
  }

  release(): void {
    this.onRelease();
    // A read outlasts an edit, but not the device.
    if (this.scene.renderer !== this.renderer) this.reading.abort();
    this.target?.delete();
    for (const slot of this.slots.splice(0)) heap.free(slot, 2);
  }
}
