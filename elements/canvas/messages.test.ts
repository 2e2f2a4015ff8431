import { expect } from 'chai';
import { serve } from '../../test/runner/commands.js';
import {
  draw,
  expectClean,
  expectDiagnostic,
  flat,
  glsl,
  GREEN,
  messages,
  mount,
  positions,
  tinted,
  uniform,
} from '../../test/support/scene.js';

describe('messages name the true cause', () => {
  it('says where a part belongs, and blames no end tag', async () => {
    const canvas = await mount('<path-layer><sdf-circle radius="2"></sdf-circle></path-layer>');
    const { message } = await expectDiagnostic(canvas, 'misplaced-tag', 'belongs in <sdf-shape>');
    expect(message)
      .to.match(/^<sdf-circle>/)
      .and.not.contain('close');
  });

  it('asks first to move a command out of another', async () => {
    const canvas = await mount('<sdf-shape><text-label>a</text-label></sdf-shape>');
    await expectDiagnostic(canvas, 'misplaced-tag', 'Move that tag out');
  });

  const wrong = uniform('zzzzzz', 1);
  const fragment = `<fragment-shader>${glsl('uniform float mine; out vec4 c; void main() { c = vec4(mine); }')}</fragment-shader>`;
  for (const [name, scene] of Object.entries({
    pass: `<shader-pass>${wrong}${glsl('uniform float mine; out vec4 c; void main() { c = vec4(mine); }')}</shader-pass>`,
    sprites: `<point-sprites>${positions([4, 4])}${fragment}${wrong}</point-sprites>`,
    paths: `<path-layer>${fragment}${wrong}<vector-path d="M0 0H8V8Z"></vector-path></path-layer>`,
    batch: flat(`${positions()}<draw-batch>${tinted('red', wrong)}${tinted('blue')}</draw-batch>`),
  })) {
    it(`offers none of the library's own names in a ${name}`, async () => {
      const canvas = await mount(scene);
      await expectDiagnostic(canvas, 'unknown-name', name === 'batch' ? 'tint' : 'mine');
      expect(messages(canvas)).not.to.match(/\bse\d*_/);
    });
  }

  it('finds the likely id for each of thousands of slips', async () => {
    const pairs = Array.from(
      { length: 2000 },
      (_, i) =>
        `<uniform-value id="tint-${i}-of" value="1"></uniform-value><uniform-value name="z" use="tnit-${i}-of"></uniform-value>`,
    );
    const canvas = await mount(flat(positions() + pairs.join('') + draw()), 'errors="quiet"');
    expect(canvas.diagnostics).to.have.length(2000);
    canvas.diagnostics.forEach(({ message }, i) =>
      expect(message).to.contain(`Did you mean "tint-${i}-of"?`),
    );
  });
});

describe('addresses after a redirect', () => {
  const relative = (url) => url.split('/').at(-1);
  const MAIN = 'out vec4 color; void main() { color = tint(); }';
  const tint = () => serve('vec4 tint() { return vec4(0, 1, 0, 1); }');
  // The browser asks for it in a folder that has none of the served files.
  const moved = async (body) => `/moved/away?redirect=${await serve(body)}`;

  it("count from a shader's true place", async () => {
    const src = await moved(`#include "${relative(await tint())}"\n${MAIN}`);
    await expectClean(await mount(`<shader-pass src="${src}"></shader-pass>`), GREEN);
  });

  it("count from a module file's true place", async () => {
    const shader = await serve(`#include "${relative(await tint())}"\n${MAIN}`);
    const inner = await serve(
      `<shader-module name="x-green"><template><shader-pass src="${relative(shader)}"></shader-pass></template></shader-module>`,
    );
    const src = await moved(`<import-module src="${relative(inner)}"></import-module>`);
    await expectClean(
      await mount(`<import-module src="${src}"></import-module><x-green></x-green>`),
      GREEN,
    );
  });
});
