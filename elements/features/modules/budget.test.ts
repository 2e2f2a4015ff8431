import { expect } from 'chai';
import { LIMITS } from '../../../src/values/limits.js';
import {
  BLUE,
  CLEAR,
  codes,
  expectClean,
  expectPixel,
  GREEN,
  messages,
  mount,
  page,
  pass,
  RED,
} from '../../../test/support/scene.js';

const define = (name, template) =>
  `<shader-module name="${name}"><template>${template}</template></shader-module>`;
const tag = (name, attributes = '', inside = '') => `<${name} ${attributes}>${inside}</${name}>`;
const clear = (color) => tag('clear-buffers', `color="${color}"`);
const refused = (canvas) => canvas.diagnostics.map(({ element }) => element.id);

/** Modules x-0 to x-n, each of which passes its parameter on twice. */
const doubling = (levels, innermost) =>
  define('x-0', innermost) +
  Array.from({ length: levels }, (_, i) =>
    define(`x-${i + 1}`, tag(`x-${i}`, 'a="attr(a)attr(a)"')),
  ).join('');

describe("the scene's budget", () => {
  it('refuses a parameter that doubles before writing it out, and takes it when it is small', async () => {
    const modules = doubling(40, tag('text-label', 'text="attr(a)"') + clear('red'));
    const canvas = await mount(modules + clear('blue') + tag('x-40', 'id="last" a="x"'));
    expect(codes(canvas)).to.deep.equal(['limit']);
    expect(messages(canvas)).to.contain('characters').and.contain('100,000,000');
    await expectPixel(canvas, BLUE);
    canvas.querySelector('#last').a = '';
    await expectClean(canvas, RED);
    canvas.querySelector('#last').a = [1, 2];
    await expectPixel(canvas, BLUE);
    expect(refused(canvas)).to.deep.equal(['last']);
  });

  it('refuses one replay or module that is too large alone, and draws the rest', async () => {
    const groups = Array.from({ length: 40 }, (_, i) =>
      tag(
        'draw-group',
        `id="g${i}" hidden`,
        i ? tag('draw-group', `use="g${i - 1}"`).repeat(2) : clear('red'),
      ),
    );
    const canvas = await mount(
      groups.join('') + clear('blue') + tag('draw-group', 'id="all" use="g39"'),
    );
    await expectPixel(canvas, BLUE);
    expect(refused(canvas)).to.deep.equal(['all']);
    // The refused replay follows an edit to a group that it reaches only through others.
    canvas.querySelector('#g37').innerHTML = clear('lime');
    await expectClean(canvas, GREEN);
  });

  // The same rules at a size that a test can afford.
  describe('shared by many invocations', () => {
    const real = { ...LIMITS };
    beforeEach(() => Object.assign(LIMITS, { sceneTags: 25, sceneCharacters: 2500 }));
    afterEach(() => Object.assign(LIMITS, real));

    const TEN = define(
      'x-ten',
      clear('attr(color)').repeat(8) + '<slot></slot>' + tag('draw-group'),
    );
    const ten = (color, inside = '') => tag('x-ten', `id="${color}" color="${color}"`, inside);

    it('goes to the first invocations in the page, whatever the order of the edits', async () => {
      const canvas = await mount(TEN + ten('red') + ten('lime') + ten('blue', clear('blue')));
      await expectPixel(canvas, GREEN);
      expect(refused(canvas)).to.deep.equal(['blue']);
      canvas.insertAdjacentHTML('afterbegin', ten('white'));
      await expectPixel(canvas, RED);
      expect(refused(canvas)).to.deep.equal(['lime', 'blue']);
      canvas.prepend(canvas.querySelector('#blue'));
      await canvas.updateComplete;
      expect(refused(canvas)).to.deep.equal(['red', 'lime']);
      for (const id of ['white', 'red', 'lime']) canvas.querySelector(`#${id}`).remove();
      canvas.querySelector('#blue').color = 'red';
      await expectClean(canvas, BLUE);
    });

    it('counts replays with modules, and not those that are turned off', async () => {
      const group = tag('draw-group', 'id="group" hidden', clear('lime').repeat(9));
      const replay = (id) => tag('draw-group', `id="${id}" use="group"`);
      const canvas = await mount(
        TEN + group + ten('red') + replay('a') + clear('blue') + replay('b'),
      );
      await expectPixel(canvas, BLUE);
      expect(refused(canvas)).to.deep.equal(['b']);
      canvas.querySelector('#a').hidden = true;
      await expectClean(canvas, GREEN);
    });

    it('settles when a replay holds the module that it competes with', async () => {
      const group = tag('draw-group', 'id="group"', ten('red') + ten('blue'));
      const canvas = await mount(TEN + tag('draw-group', 'id="replay" use="group"') + group);
      await expectPixel(canvas, BLUE);
      expect(refused(canvas)).to.deep.equal(['replay']);
    });

    it('counts the text that each invocation and each include brings', async () => {
      page(`<script type="glsl" id="long">// ${'x'.repeat(1000)}</script>`);
      const including = (id, color) => pass(color, '#include "#long"', '', `id="${id}"`);
      const canvas = await mount(
        define('x-text', tag('text-label', '', ' '.repeat(1000))) +
          tag('x-text') +
          including('red', 'vec4(1, 0, 0, 1)') +
          including('blue', 'vec4(0, 0, 1, 1)'),
      );
      await expectPixel(canvas, RED);
      expect(refused(canvas)).to.deep.equal(['blue']);
      canvas.querySelector('x-text').remove();
      await expectClean(canvas, BLUE);
    });

    it('is each canvas’s own', async () => {
      await mount(TEN + ten('red') + ten('lime'));
      await expectClean(await mount(TEN + ten('red') + ten('transparent')), CLEAR);
    });
  });
});
