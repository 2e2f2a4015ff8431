import { expect } from 'chai';
import { named, recordGl } from '../../../test/support/gl-spy.js';
import {
  draw,
  flat,
  messages,
  mount,
  pass,
  positions,
  program,
  quad,
  tinted,
  uniform,
} from '../../../test/support/scene.js';

const LEFT = positions(quad(-1, -1, 0, 1));
const ALL = positions();
const idAt = async (canvas, x, y) => (await canvas.pick(x, y))?.element.id ?? null;
/** The ids at the left and at the right of the canvas. */
async function expectSides(canvas, left, right) {
  expect([await idAt(canvas, 1, 4), await idAt(canvas, 6, 4)], messages(canvas)).to.deep.equal([
    left,
    right,
  ]);
  await canvas.updateComplete;
  expect(messages(canvas)).to.equal('');
}
const shape = (id, inside, color = 'red', attributes = 'pickable') =>
  tinted(color, inside, `id="${id}" ${attributes}`);

describe('pick()', () => {
  it('finds the last command drawn, exactly to the pixel', async () => {
    const canvas = await mount(flat(shape('a', positions(quad(-1, 0, 1, 1))) + shape('b', LEFT)));
    const found = [];
    for (const [x, y] of [
      [3.99, 0],
      [4, 0],
      [4, 3.99],
      [4, 4],
      [-1, 0],
      [8, 0],
    ])
      found.push(await idAt(canvas, x, y));
    expect(found).to.deep.equal(['b', 'a', 'a', null, null, null]);
    expect(await canvas.pick(0, 0)).to.deep.equal({
      element: canvas.querySelector('#b'),
      instance: 0,
    });
    expect(await canvas.pick('left').catch(String)).to.contain('expected two numbers');
  });

  it('numbers instances', async () => {
    const canvas = await mount(
      program(
        'attribute vec2 position; attribute float shift; void main() { gl_Position = vec4(position.x + shift, position.y, 0, 1); }',
        'void main() { gl_FragColor = vec4(1); return; }',
        `${LEFT}<vertex-buffer name="shift" divisor="1">5 0 1</vertex-buffer><instanced-draw pickable></instanced-draw>`,
      ),
    );
    expect([(await canvas.pick(1, 1)).instance, (await canvas.pick(6, 1)).instance]).to.deep.equal([
      1, 2,
    ]);
  });

  it('inherits from scopes, and lets the pointer through what is not pickable', async () => {
    const canvas = await mount(
      flat(shape('a', ALL, 'red', '') + shape('b', LEFT, 'red', 'pickable="false"'), 'pickable'),
    );
    await expectSides(canvas, 'a', 'a');
    canvas.querySelector('#b').removeAttribute('pickable');
    await expectSides(canvas, 'b', 'a');
    canvas.querySelector('shader-program').pickable = false;
    await expectSides(canvas, null, null);
  });

  it('honours discard, and blended alpha under 0.1', async () => {
    const discards = pass('vec4(1); if (v_uv.x > 0.5) discard', '', '', 'id="a" pickable');
    await expectSides(await mount(discards), 'a', null);
    const faint = pass('vec4(1, 1, 1, v_uv.x < 0.5 ? 0.11 : 0.09)', '', '', 'id="a" pickable');
    await expectSides(await mount(`<blend-func></blend-func>${faint}`), 'a', null);
    await expectSides(await mount(faint), 'a', 'a');
  });

  it('honours depth, in either order, and also of what is not pickable', async () => {
    const far = shape('far', ALL + uniform('z', 0.5));
    for (const attributes of ['pickable', '']) {
      const near = shape('near', LEFT, 'blue', attributes);
      for (const draws of [far + near, near + far])
        await expectSides(
          await mount(`<depth-func></depth-func>${flat(draws)}`),
          attributes ? 'near' : null,
          'far',
        );
    }
  });

  it('honours stencil, scissor, colour masks and clears', async () => {
    const mask = tinted(
      'red',
      `${LEFT}<stencil-func func="always" reference="1"></stencil-func><stencil-op pass="replace"></stencil-op>`,
    );
    const masked = shape('a', `${ALL}<stencil-func func="equal" reference="1"></stencil-func>`);
    await expectSides(await mount(flat(mask + masked)), 'a', null);
    await expectSides(
      await mount(flat(shape('a', `${ALL}<scissor-rect x="4"></scissor-rect>`))),
      null,
      'a',
    );
    const none = '<color-mask red="false" green="false" blue="false" alpha="false"></color-mask>';
    await expectSides(
      await mount(
        flat(shape('a', `${LEFT}<color-mask red="false"></color-mask>`) + shape('b', ALL + none)),
      ),
      'a',
      null,
    );
    const wipe = '<clear-buffers color="white"><scissor-rect x="4"></scissor-rect></clear-buffers>';
    await expectSides(await mount(flat(shape('a', ALL) + wipe, 'pickable')), 'a', null);
    await expectSides(
      await mount(`<clear-buffers id="sky" pickable></clear-buffers>${flat(shape('a', LEFT))}`),
      'a',
      'sky',
    );
  });

  it('picks pictures, blits, indexed draws and long runs of draws', async () => {
    const target = `<render-targets><color-target id="t"></color-target>${pass('vec4(1)')}</render-targets>`;
    await expectSides(
      await mount(
        `${target}<draw-texture id="a" use="t" width="4" pickable></draw-texture><blit-framebuffer id="b" from="t" x="4" width="4" pickable></blit-framebuffer>`,
      ),
      'a',
      'b',
    );
    await expectSides(
      await mount(
        flat(
          `${LEFT}<index-buffer>0 1 2 3 4 5</index-buffer><draw-elements id="a" pickable></draw-elements>`,
        ),
      ),
      'a',
      null,
    );
    const many = Array.from({ length: 20 }, (_, i) => shape(`d${i}`, '')).join('');
    await expectSides(await mount(`<gpu-query>${flat(LEFT + many)}</gpu-query>`), 'd19', null);
  });

  it('picks through a query and past a clear in a sorted group', async () => {
    const inside = `<clear-buffers></clear-buffers><gpu-query>${shape('a', LEFT)}</gpu-query>`;
    const canvas = await mount(flat(`<draw-group sort="back-to-front">${inside}</draw-group>`));
    await expectSides(canvas, 'a', null);
  });

  it('names the replay, and not the group that it uses', async () => {
    const canvas = await mount(
      flat(
        `<draw-group id="g" hidden>${tinted('red')}</draw-group><draw-group id="a" use="g" pickable>${ALL}</draw-group><draw-group id="b" use="g" pickable>${LEFT}</draw-group>`,
      ),
    );
    await expectSides(canvas, 'b', 'a');
  });

  it('neither runs nor advances passes, and follows what they write', async () => {
    const state = '<texture-2d name="state" use="t"></texture-2d>';
    const read = 'uniform sampler2D state;';
    const canvas = await mount(
      `<render-targets loop><color-target id="t"></color-target>${pass('texture(state, v_uv) + 0.25', read, state)}</render-targets>` +
        pass(
          'vec4(texture(state, v_uv).r); if (v_uv.x > color.r) discard',
          read,
          state,
          'id="a" pickable',
        ),
      'paused',
    );
    const before = await canvas.toImageData();
    expect(named(await recordGl(() => expectSides(canvas, 'a', null)), /^draw[AE]/)).to.have.length(
      1,
    );
    expect((await canvas.toImageData()).data).to.deep.equal(before.data);
    for (let i = 0; i < 3; i++) canvas.step();
    await expectSides(canvas, 'a', 'a');
  });

  it('picks what transform feedback draws, where it drew it', async () => {
    const canvas = await mount(
      `${positions(quad(-1, -1, 0, 1), 'id="p"')}<transform-feedback loop><feedback-buffer name="next" use="p"></feedback-buffer>${program(
        'in vec2 position; out vec2 next; void main() { next = position + vec2(1, 0); gl_Position = vec4(position, 0, 1); }',
        'out vec4 color; void main() { color = vec4(1); }',
        draw('', 'id="a" pickable'),
      )}</transform-feedback>`,
      'paused',
    );
    await expectSides(canvas, 'a', null);
    canvas.step();
    await expectSides(canvas, null, 'a');
  });

  it('reads once through a fence, and again only after a change that matters', async () => {
    const canvas = await mount(flat(tinted('blue', ALL) + shape('a', LEFT)));
    const first = await recordGl(() => expectSides(canvas, 'a', null));
    expect([named(first, 'readPixels').length, named(first, 'fenceSync').length]).to.deep.equal([
      1, 1,
    ]);
    expect(await recordGl(() => expectSides(canvas, 'a', null))).to.deep.equal([]);
    canvas.querySelector('uniform-value').value = 'green';
    expect(named(await recordGl(() => expectSides(canvas, 'a', null)), 'readPixels')).to.be.empty;
    canvas.querySelector('#a vertex-buffer').data = new Float32Array(quad(0, -1, 1, 1));
    await expectSides(canvas, null, 'a');
    canvas.querySelector('#a').remove();
    await expectSides(canvas, null, null);
  });

  it('reads only near the pointer while the scene is animated', async () => {
    const canvas = await mount(
      pass('vec4(1); if (u_time < 0.0) discard', 'uniform float u_time;', '', 'id="a" pickable'),
      'width="200" height="200"',
    );
    const reads = named(
      await recordGl(async () => expect(await idAt(canvas, 199, 0)).to.equal('a')),
      'readPixels',
    );
    expect(reads.map(({ args }) => args.slice(0, 4))).to.deep.equal([[168, 168, 32, 32]]);
  });

  it('counts CSS pixels at any pixel ratio and size', async () => {
    const canvas = await mount(flat(shape('a', LEFT)), 'pixel-ratio="1.5"');
    expect([await idAt(canvas, 3.9, 7.9), await idAt(canvas, 4, 0)]).to.deep.equal(['a', null]);
    canvas.style.width = '40px';
    expect([await idAt(canvas, 19.9, 1), await idAt(canvas, 20, 1)]).to.deep.equal(['a', null]);
  });

  it('picks again after a lost context, and on a shared one', async () => {
    const canvas = await mount(flat(shape('a', LEFT)));
    await expectSides(canvas, 'a', null);
    const picture = canvas.shadowRoot.querySelector('canvas');
    const loser = picture.getContext('webgl2').getExtension('WEBGL_lose_context');
    await new Promise((resolve) => {
      picture.addEventListener('webglcontextlost', () => setTimeout(resolve));
      loser.loseContext();
    });
    loser.restoreContext();
    await expectSides(canvas, 'a', null);
    const others = [];
    for (const id of ['b', 'c', 'd']) others.push(await mount(flat(shape(id, LEFT))));
    expect(await Promise.all(others.map((other) => idAt(other, 1, 1)))).to.deep.equal([
      'b',
      'c',
      'd',
    ]);
  });

  it('says that what is drawn to a target cannot be picked', async () => {
    const canvas = await mount(
      `<render-targets><color-target id="t"></color-target>${flat(shape('a', ALL))}</render-targets><draw-texture use="t"></draw-texture>`,
    );
    expect(await canvas.pick(1, 1)).to.equal(null);
    await canvas.updateComplete;
    expect(messages(canvas)).to.contain(
      '<draw-arrays id="a">: it cannot be picked: it draws to a target',
    );
  });
});
