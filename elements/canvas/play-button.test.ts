import { emulateMedia } from '@web/test-runner-commands';
import { expect } from 'chai';
import { BLACK, expectClean, frames, mount, page, pass, until } from '../../test/support/scene.js';

const ANIMATED = pass('vec4(u_time, 0, 0, 1)', 'uniform float u_time;');
const buttonOf = (canvas) => canvas.shadowRoot.querySelector('button');

/** A data URL of a few frames that differ. */
async function recordedVideo(): Promise<string> {
  const source = page('<canvas width="32" height="32"></canvas>').firstChild as HTMLCanvasElement;
  const context = source.getContext('2d')!;
  const recorder = new MediaRecorder(source.captureStream());
  const parts: Blob[] = [];
  recorder.ondataavailable = ({ data }) => data.size && parts.push(data);
  recorder.start(50);
  for (let i = 0; i < 10 || parts.length < 3; i++) {
    context.fillStyle = i % 2 ? 'red' : 'blue';
    context.fillRect(0, 0, 32, 32);
    await frames(1);
  }
  await new Promise((resolve) => ((recorder.onstop = resolve), recorder.stop()));
  const reader = new FileReader();
  reader.readAsDataURL(new Blob(parts, { type: parts[0].type.split(';')[0] }));
  await new Promise((resolve) => (reader.onload = resolve));
  return reader.result as string;
}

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

  it('has the button for a scene that only an animate-value moves', async () => {
    const animation =
      '<animate-value attribute="value" values="0; 1" duration="1000"></animate-value>';
    const canvas = await mount(
      pass(
        'vec4(x, 0, 0, 1)',
        'uniform float x;',
        `<uniform-value name="x">${animation}</uniform-value>`,
      ),
    );
    await expectClean(canvas, BLACK);
    buttonOf(canvas).click();
    await until(() => canvas.time > 0);
    canvas.querySelector('animate-value').remove();
    await until(() => !buttonOf(canvas));
  });

  it('holds a video that is given by URL until the button is pressed', async function () {
    if (!window.MediaRecorder) return this.skip();
    const canvas = await mount(
      `<texture-2d id="t" src="${await recordedVideo()}"></texture-2d><draw-texture use="t"></draw-texture>`,
    );
    await until(() => buttonOf(canvas));
    await frames(5);
    let drawn = 0;
    canvas.addEventListener('frame', () => drawn++);
    await frames(10);
    expect(drawn).to.equal(0);
    buttonOf(canvas).click();
    await until(() => drawn > 3);
  });

  it("leaves the page's own video playing", async () => {
    const source = document.createElement('canvas');
    const video = page('<video hidden></video>').firstChild as HTMLVideoElement;
    video.muted = true;
    video.srcObject = source.captureStream();
    source.getContext('2d')!.fillRect(0, 0, 300, 150);
    await video.play();
    const canvas = await mount(
      '<texture-2d id="t"></texture-2d><draw-texture use="t"></draw-texture>',
    );
    canvas.querySelector('texture-2d').source = video;
    await expectClean(canvas, BLACK);
    expect([video.paused, buttonOf(canvas)]).to.deep.equal([false, null]);
  });

  it('shows no button on a still scene, or where the page sets paused itself', async () => {
    expect(buttonOf(await mount(pass('vec4(1)')))).to.equal(null);
    const canvas = await mount(ANIMATED, 'paused="false"');
    await until(() => canvas.time > 0);
    expect(buttonOf(canvas)).to.equal(null);
  });
});
