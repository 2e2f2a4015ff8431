import {
  type BufferSetting,
  type BufferStore,
  type Compiler,
  Draw,
  type Env,
  INDICES,
  Mistake,
  SceneNode,
  type Stream,
} from '../../../src/index.js';
import { indexBuffer } from '../../core/indices/index.js';
import { withProgram } from '../layer-2d/index.js';
import {
  type PositionRemainders,
  REMAINDER,
  remaindersIn,
  withPointLayouts,
  withRemainders,
} from '../point-buffers/index.js';
import type { Space } from '../space/index.js';
import type { LineValues } from './line-values.js';
import { inputsFragment, inputsVertex } from './lines.glsl.js';

/** The indices to follow. Those that come with a mesh are for its own positions. */
function indicesFor(
  { along }: LineValues,
  env: Env,
  positions: BufferSetting,
): BufferStore | undefined {
  const indices = along ? undefined : env.get(INDICES);
  const owner = indices?.owner;
  const applies =
    owner === positions.store.owner || (owner instanceof SceneNode && owner.is(indexBuffer));
  return applies ? indices : undefined;
}

/** The buffers that one tag reads. */
export class LineBuffers {
  /** A draw of their points that is never sent. Preparing it checks and counts them, as for any draw. */
  readonly check: Draw;
  readonly position: Stream;
  readonly indices: BufferStore | undefined;
  readonly remainders: PositionRemainders | undefined;
  /** Under the names that the shaders fetch them by. */
  readonly streams: Stream[];

  constructor(node: SceneNode<LineValues>, env: Env, compiler: Compiler, space: Space) {
    const { values } = node;
    const { along } = values;
    const names: Record<string, string> = { position: 'position' };
    for (const name of ['width', 'color'] as const)
      if (values[name] === undefined && env.link('buffer', name)) names[name] = name;
    if (along) names.along = along;
    for (const name of Object.values(names)) {
      if (!env.link('buffer', name))
        throw new Mistake(
          'missing-buffer',
          `it needs a <vertex-buffer name="${name}">, inside it or before it.`,
        );
    }

    env = withPointLayouts(env, Object.values(names));
    const positions = env.find<BufferSetting>('buffer', 'position')!;
    this.indices = indicesFor(values, env, positions);
    this.remainders = remaindersIn(env, space, compiler.scene);
    if (this.remainders) {
      env = withRemainders(env, this.remainders.store);
      names.remainder = REMAINDER;
    }

    // Vectors have as many numbers as the points, unless their buffer says otherwise.
    const axes = Math.min(positions.attributes.find(({ name }) => name === 'position')!.size!, 3);
    const sizes: Record<string, number> = { width: 1, color: 4 };
    const types = new Map(Object.entries(names).map(([role, name]) => [name, sizes[role] ?? axes]));
    env = withProgram(env, node, inputsVertex(types), inputsFragment, '');
    this.check = new Draw(node, env, compiler, {
      range: { mode: 'points', first: 0 },
      indices: this.indices,
    });

    const { streams } = this.check.setup.geometry;
    this.streams = Object.entries(names).map(([role, name]) => {
      const stream = streams.find(({ input }) => input.name === name)!;
      return { ...stream, input: { ...stream.input, name: role } };
    });
    this.position = this.streams[0];
  }

  get hasAlphas(): boolean {
    return this.streams.some(({ input, size }) => input.name === 'color' && size > 3);
  }

  has(role: string): boolean {
    return this.streams.some(({ input }) => input.name === role);
  }
}
