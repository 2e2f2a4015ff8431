import { expect } from 'chai';
import { serve } from '../../../test/runner/commands.js';
import {
  BLUE,
  canvasMarkup,
  codes,
  expectClean,
  expectDiagnostic,
  expectPixel,
  glsl,
  GREEN,
  page,
  pass,
  RED,
  until,
} from '../../../test/support/scene.js';

const define = (name: string, template: string) =>
  `<shader-module name="${name}"><template>${template}</template></shader-module>`;
const clear = (color: string) => `<clear-buffers color="${color}"></clear-buffers>`;
const FILL = define('x-fill', clear('attr(color, red)'));
const MODULES = 'tag:shader-module';

/** The folder that holds each key. */
const PARTS = {
  [MODULES]: 'features/modules',
  'tag:import-module': 'features/modules',
  'standalone:shader-module': 'features/modules',
  'standalone:import-module': 'features/modules',
  'tag:scissor-rect': 'core/state',
  'tag:render-targets': 'core/targets',
  'tag:sdf-shape': 'features/shapes',
  'tag:lost-tag': 'features/lost',
  'controller:picking': 'features/picking',
  'function:later': 'core/state',
};

/** Runs in the frame. The keys that are asked for before any of them arrives count as one trip. */
const script = (parts: object) => `
  import '/elements/base.ts';
  import '/elements/core/explanations/index.ts';
  import '/elements/core/includes/index.ts';
  import '/elements/core/explanations/index.ts';
  import { setPartLoader } from '/src/extensions/parts.ts';
  const parts = ${JSON.stringify(parts)};
  let trip;
  window.trips = [];
  setPartLoader({
    keys: new Set(Object.keys(parts)),
    async load(key) {
      if (!trip) trips.push((trip = []));
      trip.push(key);
      try {
        await import('/elements/' + parts[key] + '/index.ts');
      } finally {
        trip = undefined;
      }
    },
  });`;

/** A page of its own that has only the base, and fetches the rest as the auto script does. */
async function open(markup: string, parts: object = PARTS) {
  const src = await serve(`<script type="module">${script(parts)}</script><body>`);
  const frame = page(`<iframe src="${src}"></iframe>`).firstChild as HTMLIFrameElement;
  await new Promise((resolve) => (frame.onload = resolve));
  const { body } = frame.contentDocument!;
  const heard: string[] = [];
  body.addEventListener('diagnostic', (event: any) => heard.push(event.detail.code));
  body.innerHTML = markup;
  const canvas: any = body.querySelector('shader-canvas');
  await canvas?.updateComplete;
  return { body, canvas, heard, trips: (frame.contentWindow as any).trips as string[][] };
}

describe('modules, where parts are fetched on demand', function () {
  this.timeout(60_000);

  it('are fetched for an unknown tag if one is defined outside the canvas', async () => {
    const { canvas, heard, trips } = await open(canvasMarkup('<x-fill></x-fill>') + FILL);
    await expectClean(canvas, RED);
    expect([heard, trips]).to.deep.equal([[], [[MODULES]]]);
  });

  it('are not fetched until a definition appears', async () => {
    const { body, canvas, trips } = await open(canvasMarkup(clear('red') + '<x-fill></x-fill>'));
    canvas.lastChild.color = 'blue';
    body.insertAdjacentHTML('beforeend', '<p>Some <b>other</b> edit</p>');
    await expectDiagnostic(canvas, 'unknown-tag');
    expect(trips).to.deep.equal([]);
    body.insertAdjacentHTML('beforeend', `<section>${FILL}</section>`);
    await until(() => !canvas.diagnostics.length);
    await expectClean(canvas, BLUE);
  });

  it('are not fetched for a canvas that lacks nothing', async () => {
    const { canvas, heard, trips } = await open(FILL + canvasMarkup(clear('lime')));
    await expectClean(canvas, GREEN);
    expect(trips).to.deep.equal([]);
    canvas.insertAdjacentHTML('beforeend', '<x-fill></x-fill>');
    await expectClean(canvas, RED);
    expect(heard).to.deep.equal([]);
  });

  it('are found in a shadow root around the canvas, also after a move', async () => {
    const { body, canvas, trips } = await open(`<div></div>${canvasMarkup('<x-fill></x-fill>')}`);
    const outer = body.firstElementChild!.attachShadow({ mode: 'open' });
    outer.innerHTML = `<div></div>${FILL}`;
    await canvas.updateComplete;
    expect(trips).to.deep.equal([]);
    outer.firstElementChild!.attachShadow({ mode: 'open' }).append(canvas);
    await expectClean(canvas, RED);
  });

  it("fetch all that an imported template needs in one trip, with its modules'", async () => {
    const src = await serve(
      define('x-outer', `<scissor-rect x="4"></scissor-rect><x-inner></x-inner>${clear('blue')}`) +
        define('x-inner', '<render-targets hidden pickable></render-targets>'),
    );
    const { canvas, heard, trips } = await open(
      `<import-module src="${src}"></import-module>${canvasMarkup(clear('red') + '<x-outer></x-outer>')}`,
    );
    await expectClean(canvas, RED, 1, 4);
    await expectClean(canvas, BLUE, 6, 4);
    expect(heard).to.deep.equal([]);
    expect(trips).to.deep.equal([
      ['tag:import-module'],
      ['tag:scissor-rect', 'tag:render-targets', 'controller:picking'],
    ]);
  });

  it('hold the frame while a tag that was added to a template is on its way', async () => {
    const { body, canvas, heard } = await open(FILL + canvasMarkup('<x-fill></x-fill>'));
    body.querySelector('template')!.innerHTML = `<scissor-rect></scissor-rect>${clear('blue')}`;
    canvas.draw();
    await expectClean(canvas, BLUE);
    expect(heard).to.deep.equal([]);
  });

  it('explain a tag in a template that does not arrive, and draw the rest', async () => {
    const { canvas } = await open(
      define('x-a', `<lost-tag></lost-tag>${clear('red')}`) + canvasMarkup('<x-a></x-a>'),
    );
    await expectDiagnostic(canvas, 'load-failed', '<lost-tag> of the module x-a');
    await expectPixel(canvas, RED);
  });

  it('explain that they did not arrive themselves', async () => {
    const parts = { ...PARTS, [MODULES]: 'features/lost' };
    const { canvas } = await open(FILL + canvasMarkup(clear('lime') + '<x-fill></x-fill>'), parts);
    await expectDiagnostic(canvas, 'load-failed');
    await expectPixel(canvas, GREEN);
  });

  it('may not take the name of a tag that could be fetched', async () => {
    const { canvas, trips } = await open(canvasMarkup(define('sdf-shape', '') + clear('red')));
    expect([codes(canvas), trips]).to.deep.equal([['name-clash'], [[MODULES]]]);
  });

  for (const isLate of [false, true]) {
    it(`offer the snippets of an import that comes ${isLate ? 'later' : 'at once'}`, async () => {
      const snippet = glsl('const vec4 BLUE = vec4(0, 0, 1, 1);').replace('>', ' id="blue">');
      const imports = `<import-module src="${await serve(snippet)}"></import-module>`;
      const scene = canvasMarkup(pass('BLUE', '#include "#blue"'));
      const { body, canvas, heard } = await open(isLate ? scene : scene + imports);
      if (isLate) body.insertAdjacentHTML('beforeend', imports);
      await expectClean(canvas, BLUE);
      expect(heard).to.have.length(+isLate);
    });
  }
});

describe('a tag that is on its way', function () {
  this.timeout(60_000);

  it('has what its attributes need fetched in the same trip', async () => {
    const { trips } = await open(
      canvasMarkup('<render-targets hidden pickable note="later(a)"></render-targets>'),
    );
    expect(trips[0]).to.deep.equal(['tag:render-targets', 'controller:picking', 'function:later']);
  });

  it('has what the tags beside it need fetched too, unless that is turned off', async () => {
    const scene = (value) =>
      canvasMarkup(
        `<scissor-rect></scissor-rect><clear-buffers pickable="${value}"></clear-buffers>`,
      );
    expect((await open(scene(''))).trips).to.deep.equal([
      ['tag:scissor-rect', 'controller:picking'],
    ]);
    expect((await open(scene('false'))).trips).to.deep.equal([['tag:scissor-rect']]);
  });
});
