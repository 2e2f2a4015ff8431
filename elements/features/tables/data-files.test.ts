import { expect } from 'chai';
import { serve } from '../../../test/runner/commands.js';
import {
  canvasMarkup,
  CLEAR,
  draw,
  expectClean,
  expectDiagnostic,
  flat,
  GREEN,
  messages,
  mount,
  page,
  program,
  RED,
  tinted,
  uniform,
  until,
} from '../../../test/support/scene.js';

const TRIANGLE = 'name,x,y,paint\na,-1,-1,red\nb,3,-1,#f00\nc,-1,3,"rgb(255, 0, 0)"\n';
const buffer = (attributes: string, text = '') =>
  `<vertex-buffer ${attributes}>${text}</vertex-buffer>`;
const triangle = (attributes: string, text = '') =>
  flat(buffer(`name="position" ${attributes}`, text) + tinted('red'));
const dataUrl = (text: string, type = 'text/csv') => `data:${type},${encodeURIComponent(text)}`;
const base64 = (array) => btoa(String.fromCharCode(...new Uint8Array(array.buffer)));
const fetchesOf = (url: string) => performance.getEntriesByName(location.origin + url).length;

/** The position takes a vec4, so the number of columns has to decide its size. */
const painted = (src: string) =>
  program(
    'in vec4 position; in vec3 paint; out vec3 v; void main() { v = paint; gl_Position = position; }',
    'in vec3 v; out vec4 color; void main() { color = vec4(v, 1); }',
    buffer(`name="position" src="${src}" columns="x y"`) +
      buffer(`name="paint" src="${src}" columns="paint"`) +
      draw(),
  );

describe('data files', () => {
  it('fetches a file once for all of its buffers and canvases', async () => {
    const url = await serve(TRIANGLE);
    performance.clearResourceTimings();
    for (const canvas of [await mount(painted(url)), await mount(painted(url))])
      await expectClean(canvas, RED);
    await until(() => fetchesOf(url));
    expect(fetchesOf(url)).to.equal(1);
  });

  it('reads a data: URL, its own text, and records given as data', async () => {
    await expectClean(await mount(painted(dataUrl(TRIANGLE))), RED);
    const canvas = await mount(triangle('columns="x y"', TRIANGLE));
    await expectClean(canvas, RED);
    canvas.querySelector('vertex-buffer').data = [0, 1, 2].map((i) => ({ x: i + 5, y: i % 2 }));
    await expectClean(canvas, CLEAR);
  });

  it('follows an element, and edits of the columns', async () => {
    const beside = `<script type="text/csv" id="table">${TRIANGLE}</script>`;
    const canvas = await mount(painted('#table'), '', beside);
    await expectClean(canvas, RED);
    document.getElementById('table')!.textContent =
      'x;y;far;paint\n-1;-1;2;lime\n3;-1;2;lime\n-1;3;2;lime';
    await expectClean(canvas, GREEN);
    canvas.querySelector('vertex-buffer').columns = 'x y far';
    await expectClean(canvas, CLEAR);
  });

  it('reads JSON, with indices from the same file', async () => {
    const src = dataUrl('{"points":[-1,-1,3,-1,9,9,-1,3],"faces":[[0,1,3]]}', 'application/json');
    const canvas = await mount(
      flat(
        `${buffer(`name="position" src="${src}" columns="points"`)}${uniform('tint', 'red')}
        <index-buffer src="${src}" columns="faces"></index-buffer><draw-elements></draw-elements>`,
      ),
    );
    await expectClean(canvas, RED, 0, 0);
  });

  it('reads raw binary of its type, and keeps each buffer its own copy', async () => {
    const bytes = base64(new Int16Array([-1, -1, 3, -1, -1, 3]));
    const src = `data:application/octet-stream;base64,${bytes}`;
    const canvas = await mount(
      buffer(`id="other" src="${src}" type="short"`) + triangle(`src="${src}" type="short"`),
    );
    const [other, position] = canvas.querySelectorAll('vertex-buffer');
    other.write(0, [7]);
    expect(await position.read()).to.deep.equal(new Int16Array([-1, -1, 3, -1, -1, 3]));
    await expectClean(canvas, RED);
    position.type = 'half-float';
    position.src = `${src}AA==`;
    await expectDiagnostic(canvas, 'bad-file', 'multiple of 2 bytes', '13 bytes');
  });

  it('reads Base64 from an element, and asks for the type of binary indices', async () => {
    const beside = `<script type="application/octet-stream" id="bytes">${base64(new Uint16Array([0, 1, 2]))}</script>`;
    const canvas = await mount(
      flat(
        `${buffer('name="position"', '-1 -1 3 -1 -1 3')}${uniform('tint', 'red')}
        <index-buffer src="#bytes"></index-buffer><draw-elements></draw-elements>`,
      ),
      '',
      beside,
    );
    await expectDiagnostic(canvas, 'missing-value', 'type="uint16"');
    canvas.querySelector('index-buffer').type = 'uint16';
    await expectClean(canvas, RED);
  });

  it('names the file, row and column of a bad cell, until it is mended', async () => {
    const url = await serve(TRIANGLE.replace('b,3,-1', 'b,3,'));
    const canvas = await mount(triangle(`src="${url}" columns="x y"`));
    await expectDiagnostic(canvas, 'bad-file', `in ${url}, row 3, column 3 ("y")`, 'missing="0"');
    canvas.querySelector('vertex-buffer').missing = -1;
    await expectClean(canvas, RED);
  });

  it('asks for the encoding of a file that is not UTF-8', async () => {
    const src = `data:text/csv;base64,${btoa('town,x,H\xf6he\nK\xf6ln,-1,-1\nb,3,-1\nc,-1,3')}`;
    const canvas = await mount(triangle(`src="${src}" columns="x H\xf6he"`));
    await expectDiagnostic(canvas, 'bad-file', 'not UTF-8', 'encoding="windows-1252"');
    const holder = canvas.querySelector('vertex-buffer');
    holder.setAttribute('encoding', 'windows-1252');
    await expectClean(canvas, RED);
    expect(holder.row(0).town).to.equal('K\xf6ln');
  });

  it('explains a missing file', async () => {
    const url = await serve('', { status: 404 });
    await expectDiagnostic(
      await mount(triangle(`src="${url}" columns="x y"`)),
      'load-failed',
      '404',
    );
  });

  it('refuses a file that is too large before it has arrived', async () => {
    const url = await serve(['x', 'y'], { gap: 2000, headers: { 'content-length': '600000000' } });
    await expectDiagnostic(await mount(triangle(`src="${url}"`)), 'limit', '500000000 bytes');
  });

  it('fires progress events and shows a bar while a file is slow', async () => {
    const headers = { 'content-length': `${TRIANGLE.length}` };
    const url = await serve([TRIANGLE.slice(0, 20), TRIANGLE.slice(20)], { gap: 1200, headers });
    const canvas: any = page(canvasMarkup(triangle(`src="${url}" columns="x y"`))).firstChild;
    const events: ProgressEvent[] = [];
    canvas.addEventListener('progress', (event) => events.push(event));
    const shown: Element[] = [];
    new MutationObserver((records) =>
      records.forEach(({ addedNodes }) => shown.push(...(addedNodes as any))),
    ).observe(canvas.shadowRoot, { childList: true });
    await expectClean(canvas, RED);
    expect(shown.some((node) => node.querySelector('progress'))).to.equal(true);
    expect(canvas.shadowRoot.querySelector('progress')).to.equal(null);
    const { loaded, total, lengthComputable, target } = events.at(-1)!;
    expect([loaded, total, lengthComputable]).to.deep.equal([
      TRIANGLE.length,
      TRIANGLE.length,
      true,
    ]);
    expect(target).to.equal(canvas.querySelector('vertex-buffer'));
  });

  it('keeps the later of two files, and a shared one for whoever still wants it', async () => {
    const slow = await serve([TRIANGLE.slice(0, 20), TRIANGLE.slice(20)], { gap: 300 });
    const scene = canvasMarkup(triangle(`src="${slow}" columns="x y"`));
    const [leaving, staying]: any = page(scene + scene).children;
    for (const canvas of [leaving, staying]) canvas.draw();
    leaving.querySelector('vertex-buffer').src = dataUrl('x,y\n5,5\n6,5\n5,6');
    await expectClean(staying, RED);
    await expectClean(leaving, CLEAR);
    expect(messages(leaving)).to.equal('');
  });
});
