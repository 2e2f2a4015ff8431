import { expect } from 'chai';
import { BLUE, expectClean, expectDiagnostic, GREEN, mount } from '../../test/support/scene.js';
import { register } from '../extensions/registry.js';
import { FullscreenDraw } from '../render/draws/fullscreen-draw.js';
import { libraryShader } from '../render/draws/library-program.js';
import { withTexture } from '../render/draws/texture-units.js';
import { defineTag } from '../scene/define-tag.js';
import { formatNamed } from '../values/texture-formats.js';
import { DataTexture } from './data-texture.js';
import { ProgramResource } from './program-resource.js';
import { RecordTable } from './record-table.js';
import { TextureStore } from './texture-store.js';
import type { Texture } from './texture.js';

const FIRST_TEXEL =
  'uniform sampler2D t; out vec4 color; void main() { color = texelFetch(t, ivec2(0), 0); }';

let tags = 0;

/** Mounts a new tag that shows a texture's first texel, with a program that has no owner either. */
function show(texture: Texture, glsl = FIRST_TEXEL) {
  const name = `show-texel-${++tags}`;
  const shaders = { fragment: libraryShader(glsl) };
  const resource = new ProgramResource();
  const tag = defineTag({
    name,
    summary: '',
    kind: 'command',
    attributes: {},
    resource: () => ({ release: () => [texture, resource].forEach((each) => each.release()) }),
    command(node, env, compiler) {
      void node.resource;
      const program = { resource, shaders, isPremultiplied: true };
      return new FullscreenDraw(node, withTexture(env, 't', texture), compiler, program, false);
    },
  });
  register({ tags: [tag] });
  return mount(`<${name}></${name}>`);
}

const storeOf = (...data: number[]) => {
  const format = formatNamed('rgba8');
  const contents = {
    format,
    width: 1,
    height: 1,
    depth: 1,
    smooth: false,
    data: new Uint8Array(data),
  };
  return new TextureStore({ contents: { get: () => contents } });
};

describe('textures and programs that have no node', () => {
  it('draw from a data texture', async () => {
    const fill = (frame, self) => self.setRow(frame, [0, 1, 0, 1]);
    await expectClean(await show(new DataTexture(undefined, 'rgba32f', fill)), GREEN);
  });

  it('draw from a record table, which keeps its records as it grows', async () => {
    const table = new RecordTable(undefined, 'rgba8');
    table.data.set(BLUE);
    table.grow(5000);
    await expectClean(await show(table), BLUE);
  });

  it('draw from a store', async () => {
    await expectClean(await show(storeOf(...GREEN)), GREEN);
  });

  it('leave the blame to the tag that draws', async () => {
    for (const [code, texture, glsl] of [
      ['type-mismatch', new RecordTable(undefined, 'r32ui')],
      ['bad-value', storeOf(1, 2, 3)],
      ['glsl-compile', storeOf(...GREEN), 'void main() { nothing(); }'],
    ] as const) {
      const canvas = await show(texture, glsl);
      await expectDiagnostic(canvas, code);
      expect(canvas.diagnostics[0].element).to.equal(canvas.firstElementChild);
    }
  });
});
