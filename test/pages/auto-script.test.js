/* global ShaderElements */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { afterEach, describe, it } from 'node:test';
import { sizedPages } from '../../scripts/build/sized-pages.js';
import { fromRoot } from '../../scripts/lib/paths.js';
import { site } from './site.js';

const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];

const script = (name, more = '') =>
  `<script src="dist/shader-elements.${name}.js" ${more}></script>`;
const AUTO = script('auto');
const canvas = (content = '') =>
  `<shader-canvas width="8" height="8"><clear-buffers color="red"></clear-buffers>${content}</shader-canvas>`;
const SQUARE = '<vector-path d="M 0 0 h 8 v 8 h -8 Z" fill="blue"></vector-path>';
const pass = (color, declarations, children = '') =>
  `<shader-pass><script type="glsl">${declarations} out vec4 color;
    void main() { color = ${color}; }</script>${children}</shader-pass>`;

describe('the auto script', { timeout: 600_000 }, () => {
  const web = site();
  afterEach(() => assert.deepEqual(web.uncaught, []));

  const outcome = () =>
    web.tab.$eval('shader-canvas', async (canvas) => {
      await canvas.updateComplete;
      const pixel = [...(await canvas.toImageData()).data.slice(0, 4)];
      return { pixel, said: canvas.diagnostics.map(({ code, message }) => `${code} ${message}`) };
    });
  const assertShows = async (pixel) => assert.deepEqual(await outcome(), { pixel, said: [] });
  const append = (html) =>
    web.tab.$eval('shader-canvas', (it, html) => it.insertAdjacentHTML('beforeend', html), html);
  const fetched = (part) => web.scripts.includes(`parts/${part}.js`);

  const counted = JSON.parse(readFileSync(fromRoot('.cache/sized-pages.json'), 'utf8'));
  sizedPages.forEach(({ name, markup }, index) => {
    it(`fetches just what the build counts: ${name}`, async () => {
      await web.open(AUTO + markup);
      assert.deepEqual((await outcome()).said, []);
      await web.tab.waitForNetworkIdle({ idleTime: 100 });
      assert.deepEqual(web.scripts.toSorted(), counted[index].files.toSorted());
    });
  });

  for (const when of ['from the start', 'later'])
    it(`shows a readout that is in a page with no canvas ${when}`, async () => {
      const readout = '<p><value-output value="calc(6 * 7)"></value-output></p>';
      await web.open(`${AUTO}<p>Words</p>${when === 'later' ? '' : readout}`);
      if (when === 'later') {
        assert.deepEqual(web.scripts, ['shader-elements.auto.js']);
        await web.tab.$eval('p', (it, html) => it.insertAdjacentHTML('afterend', html), readout);
      }
      await web.tab.waitForFunction(() => document.body.textContent.includes('42'));
    });

  it('repeats the rows of a table without the part for modules', async () => {
    const square = SQUARE.replace('blue', 'calc(i.hue)');
    const list = `<for-each src="data:text/csv,at,hue%0A1,blue"><template>${square}</template></for-each>`;
    await web.open(AUTO + canvas(list));
    await assertShows(BLUE);
    assert.equal(fetched('modules'), false);
  });

  it("asks for all of a tag's parts before any has come", async () => {
    const index = sizedPages.findIndex(({ name }) => name === 'Paths');
    let release;
    const allAsked = new Promise((resolve) => (release = resolve));
    await web.open(AUTO + canvas(SQUARE), {
      serve(name, code) {
        if (web.scripts.length === counted[index].files.length) release();
        return name.startsWith('parts/') ? allAsked.then(() => code) : code;
      },
    });
    await assertShows(BLUE);
  });

  for (const [what, html] of Object.entries({
    'a tag': SQUARE,
    'a uniform': pass('vec4(u_mouseDown, 0, 1, 1)', 'uniform float u_mouseDown;'),
    'a value function': `<camera-2d id="eye"></camera-2d>${pass(
      'vec4(0, 0, seen[3][3], 1)',
      'uniform mat4 seen;',
      '<uniform-value name="seen" value="camera(eye)"></uniform-value>',
    )}`,
    'a file type': `<shader-program>
      <vertex-shader>in vec2 p; void main() { gl_Position = vec4(p, 0, 1); }</vertex-shader>
      <fragment-shader>out vec4 c; void main() { c = vec4(0, 0, 1, 1); }</fragment-shader>
      <vertex-buffer name="p" src="data:text/csv,x,y%0A-1,-1%0A9,-1%0A-1,9" columns="x y"></vertex-buffer>
      <draw-arrays></draw-arrays></shader-program>`,
    'a colour from CSS': '<clear-buffers style="--ink: blue" color="var(--ink)"></clear-buffers>',
    'an older GLSL': '<shader-pass>void main() { gl_FragColor = vec4(0, 0, 1, 1); }</shader-pass>',
  })) {
    it(`fetches the part for ${what} that comes later`, async () => {
      await web.open(AUTO + canvas());
      await assertShows(RED);
      assert.deepEqual(web.scripts, ['shader-elements.auto.js']);
      await append(html);
      await assertShows(BLUE);
      assert.ok(web.scripts.length > 1);
    });
  }

  for (const [what, html] of Object.entries({
    'a compile log': pass('colr', ''),
    'a misspelt attribute': '<clear-buffers colr="blue"></clear-buffers>',
    'a misspelt tag': '<draw-arays></draw-arays>',
    'a misspelt keyword': '<draw-group sort="nnoe"></draw-group>',
    'a misspelt uniform': pass(
      'tint',
      'uniform vec4 tint;',
      '<uniform-value name="tnit" value="red"></uniform-value>',
    ),
    'a count that is found missing in the frame': `<shader-program>
      <vertex-shader>void main() { gl_Position = vec4(0); }</vertex-shader>
      <fragment-shader>out vec4 c; void main() { c = vec4(1); }</fragment-shader>
      <draw-arrays></draw-arrays></shader-program>`,
  })) {
    it(`explains ${what} as the whole script does`, async () => {
      await web.open(script('min') + canvas(html));
      const expected = await outcome();
      assert.ok(expected.said.length);
      await web.open(AUTO + canvas(html));
      assert.deepEqual(await outcome(), expected);
      assert.ok(fetched('explanations'));
    });
  }

  for (const [part, html] of Object.entries({
    'compound-uniforms': pass(
      'inks[1]',
      'uniform vec4 inks[2];',
      '<uniform-value name="inks[1]" value="blue"></uniform-value>',
    ),
    shadertoy:
      '<shader-pass>void mainImage(out vec4 c, vec2 p) { c = vec4(0, 0, iSampleRate, 1); }</shader-pass>',
    'text-files':
      '<shader-pass src="data:,out vec4 c; void main() { c = vec4(0, 0, 1, 1); }"></shader-pass>',
    namesakes:
      '<input type="radio" name="ink" value="blue" checked><clear-buffers color="input(ink)"></clear-buffers>',
  })) {
    it(`fetches ${part} for the page that needs it`, async () => {
      await web.open(AUTO + canvas(html));
      await assertShows(BLUE);
      // A very small part shares another's file.
      assert.ok(fetched(part === 'namesakes' ? 'indices' : part));
    });
  }

  it('says so if the explanations do not come, and draws the rest', async () => {
    await web.open(AUTO + canvas('<draw-arrays></draw-arrays>'), {
      serve: (name, code) => (name.startsWith('parts/') ? '' : code),
    });
    const { pixel, said } = await outcome();
    assert.deepEqual(pixel, RED);
    assert.match(said.join(), /load-failed .*parts\/explanations\.js.*no-program/);
  });

  it('fetches the part for the pointer, and follows it', async () => {
    await web.open(AUTO + canvas(pass('vec4(0, 0, u_mouseDown, 1)', 'uniform float u_mouseDown;')));
    await assertShows([0, 0, 0, 255]);
    await (await web.tab.$('shader-canvas')).hover();
    await web.tab.mouse.down();
    await assertShows(BLUE);
    await web.tab.mouse.up();
  });

  it('fetches the part for an attribute that comes later', async () => {
    await web.open(AUTO + canvas(SQUARE));
    await assertShows(BLUE);
    assert.ok(!fetched('picking'));
    const picked = await web.tab.$eval('shader-canvas', async (canvas) => {
      canvas.lastElementChild.setAttribute('pickable', '');
      await canvas.updateComplete;
      return (await canvas.pick(4, 4)).element.localName;
    });
    assert.equal(picked, 'vector-path');
  });

  it('keeps the properties that a tag is given before its part comes', async () => {
    await web.open(AUTO + canvas());
    await web.tab.$eval('shader-canvas', (canvas) => {
      const path = Object.assign(document.createElement('vector-path'), {
        d: 'M 0 0 H 99 V 99 H 0',
      });
      canvas.appendChild(path).fill = 'blue';
    });
    await assertShows(BLUE);
  });

  it('draws a canvas that was in the page before it', async () => {
    await web.open(canvas(SQUARE) + script('auto', 'defer'));
    await assertShows(BLUE);
  });

  for (const name of ['auto', 'min', 'core.min']) {
    it(`has load() for tags, features and the extension API, as in ${name}.js`, async () => {
      await web.open(script(name) + canvas());
      const found = await web.tab.evaluate(async () => {
        await ShaderElements.load('texture-2d', 'state');
        const api = await ShaderElements.load('extend');
        api.register({ valueFunctions: { ink: () => 'blue' } });
        return {
          areDefined: ['texture-2d', 'cull-face'].every((tag) => customElements.get(tag)),
          isExtend: api === ShaderElements.extend,
          refusal: await ShaderElements.load('vector-pth').catch(({ message }) => message),
        };
      });
      const refusal = 'This script has no tag or feature "vector-pth" to load.';
      assert.deepEqual(found, { areDefined: true, isExtend: true, refusal });
      await append('<clear-buffers color="ink()"></clear-buffers>');
      await assertShows(BLUE);
    });
  }

  for (const [first, second] of [
    ['auto', 'auto'],
    ['auto', 'min'],
    ['auto', 'core.min'],
    ['min', 'auto'],
  ]) {
    it(`is not harmed when ${second}.js follows ${first}.js`, async () => {
      await web.open(script(first) + script(second) + canvas());
      await web.tab.evaluate(() => ShaderElements.load('vector-path'));
      await append(SQUARE);
      await assertShows(BLUE);
    });
  }

  it('gives <circle-evolution> the parts for its GPU engine', async () => {
    await web.open(`${AUTO}<script src="dist/circle-evolution.min.js"></script>
      <circle-evolution engine="gpu" circles="4" resolution="16" paused></circle-evolution>`);
    const { before, after } = await web.tab.$eval('circle-evolution', async (evolution) => {
      const context = document.createElement('canvas').getContext('2d');
      context.fillRect(0, 0, 300, 150);
      context.fillStyle = 'white';
      context.fillRect(100, 50, 100, 50);
      evolution.src = context.canvas.toDataURL();
      await evolution.updateComplete;
      const before = evolution.error;
      await evolution.evolve(2000);
      return { before, after: evolution.error };
    });
    assert.ok(after < before, `${after} is not below ${before}`);
    assert.ok(fetched('targets'));
  });

  it('needs only its own nonce from a strict content policy', async () => {
    await web.open(script('auto', 'nonce="abc"') + canvas(SQUARE), {
      policy: "default-src 'none'; script-src 'nonce-abc'",
    });
    await assertShows(BLUE);
  });

  const STRICT = "default-src 'none'; script-src 'nonce-abc'; require-trusted-types-for 'script'";

  it('works out values under a strict content policy', async () => {
    const scene = `<named-value id="ink" value="calc(mix('red', 'blue', t))"></named-value>
      <clear-buffers color="input(ink)"></clear-buffers>`;
    await web.open(`${script('auto', 'nonce="abc"')}${canvas(scene)}<input id="t" value="1">`, {
      policy: STRICT,
    });
    await assertShows(BLUE);
  });

  it('shows a readout in a page with no canvas, under that policy', async () => {
    const readout = '<value-output value="calc(mat2(t))"></value-output>';
    await web.open(`${script('auto', 'nonce="abc"')}<input id="t" value="2">${readout}`, {
      policy: STRICT,
    });
    const table = await web.tab.waitForSelector('value-output table');
    const shown = await table.evaluate((it) => [it.textContent, getComputedStyle(it).display]);
    assert.deepEqual(shown, ['2002', 'inline-table']);
  });

  it('shows a readout that comes later', async () => {
    await web.open(AUTO + canvas());
    await assertShows(RED);
    await web.tab.evaluate(() =>
      document.body.insertAdjacentHTML(
        'beforeend',
        '<value-output value="calc(1 + 1)"></value-output>',
      ),
    );
    await web.tab.waitForFunction(() => document.querySelector('value-output').textContent === '2');
  });

  async function assertFailed(reason) {
    const { pixel, said } = await outcome();
    assert.deepEqual(pixel, RED);
    assert.equal(said.length, 1);
    assert.match(
      said[0],
      /^load-failed <vector-path>: could not load http:.*\/dist\/parts\/.*\.js/,
    );
    assert.match(said[0], reason);
  }
  const forPaths = (change) => (name, code) => (name === 'parts/paths.js' ? change(code) : code);

  it('names a part that is missing, draws the rest, and can be asked again', async () => {
    let isThere = false;
    await web.open(AUTO + canvas(SQUARE), {
      serve: forPaths((code) => (isThere ? code : undefined)),
    });
    await assertFailed(/paths\.js.*Keep the parts folder/);
    isThere = true;
    await web.tab.evaluate(() => ShaderElements.load('vector-path'));
    await assertShows(BLUE);
  });

  it('names a part that the content policy forbids', async () => {
    const policy = `script-src ${web.origin}/dist/shader-elements.auto.js`;
    await web.open(AUTO + canvas(SQUARE), { policy });
    await assertFailed(/content policy/);
  });

  it('works under Trusted Types', async () => {
    const policy = "require-trusted-types-for 'script'; trusted-types shader-elements";
    await web.open(AUTO + canvas(SQUARE), { policy });
    await assertShows(BLUE);
  });

  it('names a part that Trusted Types forbid, and takes one that the page has loaded', async () => {
    const policy = "require-trusted-types-for 'script'; trusted-types other";
    await web.open(AUTO + canvas(SQUARE), { policy });
    await assertFailed(/content policy/);
    const { files } = counted[sizedPages.findIndex(({ name }) => name === 'Paths')];
    const tags = files.toReversed().map((file) => `<script src="dist/${file}"></script>`);
    await web.open(tags.join('') + canvas(SQUARE), { policy });
    await assertShows(BLUE);
  });

  it('does not run a part of another version', async () => {
    const serve = forPaths((code) => code.replace(/\w+\/paths/, 'other/paths'));
    await web.open(AUTO + canvas(SQUARE), { serve });
    await assertFailed(/paths\.js.*version/);
  });

  it('gives up on a part that hangs, and recovers if it comes after all', async () => {
    const impatient = `<script>const wait = setTimeout; const long = [];
      setTimeout = (run, time) => (time > 10000 ? long.push(run) && 0 : wait(run, time))</script>`;
    let release;
    const serve = forPaths((code) => new Promise((resolve) => (release = () => resolve(code))));
    await web.open(impatient + AUTO + canvas(SQUARE), { serve });
    await web.tab.waitForFunction(() => document.querySelectorAll('[src*=parts]').length === 1);
    await web.tab.evaluate('long.forEach((run) => run())');
    await assertFailed(/paths\.js.*did not arrive in 20 seconds/);
    while (!release) await new Promise(setImmediate);
    release();
    await web.tab.evaluate(() => customElements.whenDefined('vector-path'));
    await assertShows(BLUE);
  });
});
