import { expect } from 'chai';
import { serve } from '../../test/runner/commands.js';
import {
  canvasMarkup,
  expectClean,
  flat,
  GREEN,
  page,
  positions,
  tinted,
  until,
} from '../../test/support/scene.js';

const SCRIPT = '/dist/shader-elements.min.js';
const script = (attributes = '') => `<script src="${SCRIPT}" ${attributes}></script>`;
const SCENE = `${canvasMarkup(flat(`${positions()}<blend-func></blend-func>${tinted('input(tint)')}`))}<input id="tint" value="lime">`;
const WATCHER = `window.heard = [];
  for (const type of ['diagnostic', 'error', 'unhandledrejection', 'securitypolicyviolation']) addEventListener(type, (event) => heard.push(type + ' ' + (event.detail?.message ?? event.message ?? event.violatedDirective)));`;

/** Opens a page that uses the classic script, and returns its canvas and all that went wrong in it. */
async function open(chunks: string[], headers = {}) {
  const watcher = await serve(WATCHER, { headers: { 'content-type': 'text/javascript' } });
  const frame = page('<iframe></iframe>').firstElementChild as HTMLIFrameElement;
  frame.src = await serve(
    [
      `<!doctype html><meta charset="utf-8"><script src="${watcher}"></script>${' '.repeat(1024)}`,
      ...chunks,
    ],
    { gap: 60, headers },
  );
  await until(
    () =>
      frame.contentWindow!.location.href !== 'about:blank' &&
      frame.contentDocument!.readyState === 'complete',
  );
  return {
    canvas: frame.contentDocument!.querySelector('shader-canvas') as any,
    heard: (frame.contentWindow as any).heard,
  };
}

describe('the classic script', () => {
  for (const [title, chunks] of Object.entries({
    'in the head': [script() + SCENE],
    'at the end': [SCENE + script()],
    deferred: [script('defer') + SCENE],
    twice: [script() + SCENE + script()],
    'before markup that arrives slowly': [script(), ...SCENE.match(/[^]{1,60}/g)!],
  })) {
    it(`draws with no passing errors when it stands ${title}`, async () => {
      const { canvas, heard } = await open(chunks);
      await until(() => canvas.stats.draws);
      await expectClean(canvas, GREEN);
      expect(heard).to.be.empty;
    });
  }

  it("draws, sizes itself and shows errors under default-src 'self' and Trusted Types", async () => {
    const { canvas, heard } = await open([script() + SCENE], {
      'content-security-policy':
        "default-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'",
    });
    await expectClean(canvas, GREEN);
    expect([canvas.offsetWidth, heard]).to.deep.equal([8, []]);
    canvas.querySelector('draw-arrays').setAttribute('mode', 'dots');
    await canvas.updateComplete;
    expect(getComputedStyle(canvas.shadowRoot.querySelector('.errors')).position).to.equal(
      'absolute',
    );
    expect(heard).to.have.length(1);
  });
});
