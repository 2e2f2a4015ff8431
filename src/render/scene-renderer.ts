import { CommandList } from '../compile/command-list.js';
import { CompiledNode } from '../compile/compiled-node.js';
import { Compiler } from '../compile/compiler.js';
import type { Kept } from '../compile/dependencies.js';
import { Env } from '../compile/env.js';
import { judgeNames } from '../compile/misspellings.js';
import type { Mistake } from '../diagnostics/mistake.js';
import type { ContextAttributes } from '../gl/context-attributes.js';
import type { Device } from '../gl/device.js';
import type { Program } from '../gl/program.js';
import type { Scene } from '../scene/scene.js';
import type { SceneNode } from '../scene/scene-node.js';
import { type Changeable, tick } from '../scene/ticks.js';
import { RGB8, RGBA8 } from '../values/canvas-formats.js';
import { Frame, SURFACE, type Surface } from './frame.js';
import { KeptObjects } from './kept-objects.js';
import type { Pass } from './pass.js';
import type { StoreWriters } from './store-writers.js';

/** A scene as commands for one device. */
export class SceneRenderer {
  readonly frame: Frame;
  /** Programs that are still linking, and the nodes that wait for each. */
  readonly linking = new Map<Program, Set<SceneNode>>();
  list = new CommandList([], false);
  passes: Pass[] = [];
  /** @internal Whether anything draws on every frame. */
  usesClock = false;
  /** @internal The first pass or copy brings this, so that other scenes load none of it. */
  writers: StoreWriters | undefined = undefined;

  readonly canvas: Surface;
  private readonly compiler: Compiler;
  private readonly root: CompiledNode;
  private readonly env: Env;
  private readonly kept = new KeptObjects();
  /** What, apart from edits, makes the canvas draw. */
  private triggers: Changeable[] = [];
  private nameMistakes: Mistake[] = [];
  private assembledAt = 0;

  constructor(
    private readonly scene: Scene,
    readonly device: Device,
    { alpha, antialias, depth, stencil }: ContextAttributes,
  ) {
    const { view } = scene;
    this.canvas = {
      isCanvas: true,
      colors: [alpha ? RGBA8 : RGB8],
      depth,
      stencil,
      multisampled: antialias,
      framebuffer: device.canvas,
      get width() {
        return view.width;
      },
      get height() {
        return view.height;
      },
    };
    this.frame = new Frame(scene, device, this.canvas);
    this.compiler = new Compiler(scene, device);
    this.root = new CompiledNode(scene.root);
    this.env = new Env().set(SURFACE, this.canvas);
  }

  /** One object for all commands that ask by the same key. It is released once no command keeps it. */
  share<T extends Kept>(key: unknown, create: () => T): T {
    return this.kept.share(key, create);
  }

  /** Has an object released once no command keeps it. */
  own<T extends Kept>(kept: T): T {
    return this.kept.own(kept);
  }

  update(wait: boolean): boolean {
    const { scene, root, linking } = this;
    if (!linking.size && this.assembledAt > scene.root.subtreeRestructuredAt) return true;
    let ops;
    do {
      if (!wait && [...linking.keys()].some((program) => program.users && program.busy))
        return false;
      for (const [program, nodes] of linking) {
        if (program.users) program.finish();
        for (const node of nodes) node.restructure();
      }
      linking.clear();
      scene.applyEdits();
      scene.ids.settleDuplicates(scene.root);
      ops = this.compiler.compile(root, this.env);
    } while (linking.size || scene.hasEdits || root.compiledAt < scene.root.subtreeRestructuredAt);
    this.assemble(new CommandList(ops, false, this.assembledAt ? this.list : undefined));
    return true;
  }

  private assemble(list: CommandList): void {
    const dependencySets = list.dependencies.withNested();
    this.list = list;
    this.passes = dependencySets.flatMap(({ passes }) => passes);
    this.nameMistakes = judgeNames(dependencySets, this.scene.root);
    this.kept.sweep(new Set([this, ...this.passes].flatMap(({ list }) => list.keptSets)));
    this.writers?.update();

    const { clock, inputs } = this.scene;
    const signals = [clock, ...inputs.flatMap((input) => input.signals)];
    this.triggers = signals.filter(
      (signal) => list.dependencies.reads.has(signal) || this.writers?.runsOn(signal),
    );
    this.usesClock = this.triggers.includes(clock);
    for (const input of inputs) input.assembled?.(dependencySets);
    this.scene.mistakesChanged = true;
    this.assembledAt = tick();
  }

  /** @internal */
  resetStores(): void {
    this.writers?.resetStores();
  }

  /** @internal Whether giving up the device would lose anything. */
  get hasHistory(): boolean {
    return this.passes.some((pass) => pass.keepsHistory);
  }

  changedSince(moment: number): boolean {
    for (let i = 0; i < this.triggers.length; i++)
      if (this.triggers[i].changedAt > moment) return true;
    return false;
  }

  draw(): void {
    const { frame, list, device, scene } = this;
    const { run, clock } = scene;
    run.count = clock.frame;
    run.delta = clock.delta;
    frame.id = tick();
    frame.moveTo(this.canvas, run);
    list.open(frame);
    device.cause = scene.root;
    frame.clear(list.covers(frame), list.dependencies.usesDepthOrStencil);
    list.run(frame);
    scene.noteRun(run);
    for (let i = 0; i < scene.inputs.length; i++) scene.inputs[i].afterFrame?.();
    device.cause = undefined;
    device.trimSpares();
  }

  mistakes(): Mistake[] {
    return [
      ...(this.root.mistakes ?? []),
      ...this.nameMistakes,
      ...[this, ...this.passes].flatMap(({ list }) => list.faults),
    ];
  }

  release(): void {
    this.kept.release();
  }
}
