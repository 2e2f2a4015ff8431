import assert from 'node:assert/strict';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../../scripts/lib/chromium.js';
import { fromRoot } from '../../scripts/lib/paths.js';

const RED = [255, 0, 0, 255];
const GREEN = [0, 255, 0, 255];

const scene = (color = '1, 0, 0') => `<shader-canvas width="32" height="32" aria-label="Colour">
  <shader-pass>
    <script type="glsl">

      uniform float level;
      void main() {
        gl_FragColor = vec4(${color}, 1) * level;
      }
    </script>
    <uniform-value name="level" value="input(level)"></uniform-value>
  </shader-pass>
</shader-canvas>
<label>Level <input id="level" value="1" required></label>`;

const example = (markup = scene()) =>
  `<live-example label="Flat colour"><template>\n${markup.replace(/^(?=.)/gm, '    ')}\n</template></live-example>`;

const scriptAt = (path) => `<script src="${pathToFileURL(fromRoot(path))}"></script>`;
const TEACHING = scriptAt('dist/shader-elements.teaching.min.js');
const LIBRARY = scriptAt('dist/shader-elements.min.js') + TEACHING;

const colorIn = (frame) =>
  frame.$eval('shader-canvas', async (canvas) => [
    ...(await canvas.toImageData()).data.slice(0, 4),
  ]);

describe('<live-example>, from file://', { timeout: 600_000 }, () => {
  mkdirSync(fromRoot('.cache'), { recursive: true });
  const folder = mkdtempSync(fromRoot('.cache/live-'));
  const said = [];
  let browser;
  let tab;
  let widget;

  before(async () => {
    browser = await launchChromium();
    const downloadBehavior = { policy: 'allow', downloadPath: folder };
    tab = await (await browser.createBrowserContext({ downloadBehavior })).newPage();
    tab.setDefaultTimeout(120_000);
    tab.on('console', (message) => said.push(message.text()));
  });
  after(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
  });

  async function open(body, { head = LIBRARY, width = 900, height = 700 } = {}) {
    const file = join(folder, 'page.html');
    const start = '<!doctype html><html lang="en" style="color-scheme: light dark">';
    writeFileSync(file, `${start}<title>Lesson</title>${head}<main><h1>Lesson</h1>${body}</main>`);
    await tab.setViewport({ width, height });
    await tab.goto(pathToFileURL(file).href);
    widget = await tab.$('live-example');
  }

  const run = (markup) =>
    widget.evaluate(async (widget, markup) => {
      if (markup) widget.value = markup;
      await widget.run();
      return widget.diagnostics;
    }, markup);
  const value = () => widget.evaluate(({ value }) => value);
  const frame = async () => (await widget.waitForSelector('>>> iframe')).contentFrame();
  const color = async () => colorIn(await frame());
  const lines = (problems) => problems.map(({ line }) => line);

  it('shows the markup as written, and edits the scene in place', async () => {
    await open(example());
    assert.deepEqual(await run(), []);
    assert.equal(await value(), scene());
    assert.deepEqual(await color(), RED);
    const canvas = await (await frame()).$('shader-canvas');
    await run(scene('0, 1, 0'));
    assert.deepEqual(await color(), GREEN);
    assert.ok(await canvas.evaluate(({ isConnected }) => isConnected));
  });

  it('puts errors on their lines, and keeps the last picture that worked', async () => {
    await open(example());
    await run();
    const [problem] = await run(scene('0, oops, 0'));
    assert.match(problem.message, /oops/);
    assert.equal(problem.line, 7, problem.message);
    assert.match(await widget.$eval('>>> .cm-lintRange-error', (mark) => mark.textContent), /oops/);
    assert.deepEqual(await color(), RED);
    assert.deepEqual(lines(await run(scene('0, 1, 0').replace('input(level)', 'input(x)'))), [10]);
    assert.deepEqual(await color(), RED);
    assert.deepEqual(lines(await run(`<draw${scene()}`)), [1]);
    assert.deepEqual(await color(), RED);
    assert.deepEqual(lines(await run(`${scene()}\n<script>\n\nnothing();\n</script>`)), [16]);
    assert.deepEqual(await run(scene('0, 1, 0')), []);
    assert.deepEqual(await color(), GREEN);
  });

  it('completes tags, follows typing and resets, all from the keyboard', async () => {
    await open(example());
    await run();
    await tab.keyboard.press('Tab');
    await widget.$eval('>>> .cm-content', (content) => content.focus());
    for (const [typed, offered] of [
      ['<draw-ele', 'draw-elements'],
      ['ments mod', 'mode'],
      ['e="triangle-f', 'triangle-fan'],
    ]) {
      await tab.keyboard.type(typed);
      await tab.waitForFunction(
        ({ shadowRoot }, offered) =>
          [...shadowRoot.querySelectorAll('[role=option]')].some(
            ({ textContent }) => textContent === offered,
          ),
        {},
        widget,
        offered,
      );
    }
    await tab.keyboard.press('Escape');
    await tab.keyboard.down('Control');
    await tab.keyboard.press('a');
    await tab.keyboard.up('Control');
    await tab.keyboard.sendCharacter(scene('0, 1, 0'));
    while ((await color())[1] !== 255) await sleep(50);
    await tab.keyboard.press('Tab');
    await tab.keyboard.press('Enter');
    assert.equal(await value(), scene());
    await run();
    assert.deepEqual(await color(), RED);
  });

  it('keeps the markup apart from the page', async () => {
    const script = `<script>try { parent.document.title = 'Changed'; } catch ({ name }) { window.refusal = name; }</script>`;
    await open(example(`${scene()}<style>h1 { display: none }</style>${script}`));
    assert.deepEqual(await run(), []);
    assert.equal(await (await frame()).evaluate('refusal'), 'SecurityError');
    assert.equal(await tab.title(), 'Lesson');
    assert.ok(await (await tab.$('h1')).isVisible());
  });

  it('downloads the edited scene as one file that needs no other', async () => {
    await open(example());
    await run(`${scene('0, 1, 0')}<!-- <frame-stats> brings the teaching script too. -->`);
    await (await widget.$('>>> ::-p-text(Download)')).click();
    const file = join(folder, 'flat-colour.html');
    while (!existsSync(file)) await sleep(50);
    const requests = [];
    tab.on('request', (request) => requests.push(request.url()));
    await tab.goto(pathToFileURL(file).href);
    assert.deepEqual(await colorIn(tab), GREEN);
    assert.ok(await tab.evaluate(() => Boolean(customElements.get('live-example'))));
    assert.deepEqual(requests, [pathToFileURL(file).href]);
  });

  it('takes the parts of the auto script into its frame and its download', async () => {
    const square = (fill) => `<shader-canvas width="8" height="8">
      <vector-path d="M 0 0 h 8 v 8 h -8 Z" fill="${fill}"></vector-path></shader-canvas>`;
    const head = scriptAt('dist/shader-elements.auto.js') + TEACHING;
    await open(example().replace('Flat colour', 'Square'), { head });
    assert.deepEqual(await run(square('lime')), []);
    assert.deepEqual(await color(), GREEN);
    await (await widget.$('>>> ::-p-text(Download)')).click();
    const file = join(folder, 'square.html');
    while (!existsSync(file)) await sleep(50);
    await tab.goto(pathToFileURL(file).href);
    assert.deepEqual(await colorIn(tab), GREEN);
  });

  it('runs twenty that are all in view, and loses no context', async () => {
    const examples = Array.from({ length: 20 }, (_, i) => example(scene(`${i + 1}. / 255., 0, 0`)));
    const grid = 'display: grid; grid-template-columns: repeat(5, 1fr); --editor-height: 1rem';
    await open(`<div style="${grid}">${examples.join('')}</div>`, { width: 1400, height: 2000 });
    const widgets = await tab.$$('live-example');
    await tab.waitForFunction(() =>
      [...document.querySelectorAll('live-example')].every(({ shadowRoot }) =>
        shadowRoot.querySelector('.stage[style]'),
      ),
    );
    const stills = await tab.$$eval('>>> .stage > canvas', (stills) =>
      stills.map((still) => still.getContext('2d').getImageData(0, 0, 1, 1).data[0]),
    );
    assert.equal(new Set(stills).size, 12);
    assert.equal((await tab.$$('>>> iframe')).length, 8);
    for (const i of [19, 0, 5]) {
      widget = widgets[i];
      assert.deepEqual(await run(), []);
      assert.deepEqual(await color(), [i + 1, 0, 0, 255]);
    }
    assert.deepEqual(
      said.filter((text) => /too many|context.lost/i.test(text)),
      [],
    );
  });

  it('keeps its edits through a move, and leaves no listener once it is removed', async () => {
    await open(example());
    await run(scene('0, 1, 0'));
    await widget.evaluate((widget) => document.body.append(widget));
    await run();
    assert.deepEqual(await color(), GREEN);
    await (await widget.$('>>> .cm-content')).type('x');
    assert.equal((await value()).length, scene().length + 1);

    await widget.evaluate((widget) => widget.remove());
    const devTools = await tab.createCDPSession();
    const { result } = await devTools.send('Runtime.evaluate', { expression: 'window' });
    const { listeners } = await devTools.send('DOMDebugger.getEventListeners', {
      objectId: result.objectId,
    });
    assert.deepEqual(
      listeners.map(({ type }) => type),
      [],
    );
  });

  it('says why when it cannot run', async () => {
    await open(example(), { head: TEACHING });
    assert.match((await run())[0].message, /shader-elements\.min\.js/);
    await open('<live-example></live-example>');
    assert.match((await run())[0].message, /<template>/);
  });

  it('fits a phone and passes axe-core, in light and dark, with errors showing', async () => {
    const head = LIBRARY + scriptAt('node_modules/axe-core/axe.min.js');
    await open(example(), { head, width: 360 });
    await run(scene('oops'));
    for (const value of ['light', 'dark']) {
      await tab.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
      const { violations } = await tab.evaluate(`axe.run('live-example', { iframes: false })`);
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
    }
    assert.ok(await tab.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  });
});
