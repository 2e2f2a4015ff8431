import { expect } from 'chai';
import { register } from '../../../src/extensions/registry.js';
import { defineTag } from '../../../src/scene/define-tag.js';
import { color, vector } from '../../../src/values/value-types.js';
import { BLUE, CLEAR, expectClean, mount, RED } from '../../../test/support/scene.js';
import { drawInLayer } from './index.js';

/** A square of 4 CSS pixels that hangs to the right of a point and below it. */
const mapPin = defineTag({
  name: 'map-pin',
  summary: 'Marks a place.',
  kind: 'command',
  attributes: {
    at: { type: vector(2), default: [0, 0], cost: 'value', doc: 'The place.' },
    fill: { type: color, default: [1, 0, 0, 1], cost: 'value', doc: 'The colour.' },
  },
  command: (node, env, compiler) =>
    drawInLayer(node, env, compiler, {
      range: { mode: 'triangle-strip', first: 0, count: 4 },
      vertex: `uniform vec2 at;
        void main() {
          gl_Position = offsetByPixels(project(at), 4.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1));
        }`,
      fragment: 'uniform vec4 fill; vec4 shade() { return fill; }',
      uniforms: { at: (out) => out.set(node.values.at), fill: (out) => out.set(node.values.fill) },
    }),
});
register({ tags: [mapPin] });

describe('a tag that is built on the 2D layer', () => {
  it('follows the camera and the transforms', async () => {
    const canvas = await mount(
      '<camera-2d center="1e9 0" zoom="100"></camera-2d><model-transform position="1e9 -3"><map-pin at="0 3"></map-pin></model-transform>',
    );
    await expectClean(canvas, RED, 7, 7);
    await expectClean(canvas, CLEAR, 3, 3);
    canvas.firstChild.center = [1e9 + 0.04, 0.04];
    await expectClean(canvas, RED, 3, 3);
    await expectClean(canvas, CLEAR, 4, 4);
  });

  for (const blend of ['', '<blend-func premultiplied></blend-func>'])
    it(`lies over what is there${blend && ', under a premultiplied blend'}`, async () => {
      const scene = `<clear-buffers color="blue"></clear-buffers>${blend}<map-pin fill="#ff000080"></map-pin>`;
      await expectClean(await mount(scene), [128, 0, 127, 255], 1, 1);
    });

  it('has a target drawn again when it is edited', async () => {
    const canvas = await mount(
      '<render-targets><color-target id="map"></color-target><map-pin></map-pin></render-targets><draw-texture use="map"></draw-texture>',
    );
    await expectClean(canvas, RED, 1, 1);
    canvas.querySelector('map-pin').fill = 'blue';
    await expectClean(canvas, BLUE, 1, 1);
  });

  it('can be picked', async () => {
    const canvas = await mount('<map-pin at="4 4" pickable></map-pin>');
    expect((await canvas.pick(6, 6)).element).to.equal(canvas.firstChild);
    expect(await canvas.pick(1, 1)).to.equal(null);
  });
});
