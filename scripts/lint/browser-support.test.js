import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ESLint } from 'eslint';
import { fromRoot } from '../lib/paths.js';

const eslint = new ESLint({ cwd: fromRoot() });

/** What the project's own settings say of this code, were it shipped. */
async function findings(code) {
  const [{ messages }] = await eslint.lintText(`${code}\nexport {};`, {
    filePath: fromRoot('elements/index.ts'),
  });
  assert.deepEqual(
    messages.filter(({ fatal }) => fatal),
    [],
  );
  return messages
    .filter(({ ruleId }) => ruleId === 'local/browser-support')
    .map(({ message }) => message);
}

const REFUSED = [
  ['new Float16Array(1)', 'Float16Array'],
  ['globalThis.Float16Array.name', 'globalThis.Float16Array'],
  ['requestIdleCallback(() => {})', 'requestIdleCallback'],
  ['window.requestIdleCallback(() => {})', 'Window.requestIdleCallback'],
  ["URL.parse('a')", 'URL.parse'],
  ["URL['canParse']('a')", 'URL.canParse'],
  ['Object.groupBy([], String)', 'Object.groupBy'],
  ['Promise.withResolvers()', 'Promise.withResolvers'],
  ['Math.f16round(1)', 'Math.f16round'],
  ['AbortSignal.any([])', 'AbortSignal.any'],
  ["new Intl.Segmenter('en')", 'Intl.Segmenter'],
  ['document.body.checkVisibility()', 'Element.checkVisibility'],
  ["document.querySelector('canvas')?.checkVisibility()", 'Element.checkVisibility'],
  ['class A extends HTMLElement { a = this.checkVisibility(); }', 'Element.checkVisibility'],
  ['<T extends Element>(a: T) => a.checkVisibility()', 'Element.checkVisibility'],
  ['const { currentCSSZoom } = document.body', 'Element.currentCSSZoom'],
  ['let a; ({ currentCSSZoom: a } = document.body)', 'Element.currentCSSZoom'],
  ['(a: readonly number[]) => a.toSorted()', 'ReadonlyArray.toSorted'],
  ['new Uint8Array(1).toReversed()', 'Uint8Array.toReversed'],
  ['new Set().union(new Set())', 'Set.union'],
  ['new Map().keys().toArray()', 'IteratorObject.toArray'],
  ["'a'.isWellFormed()", 'String.isWellFormed'],
  ["new OffscreenCanvas(1, 1).getContext('webgl2')", "OffscreenCanvas.getContext('webgl2')"],
  ["document.body.addEventListener('scrollend', () => {})", 'The event scrollend'],
  ['document.body.focus({ focusVisible: true })', 'The option focusVisible of HTMLElement.focus'],
];

const ALLOWED = [
  "structuredClone([1].at(-1)); new OffscreenCanvas(1, 1).getContext('2d'); new URL('a').href",
  'let a: Float16Array | typeof Float16Array',
  'const own = { checkVisibility() {} }; own.checkVisibility()',
  'const URL = { parse() {} }; URL.parse()',
  "typeof Float16Array === 'function'",
  'document.body.checkVisibility?.()',
  'document.body.currentCSSZoom ?? 1',
  '// eslint-disable-next-line local/browser-support -- the caller looked\nnew Float16Array(1)',
];

describe('the lint rule for browser support', () => {
  for (const [code, name] of REFUSED) {
    it(`refuses ${code}`, async () => {
      const names = (await findings(code)).map((message) => message.split(' is missing')[0]);
      assert.deepEqual(names, [name]);
    });
  }
  for (const code of ALLOWED)
    it(`allows ${code}`, async () => assert.deepEqual(await findings(code), []));

  it('names the browsers that lack the feature', async () => {
    const [message] = await findings('document.body.checkVisibility()');
    assert.match(message, /missing from Safari 16\.4, Safari on iOS 16\.4\./);
  });
});
