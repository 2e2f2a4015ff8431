import { expect } from 'chai';
import {
  BLUE,
  canvasMarkup,
  expectClean,
  expectDiagnostic,
  GREEN,
  mount,
  page,
  RED,
  frames,
  until,
} from '../../test/support/scene.js';

const reader = (id: string) => `<clear-buffers color="input(${id})"></clear-buffers>`;
const radio = (name: string, value: string, more = '') =>
  `<input type="radio" name="${name}" value="${value}" ${more}>`;
const group = (name: string, chosen = 'red') =>
  radio(name, 'white') + radio(name, chosen, 'checked');
const times = (count: number, make: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => make(i)).join('');

/** How many elements the page is made to look at: all those under each search, and one for each other question. */
async function countWork(act: () => Promise<void>): Promise<number> {
  let work = 0;
  const restore: (() => void)[] = [];
  const count = (prototype, method: string, cost: (node) => number) => {
    const real = prototype[method];
    prototype[method] = function (...args) {
      work += cost(this);
      return real.apply(this, args);
    };
    restore.push(() => (prototype[method] = real));
  };
  for (const { prototype } of [Document, Element])
    for (const method of ['querySelector', 'querySelectorAll'])
      count(prototype, method, (node) => node.getElementsByTagName('*').length + 1);
  count(Node.prototype, 'contains', () => 1);
  await act().finally(() => restore.forEach((undo) => undo()));
  return work;
}

/** Pages that grow with `n`. */
const PAGES: Record<string, (n: number) => string> = {
  'radio groups': (n) =>
    times(n, (i) => group(`g${i}`)) + canvasMarkup(times(n, (i) => reader(`g${i}`))),
  'radio groups that two canvases read': (n) =>
    times(n, (i) => group(`g${i}`)) + canvasMarkup(times(n, (i) => reader(`g${i}`))).repeat(2),
  ids: (n) =>
    times(n, (i) => `<output id="c${i}">red</output>`) +
    canvasMarkup(times(n, (i) => reader(`c${i}`))),
  'misspelt ids': (n) =>
    times(n, (i) => `<input id="colour${i}">`) + canvasMarkup(times(n, (i) => reader(`color${i}`))),
  'pasted canvases': (n) => `<input id="c" value="red">${canvasMarkup(reader('c'))}`.repeat(n),
  'pasted forms': (n) => `<form>${group('c')}</form>${canvasMarkup(reader('c'))}`.repeat(n),
};

describe('input() on a large page', () => {
  for (const [name, markup] of Object.entries(PAGES))
    it(`searches no more than in step with the number of ${name}`, async () => {
      const workFor = (n: number) =>
        countWork(async () => {
          const holder = page(`<div hidden>${markup(n)}</div>`);
          const canvases: any[] = [...holder.getElementsByTagName('shader-canvas')];
          // This reads the page as a frame does, and needs no context.
          const readAll = () =>
            canvases.forEach((canvas) => canvas[Symbol.for('shader-elements.driver')].sync());
          await Promise.resolve();
          readAll();
          for (const output of holder.getElementsByTagName('output')) output.value = 'blue';
          holder.append(Object.assign(document.createElement('p'), { id: 'new' }));
          readAll();
          holder.remove();
        });
      expect((await workFor(400)) / (await workFor(100))).to.be.below(6);
    });

  it('gives each of many pasted copies its own group', async () => {
    const colors = ['red', 'lime', 'blue'];
    const other = canvasMarkup('<clear-buffers color="black"></clear-buffers>');
    const many = times(20, (i) => reader(`unused${i}`).replace('>', ' hidden>'));
    const holder = page(
      colors
        .map(
          (color) => `<form>${group('c', color)}</form>${canvasMarkup(many + reader('c'))}${other}`,
        )
        .join('') + times(20, (i) => `<input id="unused${i}" value="red">`),
    );
    const canvases = holder.querySelectorAll('shader-canvas');
    for (const [i, color] of [RED, GREEN, BLUE].entries())
      await expectClean(canvases[2 * i], color);
  });
});

describe('input() of a control that a script sets', () => {
  it('is drawn with no event to tell of it', async () => {
    const canvas = await mount(reader('c'), '', '<input id="c" value="red">');
    await frames(3);
    let drawn = false;
    canvas.addEventListener('frame', () => (drawn = true));
    canvas.nextSibling.value = 'blue';
    await until(() => drawn);
    await expectClean(canvas, BLUE);
  });
});

describe('input() of radio buttons', () => {
  it('follows buttons that come, go and are renamed', async () => {
    const canvas = await mount(reader('c'), '', group('c'));
    await expectClean(canvas, RED);
    const holder = canvas.parentNode;
    holder.insertAdjacentHTML(
      'beforeend',
      radio('c', 'blue', 'checked') + radio('d', 'lime', 'checked'),
    );
    await expectClean(canvas, BLUE);
    holder.lastChild.name = 'c';
    await expectClean(canvas, GREEN);
    for (const input of holder.querySelectorAll('input')) input.name = 'e';
    await expectDiagnostic(canvas, 'unknown-id', '"c"');
  });

  it('keeps to the buttons of one form, wherever they stand', async () => {
    const holder = page(
      `<form>${group('c', 'blue')}</form><p>${group('c')}${canvasMarkup(reader('c'))}</p>` +
        `<form id="far"></form><p>${radio('c', 'lime', 'form="far" checked')}${canvasMarkup(reader('c'))}</p>`,
    );
    const [formless, far] = holder.querySelectorAll('shader-canvas');
    await expectClean(formless, RED);
    await expectClean(far, GREEN);
  });

  it('reads those of another document', async () => {
    const canvas = await mount(reader('c'), '', group('c'));
    const { body } = page('<iframe></iframe>').querySelector('iframe')!.contentDocument!;
    body.innerHTML = group('c', 'blue');
    body.append(canvas);
    await expectClean(canvas, BLUE);
    canvas.remove();
  });
});
