import { expect } from 'chai';
import { serve } from '../../../test/runner/commands.js';
import { liveGlObjects, named, recordGl } from '../../../test/support/gl-spy.js';
import {
  BLUE,
  canvasMarkup,
  CLEAR,
  codes,
  draw,
  expectClean,
  expectDiagnostic,
  expectPixel,
  flat,
  glsl,
  GREEN,
  logged,
  messages,
  mount,
  page,
  pass,
  positions,
  quad,
  RED,
  tinted,
  uniform,
  until,
} from '../../../test/support/scene.js';

const define = (name, template, attributes = '') =>
  `<shader-module name="${name}" ${attributes}><template>${template}</template></shader-module>`;
const tag = (name, attributes = '', inside = '') => `<${name} ${attributes}>${inside}</${name}>`;
const fill = (color) => flat(positions() + tinted(color));
const BAND = define(
  'x-band',
  `<scissor-rect x="attr(left, 0)" width="4"></scissor-rect>${fill('attr(color)')}`,
  'color="red"',
);
const dataUrl = (html) => `data:text/html,${encodeURIComponent(html)}`;
async function expectSides(canvas, left, right) {
  await expectClean(canvas, left, 1, 4);
  await expectClean(canvas, right, 6, 4);
}

describe('modules', () => {
  it('fills in parameters and defaults, wherever the module stands', async () => {
    const invocations = tag('x-band') + tag('x-band', 'left="4" color="blue"');
    await expectSides(await mount(BAND + invocations), RED, BLUE);
    await expectSides(await mount(invocations + BAND), RED, BLUE);
    await expectSides(await mount(invocations, '', BAND), RED, BLUE);
    expect(customElements.get('x-band')).to.equal(undefined);
  });

  it('follows a name that an animation gives and takes back', async () => {
    const animation = tag('animate-value', 'attribute="name" values="x-other"');
    const canvas = await mount(
      BAND.replace('<template>', `${animation}<template>`) + tag('x-band'),
      'paused',
    );
    await until(() => canvas.diagnostics.length);
    canvas.querySelector('animate-value').remove();
    await until(() => !canvas.diagnostics.length);
    await expectClean(canvas, RED, 1, 4);
  });

  it('keeps parameters live, and only patches what they reach', async () => {
    const canvas = await mount(BAND + tag('x-band'), '', '<input id="c" value="blue">');
    const band = canvas.querySelector('x-band');
    band.setAttribute('color', 'lime');
    canvas.draw();
    expect(canvas.stats.compiled).to.equal(0);
    await expectClean(canvas, GREEN, 1, 4);
    band.setAttribute('color', 'red');
    band.color = [0, 0, 1, 1];
    expect(band.color).to.deep.equal([0, 0, 1, 1]);
    await expectClean(canvas, BLUE, 1, 4);
    band.removeAttribute('color');
    await expectClean(canvas, RED, 1, 4);
    band.color = 'input(c)';
    await expectClean(canvas, BLUE, 1, 4);
    canvas.nextElementSibling.value = 'lime';
    await expectClean(canvas, GREEN, 1, 4);
    band.hidden = true;
    await expectClean(canvas, CLEAR, 1, 4);
  });

  it('takes any number of parameters, each of which only patches what it reaches', async () => {
    const names = Array.from({ length: 300 }, (_, i) => `p${i}`);
    const fills = names.map((name) => tag('clear-buffers', `color="attr(${name}, red)"`));
    const inner = names.map((name, i) => `<draw-group if="attr(on${i})">${fills[i]}</draw-group>`);
    const canvas = await mount(define('x-many', inner.join('')) + tag('x-many', 'on14 p14="lime"'));
    const many = canvas.lastChild;
    await expectClean(canvas, GREEN);
    for (const i of [15, 16, 299]) {
      many[`on${i}`] = true;
      await expectClean(canvas, RED);
      many[`p${i}`] = 'blue';
      expect(many[`p${i}`]).to.equal('blue');
      canvas.draw();
      expect(canvas.stats.compiled).to.equal(0);
      await expectClean(canvas, BLUE);
    }
    many.if = false;
    await expectClean(canvas, CLEAR);
  });

  it('passes typed arrays through, takes early properties, and follows if', async () => {
    const canvas = await mount(
      define(
        'x-mesh',
        flat(
          positions([], 'data="attr(points)"') +
            tinted('rgb(attr(r, calc(0 + 0)) 0 255)') +
            tinted('lime', '', 'if="attr(lit)"'),
        ),
      ) + tag('clear-buffers'),
    );
    const mesh = Object.assign(document.createElement('x-mesh'), {
      points: new Float32Array(quad(-1, -1, 0, 1)),
    });
    canvas.append(mesh);
    await expectSides(canvas, BLUE, CLEAR);
    mesh.toggleAttribute('lit');
    await expectSides(canvas, GREEN, CLEAR);
  });

  it('puts children in slots, under the settings there, and falls back', async () => {
    const frame = define(
      'x-frame',
      flat(
        `${positions()}<draw-group><scissor-rect width="4"></scissor-rect><slot>${tinted('red')}</slot></draw-group><scissor-rect x="4"></scissor-rect><slot name="right"></slot>`,
      ),
    );
    const canvas = await mount(frame + tag('x-frame', '', tinted('blue', '', 'slot="right"')));
    await expectSides(canvas, RED, BLUE);
    const child = canvas.querySelector('draw-arrays');
    child.slot = '';
    await expectSides(canvas, BLUE, CLEAR);
    child.firstChild.value = 'lime';
    await expectSides(canvas, GREEN, CLEAR);
    child.slot = 'rigth';
    await expectDiagnostic(
      canvas,
      'misplaced-tag',
      'has no <slot name="rigth">',
      'Did you mean "right"',
    );
    child.remove();
    await expectSides(canvas, RED, CLEAR);
  });

  it('lets a child move out of its slot, while the canvas changes too', async () => {
    const canvas = await mount(define('x-box', '<slot></slot>') + tag('x-box', '', fill('red')));
    canvas.append(document.createElement('div'));
    canvas.append(canvas.querySelector('shader-program'));
    await expectClean(canvas, RED);
    canvas.querySelector('uniform-value').value = 'blue';
    await expectClean(canvas, BLUE);
  });

  it('nests, handing on parameters and slots', async () => {
    const outer = define(
      'x-pair',
      tag('x-band', 'color="attr(first)"') + tag('x-wrap', '', '<slot></slot>'),
    );
    const wrap = define('x-wrap', '<slot></slot>');
    const canvas = await mount(
      BAND + outer + wrap + tag('x-pair', 'first="lime"', tag('x-band', 'left="4"')),
    );
    await expectSides(canvas, GREEN, RED);
    canvas.querySelector('x-pair').first = 'blue';
    canvas.querySelector('x-band').remove();
    await expectSides(canvas, BLUE, CLEAR);
  });

  it('takes GLSL from parameters, slots and its own snippets', async () => {
    const template = `<script type="glsl" id="half">float halve(float x) { return x / 2.0; }</script><shader-pass>${glsl('#include "#half"\nout vec4 color;')}<slot>vec3 paint() { return vec3(2, 0, 0); }</slot>${glsl('void main() { color = vec4(paint() * halve(attr(gain, 1.0)), 1); }')}</shader-pass>`;
    const canvas = await mount(define('x-paint', template) + tag('x-paint'));
    const invocation = canvas.querySelector('x-paint');
    await expectClean(canvas, RED);
    invocation.innerHTML = glsl('vec3 paint() { return vec3(0, 1, 0); } // ends in a comment');
    invocation.setAttribute('gain', '2.0');
    await expectClean(canvas, GREEN);
    invocation.firstChild.firstChild.data = 'vec3 paint() { return vec3(0, 0, 1); }';
    await expectClean(canvas, BLUE);
  });

  it('keeps a parameter live on a program whose shaders are shared, and in a default', async () => {
    const field = pass('vec4(0, 0, 1, 1)', '', '', 'if="attr(on)"');
    const text = '<uniform-value name="tint"><slot>attr(color)</slot></uniform-value>';
    const canvas = await mount(
      define('x-a', flat(positions() + draw(text)) + field) + tag('x-a', 'color="red"'),
    );
    await expectClean(canvas, RED);
    canvas.querySelector('x-a').color = 'lime';
    await expectClean(canvas, GREEN);
    canvas.querySelector('x-a').on = true;
    await expectClean(canvas, BLUE);
  });

  it('gives each invocation its own ids, and reads ids that are passed in where they were written', async () => {
    const target = (id, color) =>
      `<render-targets><color-target id="${id}"></color-target><clear-buffers color="${color}"></clear-buffers></render-targets>`;
    const show = define(
      'x-show',
      `${target('t', 'attr(color, red)')}<draw-texture use="attr(of, t)" x="attr(x)" width="4"></draw-texture>`,
    );
    const canvas = await mount(
      show + target('t', 'lime') + tag('x-show') + tag('x-show', 'x="4" color="blue"'),
    );
    await expectSides(canvas, RED, BLUE);
    canvas.querySelector('x-show').setAttribute('of', 't');
    await expectSides(canvas, GREEN, BLUE);
    const output = define('x-make', target('attr(out)', 'blue'));
    await expectClean(
      await mount(`<draw-texture use="o"></draw-texture>${output}${tag('x-make', 'out="o"')}`),
      BLUE,
    );
  });

  it('shares programs and fixed buffers, and frees them with the last invocation', async () => {
    let canvas;
    const calls = await recordGl(
      async () => (canvas = await mount(BAND + tag('clear-buffers') + tag('x-band').repeat(30))),
    );
    expect([named(calls, 'linkProgram').length, named(calls, 'createBuffer').length]).to.deep.equal(
      [1, 1],
    );
    const live = liveGlObjects().length;
    for (let i = 0; i < 20; i++) {
      canvas.querySelectorAll('x-band').forEach((band) => band.remove());
      await expectSides(canvas, CLEAR, CLEAR);
      canvas.append(document.createElement('x-band'));
      await expectSides(canvas, RED, CLEAR);
    }
    expect(liveGlObjects()).to.have.length(live);
  });

  it('follows a definition that comes late, is edited, renamed and removed', async () => {
    const canvas = await mount(tag('clear-buffers') + tag('x-band'));
    const band = Object.assign(canvas.querySelector('x-band'), { color: 'blue' });
    const module: any = page(BAND).firstChild;
    await expectSides(canvas, BLUE, CLEAR);
    module.firstChild.content.firstChild.setAttribute('x', '4');
    await expectSides(canvas, CLEAR, BLUE);
    module.name = 'x-other-name';
    await expectDiagnostic(canvas, 'unknown-tag');
    module.setAttribute('name', 'x-band');
    await expectSides(canvas, CLEAR, BLUE);
    module.remove();
    band.append('Edited in the same task.');
    await expectDiagnostic(canvas, 'unknown-tag');
    await expectPixel(canvas, CLEAR, 6, 4);
    expect(band.color).to.equal('blue');
  });

  it('lends an element its properties without changing its class, and gives them back', async () => {
    const canvas = await mount(define('x-taken', fill('attr(color)')) + tag('x-taken'));
    const element = Object.assign(canvas.lastChild, { color: 'blue' });
    await expectClean(canvas, BLUE);
    expect(Object.getPrototypeOf(element)).to.equal(HTMLElement.prototype);
    expect(Object.keys(element)).to.deep.equal([]);
    const given: string[] = [];
    customElements.define(
      'x-taken',
      class extends HTMLElement {
        set color(value: string) {
          given.push(value);
        }
      },
    );
    await until(() => codes(canvas).includes('name-clash'));
    element.color = 'red';
    expect(given).to.deep.equal(['blue', 'red']);
  });

  it('lets two pasted demos each keep their own module', async () => {
    const demos = [
      (color) => canvasMarkup(define('x-a', fill(color)) + tag('x-a')),
      (color) => define('x-b', fill(color)) + canvasMarkup(tag('x-b')),
      (color) => `<section>${canvasMarkup(tag('x-c'))}${define('x-c', fill(color))}</section>`,
    ];
    for (const demo of demos) {
      const [first, second] = page(demo('red') + demo('blue')).querySelectorAll('shader-canvas');
      await expectClean(first, RED);
      await expectClean(second, BLUE);
    }
  });

  it('moves to another canvas, and works in a shadow root', async () => {
    const [first, second] = [
      await mount(tag('x-band', 'color="blue"'), '', BAND),
      await mount(tag('clear-buffers')),
    ];
    second.append(first.firstChild);
    await expectSides(second, BLUE, CLEAR);
    const root = page('').attachShadow({ mode: 'open' });
    root.innerHTML = define('x-band', fill('lime')) + canvasMarkup(tag('x-band'));
    await expectClean(root.lastChild, GREEN);
  });

  it('draws in a batch, under transforms, with animation and text inside', async () => {
    const tile = define('x-tile', tinted('attr(color)', '', 'first="attr(first)" count="6"'));
    const tiles = tag('x-tile', 'color="red"') + tag('x-tile', 'id="b" color="blue" first="6"');
    const batched = await mount(
      tile +
        flat(
          positions([...quad(-1, -1, 0, 1), ...quad(0, -1, 1, 1)]) +
            tag('draw-batch', 'pickable', tiles),
        ),
    );
    await expectSides(batched, RED, BLUE);
    expect(batched.stats.draws).to.equal(1);
    expect((await batched.pick(6, 4)).element.id).to.equal('b');

    const animated = await mount(
      BAND + tag('x-band', '', tag('animate-value', 'attribute="left" values="4; 4" duration="1"')),
      'paused',
    );
    await expectSides(animated, CLEAR, RED);

    const sign = define(
      'x-sign',
      tag(
        'text-label',
        'x="4" y="4" align="center" baseline="middle" font-size="40" fill="attr(fill, red)"',
        '<slot></slot>',
      ),
    );
    await expectClean(await mount(sign + tag('x-sign', '', '█')), RED);
  });

  it('is picked as one tag, and what is in its slots as itself', async () => {
    const canvas = await mount(
      BAND +
        define('x-both', `${tag('x-band')}<slot></slot>`) +
        tag('x-both', 'pickable', tag('x-band', 'left="4"')),
    );
    expect((await canvas.pick(1, 1)).element.localName).to.equal('x-both');
    expect((await canvas.pick(6, 1)).element.localName).to.equal('x-band');
  });
});

describe('import-module', () => {
  it('loads from a file, a data: URL and a template, with no passing errors', async () => {
    const slow = await serve([BAND.slice(0, 30), BAND.slice(30)], { gap: 30 });
    for (const src of [slow, dataUrl(BAND), '#library']) {
      const canvas = await mount(
        tag('import-module', `src="${src}"`) + tag('x-band'),
        '',
        `<template id="library">${BAND}</template>`,
      );
      await expectSides(canvas, RED, CLEAR);
      canvas.parentNode.remove();
    }
    expect(logged).to.deep.equal([]);
  });

  it('follows imports and addresses from the file, offers its snippets, and runs no script', async () => {
    const name = (url) => url.split('/').pop();
    const include = await serve('const vec4 GREEN = vec4(0, 1, 0, 1);');
    const inner = await serve(
      define(
        'x-inner',
        `<shader-pass>${glsl(`#include "${name(include)}"\nout vec4 c; void main() { c = GREEN; }`)}</shader-pass>`,
      ),
    );
    const outer = await serve(
      `${tag('import-module', `src="${name(inner)}"`)}${define('x-outer', tag('x-inner'))}<script type="glsl" id="blue">const vec4 BLUE = vec4(0, 0, 1, 1);</script><script>window.ran = true</script>`,
    );
    const canvas = await mount(
      tag('x-outer') + pass('BLUE', '#include "#blue"', '<scissor-rect x="4"></scissor-rect>'),
      '',
      tag('import-module', `src="${outer}"`),
    );
    await expectSides(canvas, GREEN, BLUE);
    expect('ran' in window).to.equal(false);
  });

  it("works under default-src 'self' and Trusted Types", async () => {
    const library = await serve(BAND);
    const body = `<script type="module" src="/elements/index.ts"></script>${canvasMarkup(tag('import-module', `src="${library}"`) + tag('x-band'))}`;
    const headers = {
      'content-security-policy':
        "default-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'",
    };
    const frame = page(`<iframe src="${await serve(body, { headers })}"></iframe>`)
      .firstChild as HTMLIFrameElement;
    await new Promise((resolve) => (frame.onload = resolve));
    await expectSides(frame.contentDocument!.querySelector('shader-canvas'), RED, CLEAR);
  });

  it('explains a missing file, and draws the rest', async () => {
    const missing = await serve('', { status: 404 });
    const canvas = await mount(
      tag('import-module', `src="${missing}"`) + fill('red') + tag('x-band'),
    );
    const { element } = await expectDiagnostic(
      canvas,
      'load-failed',
      '<import-module>',
      missing,
      '404',
    );
    await expectPixel(canvas, RED);
    canvas.lastChild.remove();
    element.src = dataUrl('<p>Hello</p>');
    await expectDiagnostic(canvas, 'bad-file', 'expected a <shader-module>');
    element.remove();
    await expectClean(canvas, RED);
  });
});

describe('mistakes in modules', () => {
  it('point into the module, with its file and the line of GLSL', async () => {
    const src = await serve(
      define(
        'x-bad',
        `<shader-pass>${glsl('\nout vec4 c;\nvoid main() {\n  c = vce4(1);\n}')}</shader-pass>`,
      ),
    );
    const canvas = await mount(tag('import-module', `src="${src}"`) + tag('x-bad').repeat(3));
    const { line } = await expectDiagnostic(
      canvas,
      'glsl-compile',
      `<shader-pass> of the module x-bad in ${src}`,
      'c = vce4(1);',
    );
    expect(line).to.equal(3);
  });

  for (const [what, markup, code, ...words] of [
    [
      'a bad value',
      BAND + tag('x-band', 'color="rde"'),
      'bad-value',
      '<x-band>: <uniform-value name="tint"> of the module x-band',
    ],
    [
      'a misspelt parameter',
      BAND + tag('x-band', 'colr="red"'),
      'unknown-attribute',
      'Did you mean "color"',
    ],
    ['a misspelt module', BAND + tag('x-bnad'), 'unknown-tag', 'Did you mean <x-band>'],
    [
      'a misspelt tag inside',
      define('x-a', tag('clear-bufers') + fill('red')) + tag('x-a'),
      'unknown-tag',
      'of the module x-a',
      '<clear-buffers>',
    ],
    [
      'a missing parameter',
      define('x-a', flat(positions() + draw(uniform('tint', 'attr(r) 0 0 1')))) + tag('x-a'),
      'missing-value',
      'expected the attribute r',
    ],
    [
      'no template',
      `<shader-module name="x-a"></shader-module>${tag('x-a')}`,
      'missing-value',
      'has no <template>',
    ],
    [
      'recursion',
      define('x-a', tag('x-b')) + define('x-b', tag('x-a')) + tag('x-a'),
      'use-cycle',
      'x-a → x-b → x-a',
    ],
    [
      'a built-in name',
      define('draw-arrays', '') + fill('red'),
      'name-clash',
      'already a built-in tag',
    ],
    [
      'two modules of one name',
      define('x-a', fill('red')) + define('x-a', fill('blue')) + tag('x-a'),
      'name-clash',
      'two different modules',
    ],
    ['a name without a hyphen', define('blob', '') + fill('red'), 'bad-value', 'with a hyphen'],
  ]) {
    it(`explain ${what}`, async () =>
      void (await expectDiagnostic(await mount(markup), code, ...words)));
  }

  it('refuse a module that multiplies past the limit, before making any of it', async () => {
    const levels = Array.from({ length: 12 }, (_, i) =>
      define(`x-l${i}`, i ? tag(`x-l${i - 1}`).repeat(10) : fill('red')),
    );
    const canvas = await mount(levels.join('') + tag('x-l11'));
    expect(codes(canvas), messages(canvas)).to.deep.equal(['limit']);
  });
});
