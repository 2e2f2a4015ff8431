import {
  computedSource,
  defineTag,
  Env,
  formatNamed,
  FullscreenDraw,
  History,
  idReference,
  libraryProgram,
  Mistake,
  Pass,
  quote,
  readStore,
  required,
  type Resource,
  type SceneNode,
  SURFACE,
  TargetSet,
  TextureSetting,
  TextureStore,
} from '../../../src/index.js';
import { FLAT_TEXTURE_TAGS, textureNamed } from '../../core/textures/index.js';
import { LEVELS, squaresFragment, sumFragment } from './difference.glsl.js';

type Sums = Resource & { levels: TextureStore[] };

function comparedIn(node: SceneNode, id: string): TextureStore {
  const store = textureNamed(node, id, FLAT_TEXTURE_TAGS);
  const { base, name } = store.contents.format;
  if (base === 'float') return store;
  throw new Mistake(
    'type-mismatch',
    `expected ${quote(id)} to hold colours or floats, found ${name}. Use a format such as rgba8.`,
  );
}

export const imageDifference = defineTag({
  name: 'image-difference',
  summary:
    'The mean squared error between two textures or targets of one size, summed on the GPU whenever either changes.',
  kind: 'command',
  drawsTo: 'nothing',
  calls: ['bindFramebuffer', 'drawArrays', 'readPixels'],
  attributes: {
    a: { type: idReference, doc: 'The `id` of a 2D texture, a target or a paint surface.' },
    b: { type: idReference, doc: 'The `id` of the other.' },
  },
  resource(node): Sums {
    const format = formatNamed('r32ui');
    const levels = LEVELS.map((side) => {
      const contents = { format, width: side, height: side, depth: 1, smooth: false };
      return new TextureStore({ contents: { get: () => contents } }, node);
    });
    return { levels, release: () => levels.forEach((level) => level.release()) };
  },
  members: {
    read: {
      doc: '`await read()` gives the mean over pixels and over red, green and blue, in units of 0 to 255, squared.',
      async call(node: SceneNode<unknown, Sums>): Promise<number> {
        const [bits] = await readStore(node, () => node.resource.levels.at(-1)!);
        return new Float32Array(bits.buffer)[0];
      },
    },
  },
  command(node, _, compiler) {
    const ids = [required(node.values.a, 'a'), required(node.values.b, 'b')];
    const [a, b] = ids.map((id) => comparedIn(node, id));
    const share = computedSource(node, (out, frame) => {
      const { width, height } = a.current(frame).shape;
      const other = b.current(frame).shape;
      if (width !== other.width || height !== other.height) {
        throw new Mistake(
          'out-of-range',
          `expected pictures of one size, found ${width} × ${height} and ${other.width} × ${other.height}. Give both the same width and height.`,
        );
      }
      out[0] = 1 / (width * height * 3);
    });
    const { levels } = node.resource;
    return levels.map((level, i) => {
      const targets = new TargetSet(compiler.device, [level.image()], 0);
      const env = new Env()
        .set(SURFACE, compiler.scene.renderer!.own(targets))
        .with('uniform', 'share', share)
        .with('texture', 'a', new TextureSetting(levels[i - 1] ?? a, node))
        .with('texture', 'b', new TextureSetting(b, node));
      const program = libraryProgram(node, i ? sumFragment : squaresFragment);
      const pass = new FullscreenDraw(node, env, compiler, program, false);
      return new Pass(node, [pass], new History(), {}, targets);
    });
  },
});
