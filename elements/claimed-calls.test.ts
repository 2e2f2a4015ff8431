/** docs/coverage.md credits each core tag with its `calls`. Here each has to make them. */
import { expect } from 'chai';
import { coreTags } from '../test/support/core-tags.js';
import { recordGl } from '../test/support/gl-spy.js';
import {
  draw,
  flat,
  FLAT_FRAGMENT,
  messages,
  mount,
  page,
  pass,
  positions,
  program,
  uniform,
  unmountAll,
} from '../test/support/scene.js';

const SHAPES = ['2', '3', '4', '2x3', '2x4', '3x2', '3x4', '4x2', '4x3'];
const UNIFORM_TYPES: [type: string, numbers: number][] = [
  ...['float', 'int', 'uint'].map((type): [string, number] => [type, 1]),
  ...['vec', 'ivec', 'uvec'].flatMap((type) =>
    [2, 3, 4].map((size): [string, number] => [type + size, size]),
  ),
  ...SHAPES.map((shape): [string, number] => [`mat${shape}`, +shape[0] * +shape.at(-1)!]),
];

/** Each type, alone and as an array, since the two take different calls. */
const everyUniform = pass(
  `vec4(${UNIFORM_TYPES.map(([type]) => `float(one_${type}) + float(two_${type}[1])`).join(' + ')})`,
  UNIFORM_TYPES.map(([type]) => `uniform ${type} one_${type}, two_${type}[2];`).join('\n'),
  UNIFORM_TYPES.map(
    ([type, size]) =>
      uniform(`one_${type}`, '1 '.repeat(size)) + uniform(`two_${type}`, '1 '.repeat(size * 2)),
  ).join(''),
);

const everyInput = program(
  `in vec4 a; in ivec4 b, c; in uvec4 d; in float e;
   void main() { gl_Position = a + vec4(b + c) + vec4(d) + e; }`,
  FLAT_FRAGMENT,
  `<vertex-buffer name="a" constant="1 2 3 4"></vertex-buffer>
   <vertex-buffer name="b" constant="1 2 3 4"></vertex-buffer>
   <vertex-buffer name="c" vertices="3"></vertex-buffer>
   <vertex-buffer name="d" constant="1 2 3 4"></vertex-buffer>
   <vertex-buffer name="e" divisor="1">1 2</vertex-buffer>
   <instanced-draw></instanced-draw>`,
);

const FLAT = ['texture(t, vec2(0))', 'uniform sampler2D t;'] as const;
const LAYERED = ['texture(t, vec3(0))', 'uniform sampler2DArray t;'] as const;
const COMPRESSED = 'name="t" width="4" height="4" format="bc1" data="1 2 3 4 5 6 7 8"';
const TEXEL = 'width="1" height="1" data="1 2 3 4"';
const LAYERS = '<texture-array id="layers" width="2" height="2" depth="2"></texture-array>';
const cleared = (target: string) =>
  `<render-targets><color-target ${target}></color-target><clear-buffers color="1 1 1 1"></clear-buffers></render-targets>`;

/** For the calls that a tag's example in the reference does not reach. */
const moreScenes: Record<string, string> = {
  'vertex-buffer': everyInput,
  'uniform-value': everyUniform,
  'uniform-buffer': `<vertex-buffer id="raw" type="float">1 1 1 1</vertex-buffer>
    ${pass('tint', 'uniform Block { vec4 tint; };', '<uniform-buffer name="Block" use="raw"></uniform-buffer>')}`,
  'texture-2d':
    pass(...FLAT, `<texture-2d ${COMPRESSED}></texture-2d>`) +
    pass(
      ...FLAT,
      '<texture-2d name="t" width="2" height="1" data="1 2 3 4 5 6 7 8" mipmaps max-lod="1"></texture-2d>',
    ),
  'texture-array': pass(...LAYERED, `<texture-array ${COMPRESSED} depth="1"></texture-array>`),
  'texture-sampler': pass(
    ...FLAT,
    `<texture-2d name="t" ${TEXEL}></texture-2d><texture-sampler name="t" max-lod="1"></texture-sampler>`,
  ),
  'render-targets': `<render-targets><color-target id="a"></color-target><color-target></color-target><clear-buffers></clear-buffers></render-targets>
    <draw-texture use="a"></draw-texture>`,
  'color-target': LAYERS + cleared('use="layers" layer="1"'),
  'clear-buffers': `${cleared('format="rgba8i"')}${cleared('format="rgba8ui"')}
    <clear-buffers depth="0.5" stencil="1"></clear-buffers>`,
  'instanced-draw': flat(
    `${positions()}<index-buffer>0 1 2</index-buffer><instanced-draw instances="2"></instanced-draw>`,
  ),
  'copy-texture': `${LAYERS}<texture-2d id="texel" ${TEXEL}></texture-2d>
    <copy-texture from="texel" to="layers" layer="1"></copy-texture>${flat(positions() + draw())}`,
};

async function exampleOf(name: string) {
  const response = await fetch(new URL(`../docs/examples/${name}.html`, import.meta.url));
  return page(await response.text()).querySelector('shader-canvas')!;
}

describe('the calls that a core tag claims', () => {
  for (const { name, calls } of coreTags) {
    if (!calls?.length) continue;
    it(`are made by the scenes of <${name}>`, async () => {
      const more = moreScenes[name];
      const made = await recordGl(async () => {
        for (const open of [() => exampleOf(name), ...(more ? [() => mount(more)] : [])]) {
          const canvas = await open();
          await canvas.updateComplete;
          // State that GL has already, by default or from another test, is otherwise not set again.
          canvas.trace({ cold: true });
          if (/read-pixels|gpu-query/.test(name)) await canvas.querySelector(name).read();
          expect(canvas.querySelector(name), `a <${name}> in the scene`).to.not.equal(null);
          expect(messages(canvas)).to.equal('');
          await unmountAll();
        }
      });
      expect(calls.filter((call) => !made.some(({ name }) => name === call))).to.deep.equal([]);
    });
  }
});
