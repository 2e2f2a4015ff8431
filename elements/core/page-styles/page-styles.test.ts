import { expect } from 'chai';
import { resetMouse, sendMouse } from '../../../test/runner/commands.js';
import {
  BLACK,
  BLUE,
  canvasMarkup,
  draw,
  expectClean,
  expectColor,
  expectDiagnostic,
  flat,
  frames,
  GREEN,
  mount,
  page,
  pass,
  pixelIn,
  positions,
  program,
  RED,
  sleep,
  tinted,
  uniform,
  until,
  WHITE,
} from '../../../test/support/scene.js';

const clear = (color: string, more = '') =>
  `<clear-buffers color="${color}" ${more}></clear-buffers>`;
const box = (fill: string, more = '') =>
  `<sdf-shape fill="${fill}" ${more}><sdf-box width="8" height="8"></sdf-box></sdf-shape>`;
const coloredBy = (buffer: string) =>
  program(
    'in vec2 position; in vec4 tint; out vec4 v; void main() { v = tint; gl_Position = vec4(position, 0, 1); }',
    'in vec4 v; out vec4 color; void main() { color = v; }',
    positions() + buffer + draw(),
  );
const texture = (inside: string, size = 'width="1" height="1"') =>
  pass(
    'texelFetch(t, ivec2(0), 0)',
    'uniform sampler2D t;',
    `<texture-2d name="t" ${size}>${inside}</texture-2d>`,
  );
const sixTimes = (text: string) => `${text}\n`.repeat(6);

/** A scene in which one colour fills the canvas, for each place that takes a colour. */
const PLACES: Record<string, (color: string) => string> = {
  'a colour attribute': clear,
  'a shape': box,
  'a path': (color) => `<vector-path d="M0 0H8V8H0Z" fill="${color}"></vector-path>`,
  "a layer's paths": (color) =>
    `<path-layer fill="${color}"><vector-path d="M0 0H8V8H0Z"></vector-path></path-layer>`,
  'a label': (color) =>
    `<text-label x="-8" y="16" font="40px sans-serif" fill="${color}">█</text-label>`,
  'a uniform': (color) => flat(positions() + tinted(color)),
  "a uniform's text": (color) =>
    flat(positions() + draw(`<uniform-value name="tint">${color}</uniform-value>`)),
  'a list of uniforms': (color) =>
    pass('t[1]', 'uniform vec4 t[2];', uniform('t', `white ${color}`)),
  'a struct': (color) =>
    pass(
      's.c',
      'struct S { vec4 c; float f; }; uniform S s;',
      uniform('s', `{"c": "${color}", "f": 1}`),
    ),
  'a buffer': (color) => coloredBy(`<vertex-buffer name="tint">${sixTimes(color)}</vertex-buffer>`),
  'a constant': (color) =>
    coloredBy(`<vertex-buffer name="tint" constant="${color}"></vertex-buffer>`),
  'a table': (color) =>
    coloredBy(
      `<vertex-buffer name="tint" format="csv" columns="c">n,c\n${sixTimes(`1,"${color}"`)}</vertex-buffer>`,
    ),
  'a scale': (color) =>
    coloredBy(
      `<vertex-buffer name="tint" format="csv" columns="n">n,m\n${sixTimes('1,2')}<data-scale domain="0 1" range="white ${color}"></data-scale></vertex-buffer>`,
    ),
  'a texture': texture,
  'a keyframe': (color) =>
    `<clear-buffers><animate-value attribute="color" values="white; ${color}" delay="-5"></animate-value></clear-buffers>`,
  'a grid cell': (color) =>
    `<infinite-grid stroke="none"><grid-cell color="${color}"></grid-cell></infinite-grid>`,
  "a module's parameter": (color) =>
    `<shader-module name="my-wash"><template>${clear('attr(tint)')}</template></shader-module><my-wash tint="${color}"></my-wash>`,
  "a module's buffer": (color) =>
    `<shader-module name="my-quad"><template>${coloredBy(`<vertex-buffer name="tint">${sixTimes(color)}</vertex-buffer>`)}</template></shader-module><my-quad></my-quad>`,
};

/** Waits for the canvas to draw a colour by itself, with nothing to prompt it. */
async function expectFollows(canvas, change: () => unknown, color: number[]) {
  await frames(3);
  let drawn = false;
  canvas.addEventListener('frame', () => (drawn = true), { once: true });
  await change();
  await until(() => drawn);
  await expectClean(canvas, color);
}

async function themed(scene: string, css: string, attributes = '') {
  const holder = page(`<style>${css}</style>${canvasMarkup(scene, attributes)}`);
  const canvas: any = holder.lastChild;
  await canvas.updateComplete;
  return { holder, canvas, style: holder.firstChild as HTMLStyleElement };
}

describe('colours from CSS', () => {
  for (const [place, scene] of Object.entries(PLACES))
    it(`are read, and followed, in ${place}`, async () => {
      const color = 'color-mix(in srgb, var(--unset, var(--a, rgb(9 9 9))), currentColor)';
      const { canvas } = await themed(
        `<draw-group class="group">${scene(color)}</draw-group>`,
        '.group > :not(shader-module) { color: red; --a: red } .night > .group > :not(shader-module) { color: lime; --a: blue }',
      );
      await expectClean(canvas, RED);
      await expectFollows(canvas, () => canvas.classList.add('night'), [0, 128, 128, 255]);
    });

  for (const [color, style, expected] of [
    ['currentColor', 'color: blue', BLUE],
    ['CURRENTCOLOR', 'color: oklab(1 0 0)', WHITE],
    ['var( --a )', '--a: #0f0', GREEN],
    ['var(--A, blue)', '--a: red', BLUE],
    ['var(--a)', '--a: currentColor; color: red', RED],
    ['rgb(var(--rgb) / var(--alpha, 1))', '--rgb: 0 0 255', BLUE],
    ['rgb(from currentColor b g r)', 'color: red', BLUE],
    ['light-dark(red, blue)', '', RED],
    ['light-dark(red, var(--a))', 'color-scheme: dark; --a: blue', BLUE],
    ['var(--a)', 'color-scheme: dark; --a: light-dark(red, lime)', GREEN],
    ['CanvasText', '', BLACK],
    ['CanvasText', 'color-scheme: dark', [250, 250, 250, 255]],
  ] as const)
    it(`read ${color} under "${style}"`, async () => {
      const canvas = await mount(clear(color, `style="${style}"`));
      expectColor(pixelIn(await canvas.toImageData(), 4, 4), [...expected], color, 5);
    });

  it('are read in properties and by methods', async () => {
    const canvas = await mount(
      `${PLACES['a uniform']('red')}<infinite-grid stroke="none"></infinite-grid>`,
      'style="color: blue"',
    );
    canvas.querySelector('uniform-value').value = ['currentColor'];
    await expectClean(canvas, BLUE);
    const grid = canvas.lastChild;
    grid.setCell(5, 5, 'currentColor');
    canvas.style.color = 'lime';
    grid.setCell(6, 5, 'currentColor');
    expect([grid.getCell(5, 5), grid.getCell(6, 5)]).to.deep.equal(['#0000ff', '#00ff00']);
    await expectClean(canvas, GREEN);
  });

  it("take a style in a module's template", async () => {
    const canvas = await mount(
      `<shader-module name="my-wash"><template><draw-group style="--b: var(--a); color: var(--b)">${clear('currentColor')}</draw-group></template></shader-module><my-wash style="--a: red"></my-wash>`,
    );
    await expectClean(canvas, RED);
    await expectFollows(canvas, () => canvas.lastChild.style.setProperty('--a', 'blue'), BLUE);
  });

  it('follow an edit to a style sheet, in its text or through its rules', async () => {
    const { canvas, style } = await themed(clear('var(--a)'), 'clear-buffers { --a: red }');
    await expectFollows(canvas, () => style.append('clear-buffers { --a: lime }'), GREEN);
    await expectFollows(
      canvas,
      () => style.sheet!.insertRule('clear-buffers { --a: blue }', 2),
      BLUE,
    );
  });

  it('follow color-scheme, and the end of a transition', async () => {
    const { canvas, holder } = await themed(clear('light-dark(currentColor, blue)'), '');
    await expectFollows(canvas, () => (holder.style.colorScheme = 'dark'), BLUE);
    holder.style.cssText = 'transition: color 0.2s step-end; color: lime';
    await until(() => canvas.firstChild.color[1] === 1);
    await expectClean(canvas, GREEN);
  });

  it('follow :hover', async () => {
    const { canvas } = await themed(
      box('currentColor'),
      'shader-canvas:hover sdf-shape { color: red }',
    );
    const { x, y } = canvas.getBoundingClientRect();
    const position: [number, number] = [Math.round(x + 4), Math.round(y + 4)];
    await expectFollows(canvas, () => sendMouse({ type: 'move', position }), RED);
    await expectFollows(canvas, () => sendMouse({ type: 'move', position: [300, 300] }), BLACK);
    await resetMouse();
  });

  it('follow a tag into another group and another canvas, and a canvas into the page', async () => {
    const canvas = await mount(
      `${PLACES['a texture']('currentColor')}<draw-group style="color: red"></draw-group>`,
    );
    const [tag, group] = canvas.children;
    await expectFollows(canvas, () => group.append(tag), RED);
    const other = await mount('', 'style="color: blue"');
    other.append(tag);
    await expectClean(other, BLUE);

    const loose = document.createElement('div');
    loose.innerHTML = canvasMarkup(clear('var(--a, light-dark(lime, lime))'));
    customElements.upgrade(loose);
    const detached = loose.firstChild;
    await expectClean(detached, GREEN);
    page('<p style="--a: red"></p>').firstElementChild!.append(detached!);
    await expectClean(detached, RED);
  });

  it('show a style that a frame listener sets in that frame', async () => {
    const canvas = await mount(clear('currentColor'));
    await frames(3);
    canvas.addEventListener('frame', () => (canvas.firstChild.style.color = 'red'));
    canvas.draw();
    expect(canvas.firstChild.color).to.deep.equal([1, 0, 0, 1]);
  });

  it('keep what a script has written when the theme changes', async () => {
    const canvas = await mount(texture('currentColor'));
    canvas.querySelector('texture-2d').write('lime');
    canvas.style.color = 'red';
    await expectClean(canvas, GREEN);

    const other = await mount(PLACES['a buffer']('currentColor'));
    other.querySelector('[name=tint]').write(0, sixTimes('lime'));
    other.style.color = 'red';
    await expectClean(other, GREEN);
  });

  it('leave text that spells a colour alone', async () => {
    const canvas = await mount(
      '<text-label><animate-value attribute="text" values="Field; red; var(--a)" delay="-5"></animate-value></text-label>',
    );
    expect(canvas.firstChild.text).to.equal('var(--a)');
    expect(canvas.diagnostics).to.deep.equal([]);
  });

  for (const place of ['a shape', 'a uniform', 'a buffer', 'a keyframe'])
    it(`explain a var() that is unset or no colour in ${place}, until it is mended`, async () => {
      const canvas = await mount(PLACES[place]('var(--accent)'));
      await expectDiagnostic(canvas, 'bad-value', '--accent is not set', 'fallback');
      canvas.style.setProperty('--accent', '12px');
      await expectDiagnostic(canvas, 'bad-value', 'var(--accent)', '12px');
      await expectFollows(canvas, () => canvas.style.setProperty('--accent', 'red'), RED);
    });

  it('ask for no frame while nothing that they read changes', async () => {
    const { canvas, holder } = await themed(clear('light-dark(currentColor, red)'), '');
    await frames(3);
    const real = window.requestAnimationFrame;
    let requests = 0;
    window.requestAnimationFrame = (callback) => (requests++, real(callback));
    holder.style.setProperty('--other', 'red');
    canvas.className = 'other';
    await sleep(600);
    window.requestAnimationFrame = real;
    expect(requests).to.equal(0);
  });

  it('cost nothing where they are not used, out of sight, or gone', async () => {
    const real = window.getComputedStyle;
    const expectNoLooks = async () => {
      let looks = 0;
      await frames(3);
      window.getComputedStyle = (element) => (
        (looks += +element.matches('sdf-shape')),
        real(element)
      );
      await sleep(400);
      window.getComputedStyle = real;
      expect(looks).to.equal(0);
    };
    const canvas = await mount(box('red'));
    await expectNoLooks();
    expect(canvas.shadowRoot.querySelector('slot')).to.equal(null);

    canvas.firstChild.fill = 'currentColor';
    canvas.style.marginTop = '9999px';
    await canvas.updateComplete;
    await expectNoLooks();
    canvas.style.color = 'blue';
    await expectFollows(canvas, () => (canvas.style.marginTop = '0'), BLUE);

    canvas.firstChild.fill = [1, 0, 0];
    await canvas.updateComplete;
    await expectNoLooks();
  });
});

describe("a label's font", () => {
  const pixelsOf = async (canvas) => (await canvas.toImageData()).data.join();
  const label = (attributes: string) => `<text-label y="50" ${attributes}>Hg</text-label>`;
  const SIZE = 'width="96" height="64"';
  const AROUND =
    'font: italic 400 20px/30px serif; --size: 1.5em; --face: monospace; --all: bold 2em serif';

  for (const font of [
    '2.5em sans-serif',
    '2rem serif',
    'bold 150% serif',
    'larger serif',
    'x-large serif',
    'bolder 30px serif',
    '4vw serif',
    '3ex serif',
    '3ch serif',
    '1lh serif',
    '24pt serif',
    'small-caps 2em/3 serif',
    'calc(1em + 12px) serif',
    'var(--size) var(--face)',
    'var(--all)',
    'inherit',
  ])
    it(`reads ${font} as CSS does`, async () => {
      const holder = page(
        `<div style="${AROUND}"><span style="font: ${font}"></span>${canvasMarkup(label(`font="${font}"`), SIZE)}</div>`,
      );
      const { fontStyle, fontVariantCaps, fontWeight, fontSize, fontFamily } = getComputedStyle(
        holder.querySelector('span')!,
      );
      const plain = `${fontStyle} ${fontVariantCaps} ${fontWeight} ${fontSize} ${fontFamily}`;
      const canvas = holder.querySelector('shader-canvas')!;
      const same =
        (await pixelsOf(canvas)) === (await pixelsOf(await mount(label(`font="${plain}"`), SIZE)));
      expect(same, plain).to.equal(true);
      expect(canvas.diagnostics).to.deep.equal([]);
    });

  it('follows the font size of its element, in font and in font-size', async () => {
    const expected = await pixelsOf(await mount(label('font="40px serif"'), SIZE));
    for (const attributes of ['font="2em serif"', 'font="var(--face)" font-size="200%"']) {
      const canvas = await mount(label(attributes), `${SIZE} style="--face: serif"`);
      await frames(3);
      let drawn = false;
      canvas.addEventListener('frame', () => (drawn = true));
      canvas.firstChild.style.fontSize = '20px';
      await until(() => drawn);
      expect((await pixelsOf(canvas)) === expected, attributes).to.equal(true);
    }
  });

  it('explains what is no font or no size', async () => {
    await expectDiagnostic(await mount(label('font="2em var(--face)"')), 'bad-value', '--face');
    await expectDiagnostic(await mount(label('font="2em"')), 'bad-value', 'bold 16px serif');
    await expectDiagnostic(await mount(label('font-size="big"')), 'bad-value', 'font size');
  });
});
