import { emulateMedia } from '@web/test-runner-commands';
import { expect } from 'chai';
import { BLACK, expectClean, frames, mount, pass, until } from '../../test/support/scene.js';

const ANIMATED = pass('vec4(u_time, 0, 0, 1)', 'uniform float u_time;');
const buttonOf = (canvas) => canvas.shadowRoot.querySelector('button');

describe('with reduced motion', () => {
  before(async function () {
    // Only Chromium can be told to prefer it.
    if (!navigator.userAgent.includes('Chrome/')) this.skip();
    await emulateMedia({ reducedMotion: 'reduce' });
    await until(() => matchMedia('(prefers-reduced-motion: reduce)').matches);
  });
  after(() => emulateMedia({ reducedMotion: 'no-preference' }).catch(() => {}));

  it('starts an animated scene paused, with a button that plays and pauses it', async () => {
    const canvas = await mount(ANIMATED);
    await frames(3);
    await expectClean(canvas, BLACK);
    expect([canvas.paused, buttonOf(canvas).textContent]).to.deep.equal([true, 'Play']);
    buttonOf(canvas).click();
    await until(() => canvas.time > 0);
    buttonOf(canvas).click();
    expect(canvas.paused).to.equal(true);
  });

  it('shows no button on a still scene, or where the page sets paused itself', async () => {
    expect(buttonOf(await mount(pass('vec4(1)')))).to.equal(null);
    const canvas = await mount(ANIMATED, 'paused="false"');
    await until(() => canvas.time > 0);
    expect(buttonOf(canvas)).to.equal(null);
  });
});
