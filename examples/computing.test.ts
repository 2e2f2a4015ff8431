/** The examples of painting and circle evolution, as built pages. */
import { expect } from 'chai';
import { messages, page, until } from '../test/support/scene.js';
import { drag } from '../test/support/strokes.js';

async function open(name: string) {
  const frame = page(`<iframe width="1000" height="900" src="/examples/${name}.html"></iframe>`)
    .firstChild as HTMLIFrameElement;
  await new Promise((resolve) => frame.addEventListener('load', resolve));
  const all = (selector: string): any[] => [...frame.contentDocument!.querySelectorAll(selector)];
  await Promise.all(all('shader-canvas').map((canvas) => canvas.updateComplete));
  return all;
}

describe('the stroke strategies', () => {
  it('give one picture, of discs and not squares', async () => {
    const all = await open('stroke-strategies');
    const canvases = all('shader-canvas');
    for (const canvas of canvases) canvas.style.width = '160px';
    for (const canvas of canvases) canvas.pixelRatio = 1;
    async function inked() {
      const images = await Promise.all(canvases.map((canvas) => canvas.toImageData()));
      const [first, ...others] = images.map(({ data }) =>
        Array.from({ length: 160 * 160 }, (_, i) => +(data[i * 4 + 3] > 127)),
      );
      others.forEach((other, i) => {
        // The soft edges of sprites add up where they overlap, so only they may be a little fuller.
        const extra = other.filter((ink, at) => ink > first[at]).length;
        const isEdge = (at: number) => [-1, 1, -160, 160].some((step) => first[at + step]);
        expect(
          other.filter((ink, at) => ink < first[at]),
          `strategy ${i + 2}`,
        ).to.have.length(0);
        if (i) expect(extra, `strategy ${i + 2}`).to.equal(0);
        else expect(other.every((ink, at) => ink === first[at] || isEdge(at))).to.equal(true);
      });
      expect(canvases.map(messages).join('')).to.equal('');
      return first.reduce((sum, ink) => sum + ink);
    }
    expect(await inked()).to.be.above(4000);
    all('#clear')[0].click();
    expect(await inked()).to.equal(0);
    drag(all('figure')[2], [[80, 80]]);
    // The whole-number points within 4.3 of the origin. A square would have 81.
    expect(await inked()).to.equal(61);
    drag(all('figure')[0], [
      [3, 20],
      [150, 90],
      [40, 159],
    ]);
    expect(await inked()).to.be.above(2000);
    expect(all('#progressive output')[0].value).to.match(/^110 vertices/);
  });
});

describe('the digit classifier', () => {
  /** Strokes in a box of 10 × 10, with straight lines between their points, as a mouse makes them. */
  const DIGITS = [
    ['5,0 2,2 1.5,6 3,9.5 6,10 8,7 8,3 6.5,0.5 5,0'],
    ['5,0 5,10'],
    ['2,2 4,0 7,0.5 7.5,3 5,7 2,10 9,10'],
    ['2,1 5,0 7,1.5 6.5,4 4,5 7,6 7.5,8.5 5,10 2,9'],
    ['3,0 1.5,6 9,6', '7,0 7,10'],
    ['8,0 3,0 2.5,4.5 6,4 8,6.5 6.5,9.5 2,9.5'],
    ['7,0 4,2 2.5,6 3.5,9.5 6,10 7.5,7.5 6,5.5 3,6.5'],
    ['1.5,0 8,0 4,10'],
    ['5,5 2.5,2.5 4,0 6.5,0 7.5,2.5 5,5 2.5,8 4,10 6.5,10 7.5,7.5 5,5'],
    ['7.5,2 5.5,0 3,1 2.5,3.5 5,5 7.5,3.5 7.5,1.5 7,10'],
  ];

  it('reads digits that are large and central, or small and in a corner', async () => {
    const all = await open('digits');
    const [[canvas], [answer], [clear]] = ['shader-canvas', '#answer', '#clear'].map(all);
    await until(() => answer.value === '3');
    for (const [scale, offset] of [
      [0.075, 0.12],
      [0.05, 0.45],
    ]) {
      const read: string[] = [];
      for (const strokes of DIGITS) {
        clear.click();
        await until(() => answer.value === '–');
        const place = (pair: string) =>
          pair.split(',').map((n) => (+n * scale + offset) * canvas.clientWidth);
        for (const stroke of strokes) drag(canvas, stroke.split(' ').map(place));
        await until(() => answer.value !== '–');
        read.push(answer.value);
        await all('read-pixels')[0].read();
      }
      expect(read.join('')).to.equal('0123456789');
    }
  });
});

describe('the circle lesson', () => {
  it('draws one picture from uniforms, a block and a texture, and improves it', async () => {
    const all = await open('circle-lesson');
    const [score] = all('#score');
    await until(() => score.value);
    const errors = () =>
      Promise.all(all('image-difference').map((difference) => difference.read()));
    const [first, ...others] = await errors();
    for (const other of others) expect(other).to.be.closeTo(first, first * 1e-4);
    all('#evolving')[0].click();
    await until(async () => (await all('image-difference')[0].read()) < first);
    all('#evolving')[0].click();
    expect(all('shader-canvas').map(messages).join('')).to.equal('');
  });
});
