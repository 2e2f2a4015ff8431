import { expect } from 'chai';
import {
  BLUE,
  canvasMarkup,
  CLEAR,
  draw,
  expectColor,
  expectPixel,
  flat,
  page,
  pass,
  pixelIn,
  positions,
  quad,
  RED,
  tinted,
  uniform,
  until,
} from '../../../test/support/scene.js';
import { HEAT } from './inspection/pictures.js';
import '../../teaching.js';

const TWO_QUADS = flat(
  tinted('red', positions(quad())) + tinted('blue', positions(quad(0, -1, 1, 1))),
);
const use = (name) => `<texture-2d name="${name}" use="#${name}"></texture-2d>`;
const ADD = (declarations = '', amount = '0.1', inside = '') =>
  pass(
    `vec4(texelFetch(sum, ivec2(0), 0).r + ${amount}, 0, 0, 1)`,
    `uniform sampler2D sum; ${declarations}`,
    use('sum') + inside,
  );
const SHOW = pass('texelFetch(sum, ivec2(0), 0)', 'uniform sampler2D sum;', use('sum'));

async function inspect(scene: string, attributes = '') {
  const holder = page(
    `${canvasMarkup(scene, `aria-label="Scene" ${attributes}`)}<shader-inspector></shader-inspector>`,
  );
  const [canvas, inspector] = holder.children as any;
  const root = inspector.shadowRoot;
  await until(() => root.querySelector('[role=tablist]'));
  const named = (selector, text) =>
    [...root.querySelectorAll(selector)].find((each) => each.textContent.trim().startsWith(text));
  return {
    holder,
    canvas,
    inspector,
    root,
    named,
    async click(text) {
      named('button, label', text).click();
      await inspector.updateComplete;
    },
    async enter(control, value) {
      if (typeof control === 'string') control = named('label', control).control;
      control.value = value;
      for (const type of ['input', 'change']) control.dispatchEvent(new Event(type));
      await inspector.updateComplete;
    },
    shown(x, y, selector = '.scrubber canvas') {
      const picture = root.querySelector(selector);
      return pixelIn(
        picture.getContext('2d').getImageData(0, 0, picture.width, picture.height),
        x,
        y,
      );
    },
  };
}

describe('shader-inspector', () => {
  it('lists the calls of a tag with names for enums and objects', async () => {
    const { root, click } = await inspect(TWO_QUADS);
    expect(root.querySelector('ol').textContent).to.contain('gl.drawArrays(gl.TRIANGLES, 0, 6);');
    await click('<uniform-value name="tint">');
    expect([...root.querySelectorAll('li > span')].map((each) => each.textContent)).to.deep.equal([
      'gl.uniform4f(tintLocation, 1, 0, 0, 1);',
    ]);
  });

  it('shows the picture after each draw, its overdraw and its wireframe', async () => {
    const { canvas, enter, shown } = await inspect(TWO_QUADS);
    expectColor(shown(6, 4), BLUE);
    await enter('After', 1);
    expectColor(shown(6, 4), CLEAR);
    await enter('After', 2);
    expectColor(shown(6, 4), RED);
    await enter('After', 3);
    await enter('View', 2);
    expectColor(shown(1, 4), HEAT[1]);
    expectColor(shown(6, 4), HEAT[2]);
    await enter('View', 1);
    expectColor(shown(2, 5), [130, 255, 220]);
    expectColor(shown(1, 2), [102, 0, 0]);
    await expectPixel(canvas, BLUE, 6, 4);
  });

  for (const samples of [1, 4])
    it(`scrubs through a target of ${samples} samples, and shows it among the textures`, async () => {
      const { click, enter, shown } = await inspect(
        `<render-targets samples="${samples}"><color-target id="sum"></color-target>${TWO_QUADS}</render-targets>${SHOW}`,
      );
      const seen = [];
      for (const stop of [1, 2, 3, 4]) {
        await enter('After', stop);
        seen.push(String(shown(6, 4)));
      }
      expect(seen.join(' ')).to.contain(`${RED} ${BLUE}`);
      await click('Textures');
      expectColor(shown(6, 4, '#panel canvas'), BLUE);
    });

  it('shows a buffer as a table', async () => {
    const { root, click } = await inspect(TWO_QUADS);
    await click('Buffers');
    const cells = (row) =>
      [...root.querySelector('table').rows[row].cells].map((cell) => cell.textContent);
    expect([cells(0), cells(2)]).to.deep.equal([
      ['row', 'position'],
      ['1', '1, -1'],
    ]);
  });

  it('edits a uniform live, and gives it back', async () => {
    const { canvas, inspector, root, click, enter } = await inspect(
      flat(positions() + uniform('tint', 'red') + draw()),
    );
    await click('Uniforms');
    await enter(root.querySelector('[aria-label="tint.z"]'), 1);
    await expectPixel(canvas, [255, 0, 255, 255]);
    inspector.remove();
    await expectPixel(canvas, RED);
  });

  it('advances a simulation only by Step, and lists the calls of that step', async () => {
    const { canvas, root, click, enter } = await inspect(
      `<render-targets loop><color-target id="sum"></color-target>${ADD()}</render-targets>${SHOW}`,
      'paused',
    );
    await click('Capture');
    await enter('View', 2);
    await expectPixel(canvas, [26, 0, 0, 255]);
    await click('Step');
    await expectPixel(canvas, [51, 0, 0, 255]);
    await enter('Calls', 2);
    expect(root.querySelector('ol').textContent.match(/drawArrays/g)).to.have.length(2);
  });

  it('adds nothing to a history that reads another target', async () => {
    const { canvas, click } = await inspect(
      `<render-targets><color-target id="part"></color-target>${pass('vec4(0.1)')}</render-targets>
      <render-targets preserve><color-target id="sum"></color-target>${ADD('uniform sampler2D part;', 'texelFetch(part, ivec2(0), 0).r', use('part'))}</render-targets>${SHOW}`,
    );
    await click('Capture');
    await expectPixel(canvas, [26, 0, 0, 255]);
  });

  it('leaves the count of runs that a target sees as it was', async () => {
    const { canvas, click } = await inspect(
      `<render-targets><color-target id="sum"></color-target>${pass('vec4(tint, float(iFrame) / 5.0, 0, 1)', 'uniform int iFrame; uniform float tint;', uniform('tint', 0))}</render-targets>${SHOW}`,
    );
    canvas.querySelector('uniform-value').value = 1;
    const before = pixelIn(await canvas.toImageData(), 4, 4);
    expect(before[1]).to.be.above(0);
    await click('Capture');
    await expectPixel(canvas, before);
  });

  it('moves between tabs by the arrow keys, and passes axe-core in light and dark', async () => {
    await import('axe-core/axe.js' as string);
    const { holder, inspector, root } = await inspect(
      `<render-targets><color-target id="sum"></color-target>${TWO_QUADS}</render-targets>${SHOW}`,
    );
    for (const scheme of ['light', 'dark'])
      for (const name of ['Buffers', 'Textures', 'Uniforms', 'Calls']) {
        holder.style.colorScheme = scheme;
        root
          .querySelector('[aria-selected=true]')
          .dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', bubbles: true }));
        await inspector.updateComplete;
        expect(root.activeElement.textContent.trim()).to.equal(name);
        const { violations } = await (window as any).axe.run(inspector);
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).to.deep.equal([]);
      }
  });

  it('says when it finds no canvas', async () => {
    const inspector = page('<shader-inspector for="typo"></shader-inspector>').firstChild as any;
    await inspector.updateComplete;
    expect(inspector.shadowRoot.textContent).to.contain('with the id "typo", and found none');
  });
});

describe('frame-stats', () => {
  it('shows that new numbers reuse a buffer', async () => {
    const [canvas, stats] = page(
      `${canvasMarkup(flat(positions() + tinted('red')))}<frame-stats></frame-stats>`,
    ).children as any;
    const figures = () =>
      [...stats.shadowRoot.querySelectorAll('dd')].slice(6).map((each) => each.textContent);
    await canvas.updateComplete;
    canvas.querySelector('vertex-buffer').data = quad(-2, -2, 2, 2);
    await canvas.updateComplete;
    await until(() => figures()[1] === '96 B in all');
    expect(figures()).to.deep.equal(['48 B', '96 B in all', '0', '1 in all']);
  });
});
