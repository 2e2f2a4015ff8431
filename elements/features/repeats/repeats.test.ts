import { expect } from 'chai';
import { nodeOf, register } from '../../../src/index.js';
import { serve } from '../../../test/runner/commands.js';
import {
  BLUE,
  canvasMarkup,
  CLEAR,
  codes,
  expectClean,
  expectDiagnostic,
  expectPixel,
  flat,
  GREEN,
  messages,
  mount,
  page,
  positions,
  RED,
  tinted,
} from '../../../test/support/scene.js';

const each = (attributes: string, template: string) =>
  `<for-each ${attributes}><template>${template}</template></for-each>`;
const define = (name: string, template: string, attributes = '') =>
  `<shader-module name="${name}" ${attributes}><template>${template}</template></shader-module>`;
const column = (x: string, color = 'red') =>
  `<draw-group><scissor-rect x="${x}" width="1"></scissor-rect>${flat(positions() + tinted(color))}</draw-group>`;
const find = (canvas, selector: string): any => canvas.querySelector(selector);

/** The first columns of the picture. */
async function expectColumns(canvas, ...colors: number[][]) {
  for (const [x, color] of colors.entries()) await expectClean(canvas, color, x, 4);
}

describe('for-each', () => {
  it('counts, and adds and removes only at the end', async () => {
    const canvas = await mount(each('count="2"', column('calc(i * 2)')));
    await expectColumns(canvas, RED, CLEAR, RED, CLEAR, CLEAR);
    const { parent } = nodeOf(find(canvas, 'for-each'))!;
    const kept = [...parent!.children];
    find(canvas, 'for-each').count = 3;
    await canvas.updateComplete;
    expect(kept.every((node, i) => node === parent!.children[i])).to.equal(true);
    expect(canvas.stats.compiled).to.equal(1);
    await expectColumns(canvas, RED, CLEAR, RED, CLEAR, RED);
    find(canvas, 'for-each').count = 0;
    await expectColumns(canvas, CLEAR, CLEAR, CLEAR);
  });

  it('takes items from text and from script, and patches those that change', async () => {
    const canvas = await mount(
      each('items="red, rgb(0, 255, 0)" as="c"', column('calc(index(c))', 'calc(c)')),
    );
    await expectColumns(canvas, RED, GREEN, CLEAR);
    find(canvas, 'for-each').items = ['blue', [1, 0, 0, 1], 'lime'];
    await expectColumns(canvas, BLUE, RED, GREEN);
  });

  it('reads the rows of a table, and follows the table', async () => {
    const canvas = await mount(
      `<script type="text/csv" id="rows">at,hue\n1,red\n2,blue</script>` +
        each('src="#rows" as="row"', column('calc(row.at)', 'calc(row.hue)')),
    );
    await expectColumns(canvas, CLEAR, RED, BLUE);
    find(canvas, '#rows').textContent = 'at,hue\n0,lime';
    await expectColumns(canvas, GREEN, CLEAR, CLEAR);
    find(canvas, 'for-each').src = `data:application/json,[{"at":2,"hue":"red"}]`;
    await expectColumns(canvas, CLEAR, CLEAR, RED);
  });

  it('nests, and gives each item its own ids', async () => {
    const inner = each('count="calc(i + 1)" as="j"', column('calc(start + j)'));
    const canvas = await mount(
      each('count="2"', `<named-value id="start" value="calc(3 * i)"></named-value>${inner}`),
    );
    await expectColumns(canvas, RED, CLEAR, CLEAR, RED, RED, CLEAR);
  });

  it('lets its settings hold for what follows it', async () => {
    const canvas = await mount(
      each('count="3"', '<scissor-rect x="calc(i)" width="1"></scissor-rect>') +
        flat(positions() + tinted('red')),
    );
    await expectColumns(canvas, CLEAR, CLEAR, RED, CLEAR);
    find(canvas, 'for-each').hidden = true;
    await expectColumns(canvas, RED, RED, RED, RED);
  });

  it('stands among the parts of a shape and of a layer', async () => {
    const box = '<sdf-circle x="calc(2 + 4 * i)" y="2" radius="2"></sdf-circle>';
    const path = '<vector-path d="M calc(4 * i) 4 h 3 v 4 h -3 z" fill="blue"></vector-path>';
    const canvas = await mount(
      `<sdf-shape fill="red">${each('count="2"', box)}</sdf-shape><path-layer>${each('count="2"', path)}</path-layer>`,
    );
    await expectClean(canvas, BLUE, 5, 6);
    await expectPixel(canvas, RED, 5, 1);
    for (const list of canvas.querySelectorAll('for-each')) list.count = 1;
    await expectClean(canvas, CLEAR, 5, 6);
    await expectPixel(canvas, CLEAR, 6, 1);
  });

  it('follows edits to its template, and to one inside that', async () => {
    const canvas = await mount(each('count="2"', each('count="1" as="j"', column('calc(i + j)'))));
    await expectColumns(canvas, RED, RED, CLEAR);
    const inner = find(find(canvas, 'template').content, 'template').content;
    find(inner, 'scissor-rect').setAttribute('x', 'calc(i + j + 1)');
    await expectColumns(canvas, CLEAR, RED, RED);
    find(canvas, 'template').remove();
    await expectDiagnostic(canvas, 'missing-value');
  });

  it('invokes modules, and works in their templates', async () => {
    const canvas = await mount(
      define('x-run', each('count="attr(n)"', column('calc(from + i)', 'attr(color, red)'))) +
        each('count="2"', '<x-run from="calc(4 * i)" n="calc(i + 1)"></x-run>') +
        '<x-run id="own" from="2" n="1" color="blue"></x-run>',
    );
    await expectColumns(canvas, RED, CLEAR, BLUE, CLEAR, RED, RED, CLEAR);
    Object.assign(find(canvas, '#own'), { color: 'lime', n: 2 });
    await expectColumns(canvas, RED, CLEAR, GREEN, GREEN);
    const template = find(find(canvas, 'template').content, 'template').content;
    find(template, 'scissor-rect').setAttribute('x', 'calc(from + i + 1)');
    await expectColumns(canvas, CLEAR, RED, CLEAR, GREEN, GREEN);
  });

  it("draws on the scene's budget, and the rest still draws", async () => {
    const canvas = await mount(each('count="1e9"', column('calc(i)')) + column('1', 'blue'));
    await expectPixel(canvas, BLUE, 1, 4);
    expect(codes(canvas)).to.deep.equal(['limit']);
    find(canvas, 'for-each').count = 1;
    await expectColumns(canvas, RED, BLUE);
  });

  it('tells which item is picked', async () => {
    const canvas = await mount(each('count="3"', column('calc(i)')), 'pickable');
    const element = find(canvas, 'for-each');
    expect(await canvas.pick(2.5, 4)).to.deep.equal({ element, instance: 0, item: 2 });
  });

  it('reports a mistake in its template once', async () => {
    const canvas = await mount(each('count="3" as="row"', column('calc(rwo)')));
    await canvas.updateComplete;
    expect(codes(canvas)).to.deep.equal(['unknown-id']);
    expect(String(messages(canvas))).to.include('Did you mean');
  });
});

describe('names in templates', () => {
  it('reads a parameter as one value, bare or in attr()', async () => {
    const canvas = await mount(
      define('x-at', column('calc(attr(the-start) * 2 + moreSteps)'), 'more-steps="1"') +
        '<x-at the-start="calc(1 - 0)"></x-at>',
    );
    await expectColumns(canvas, CLEAR, CLEAR, CLEAR, RED);
    find(canvas, 'x-at').moreSteps = 0;
    await expectColumns(canvas, CLEAR, CLEAR, RED, CLEAR);
  });

  it('leaves the name of a missing parameter to the page', async () => {
    const canvas = await mount(
      `<named-value id="at" value="1"></named-value>${define('x-at', column('calc(at)'))}<x-at></x-at>`,
    );
    await expectColumns(canvas, CLEAR, RED, CLEAR);
    find(canvas, 'x-at').setAttribute('at', '2');
    await expectColumns(canvas, CLEAR, CLEAR, RED);
  });

  it('reads the members of the tag whose id a parameter holds', async () => {
    const canvas = await mount(
      `<vertex-buffer name="none" src="data:text/csv,price%0A1%0A2" id="scale" off></vertex-buffer>` +
        `<named-value id="row" value="calc(scale.row(1))"></named-value>` +
        define(
          'x-at',
          `<named-value id="row" value="0"></named-value>${column('calc(source.price + row)')}`,
        ) +
        '<x-at source="row"></x-at>',
    );
    await expectPixel(canvas, RED, 2, 4);
  });

  it('keeps types, and never expands a value again', async () => {
    const canvas = await mount(
      define(
        'x-inner',
        column(`calc(m[1].x + (text == 'calc(1)' ? 1 : 0) + (said == 'a calc(1)' ? 1 : 0))`),
      ) +
        define('x-outer', '<x-inner m="attr(m)" text="attr(text)" said="a attr(text)"></x-inner>') +
        `<x-outer m="calc(mat2(0, 0, 1, 0))" text="calc('calc(1)')"></x-outer>`,
    );
    await expectColumns(canvas, CLEAR, CLEAR, CLEAR, RED);
  });
});

describe('a module that comes with a script', () => {
  const attributes = { at: { doc: '', default: '1' } };
  const template = `<!-- A column. -->${each('count="1"', column('calc(at < 9 ? at + i : 0)'))}`;
  register({ modules: { 'shipped-column': { summary: '', attributes, template } } });

  it('needs no import, in a canvas or in a template', async () => {
    const canvas = await mount(
      '<shipped-column></shipped-column>' +
        each('count="1"', '<shipped-column at="3"></shipped-column>'),
    );
    await expectColumns(canvas, CLEAR, RED, CLEAR, RED);
  });

  it("gives way to the page's own", async () => {
    const own = define('shipped-column', column('0', 'blue'));
    const canvas = find(
      await page(own + canvasMarkup('<shipped-column></shipped-column>')),
      'shader-canvas',
    );
    await expectColumns(canvas, BLUE, CLEAR);
  });
});

describe("a page's module with the name of a tag that gives way", () => {
  for (const name of ['for-each', 'named-value', 'value-output', 'drag-handle', 'wide-lines'])
    it(`goes before <${name}>, in the canvas and in a template`, async () => {
      const canvas = await mount(
        `<${name} value="0" id="own"></${name}><x-around></x-around>`,
        '',
        define(name, column('attr(value)')) + define('x-around', `<${name} value="2"></${name}>`),
      );
      await expectColumns(canvas, RED, CLEAR, RED);
      find(canvas, '#own').setAttribute('value', '1');
      await expectColumns(canvas, CLEAR, RED, RED);
    });

  it('leaves the name to the tag when it goes', async () => {
    const canvas = await mount(
      define('for-each', column('attr(count)', 'blue')) + each('count="1"', column('calc(i)')),
    );
    await expectColumns(canvas, CLEAR, BLUE);
    find(canvas, 'for-each').setAttribute('count', '2');
    find(canvas, 'shader-module').remove();
    await expectColumns(canvas, RED, RED, CLEAR);
  });
});

describe("a page's element with the name of a tag that gives way", function () {
  this.timeout(60_000);

  it('may be defined by a later script, and the other tags still work', async () => {
    const src = await serve(`<script type="module" src="/elements/index.ts"></script>
      <script type="module">
        customElements.define('value-output', (window.Own = class extends HTMLElement {}));
      </script>
      <named-value id="at" value="1"></named-value><value-output></value-output>
      ${canvasMarkup(each('count="input(at)"', column('calc(i + at)')))}`);
    const frame = page(`<iframe src="${src}"></iframe>`).firstChild as any;
    await new Promise((resolve) => (frame.onload = resolve));
    expect(find(frame.contentDocument, 'value-output').constructor).to.equal(
      frame.contentWindow.Own,
    );
    await expectColumns(find(frame.contentDocument, 'shader-canvas'), CLEAR, RED, CLEAR);
  });
});
