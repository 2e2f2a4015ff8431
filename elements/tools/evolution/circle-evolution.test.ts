import { expect } from 'chai';
import { liveContexts, named, recordGl } from '../../../test/support/gl-spy.js';
import { codes, frames, messages, page, until } from '../../../test/support/scene.js';
import '../../circle-evolution.js';

const [WIDTH, HEIGHT] = [48, 32];

function paint(draw: (context: OffscreenCanvasRenderingContext2D) => void) {
  const context = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d')!;
  draw(context);
  return context.getImageData(0, 0, WIDTH, HEIGHT);
}

const target = paint((context) => {
  ['navy', 'gold', 'crimson', 'teal'].forEach((color, i) => {
    context.fillStyle = color;
    context.fillRect(i * 9, i * 6, WIDTH, HEIGHT);
  });
});

const errorOf = (pixels: ArrayLike<number>) =>
  target.data.reduce((sum, byte, i) => sum + (i % 4 < 3 ? (byte - pixels[i]) ** 2 : 0), 0) /
  (WIDTH * HEIGHT * 3);

/** Pixel by pixel from the JSON, by the formula in the docs. */
function redraw({ background, circles }) {
  const channel = (color: string, i: number) => parseInt(color.slice(1 + i * 2, 3 + i * 2), 16);
  return target.data.map((_, i) => {
    const [column, row] = [(i >> 2) % WIDTH, Math.floor((i >> 2) / WIDTH)];
    return circles.reduce(
      (under, { x, y, radius, color, alpha }) => {
        const inside = radius + 0.5 - Math.hypot(column + 0.5 - x, row + 0.5 - y);
        return under + alpha * Math.min(1, Math.max(0, inside)) * (channel(color, i % 4) - under);
      },
      channel(background, i % 4),
    );
  });
}

async function evolution(attributes = ''): Promise<any> {
  const element = page(`<circle-evolution ${attributes} circles="12" paused></circle-evolution>`)
    .firstChild as any;
  element.source = target;
  await element.updateComplete;
  return element;
}

describe('circle-evolution', () => {
  for (const engine of ['cpu', 'gpu']) {
    it(`on the ${engine}, only improves, and reports the error of a redraw`, async () => {
      const element = await evolution(`engine="${engine}"`);
      const first = element.error;
      for (let round = 0; round < 8; round++) {
        const before = element.error;
        await element.evolve(700);
        // The pixels are rounded to bytes, and the scores are not.
        expect(element.error, messages(element)).to.be.below(before + 0.5);
      }
      expect(element.error).to.be.below(first / 3);
      expect(element.error).to.be.closeTo(errorOf(redraw(element.toJSON())), 0.01);
      expect(element.shadowRoot.textContent).to.contain(engine.toUpperCase());
    });

    it(`on the ${engine}, gives the same circles for a seed however it is paused`, async () => {
      const [whole, halves, other] = await Promise.all(
        [7, 7, 8].map((seed) => evolution(`engine="${engine}" seed="${seed}"`)),
      );
      await halves.evolve(1500);
      await halves.evolve(1500);
      await whole.evolve(halves.mutations);
      await other.evolve(halves.mutations);
      expect(whole.toJSON()).to.deep.equal(halves.toJSON());
      expect(other.toJSON().circles).not.to.deep.equal(whole.toJSON().circles);
    });
  }

  it('on the gpu, takes 64 turns for one readback, and carries its layers to the next', async () => {
    const element = await evolution('engine="gpu" circles="70"');
    const calls = await recordGl(() => element.evolve(1));
    expect(named(calls, 'readPixels')).to.have.length(1);
    expect(element.mutations).to.equal(64 * 127);
    const before = element.error;
    await element.evolve(1);
    expect(element.error).to.be.below(before);
  });

  it('on the gpu, goes on after a lost context', async () => {
    const element = await evolution('engine="gpu" circles="70"');
    await element.evolve(1);
    const before = element.error;
    const { shadowRoot } = element.shadowRoot.querySelector('shader-canvas');
    const gl = liveContexts().find(({ canvas }) => shadowRoot.contains(canvas))!;
    const extension = gl.getExtension('WEBGL_lose_context')!;
    gl.canvas.addEventListener('webglcontextlost', () =>
      setTimeout(() => extension.restoreContext()),
    );
    extension.loseContext();
    await element.evolve(1);
    expect(element.error).to.be.below(before);
  });

  it('exports an SVG and a PNG of the same picture', async () => {
    const element = await evolution('engine="cpu"');
    await element.evolve(1000);
    const svg = Object.assign(new Image(), {
      src: `data:image/svg+xml,${encodeURIComponent(element.toSVG())}`,
    });
    await svg.decode();
    const png = await createImageBitmap(await element.toBlob());
    const [ofSvg, ofPng] = [svg, png].map((image) =>
      errorOf(paint((context) => context.drawImage(image, 0, 0)).data),
    );
    expect(ofPng).to.equal(element.error);
    expect(ofSvg).to.be.closeTo(element.error, element.error * 0.1);
  });

  it('runs between frames until it is paused', async () => {
    const element = await evolution('engine="cpu"');
    element.resume();
    await until(() => element.mutations > 1000);
    element.shadowRoot.querySelector('button').click();
    const { mutations } = element;
    await frames(3);
    expect([element.paused, element.mutations]).to.deep.equal([true, mutations]);
  });

  it('restarts and takes settings after a bad file', async () => {
    const element = await evolution('engine="cpu"');
    await element.evolve(100);
    element.source = new File(['text'], 'notes.png');
    await element.updateComplete;
    expect(codes(element)).to.deep.equal(['bad-file']);
    element.shadowRoot.querySelectorAll('button')[1].click();
    await element.updateComplete;
    expect([element.mutations, codes(element)]).to.deep.equal([0, []]);
    element.src = '/nowhere.png';
    await element.updateComplete;
    expect(messages(element)).to.contain('404');
    element.circles = 5;
    await element.updateComplete;
    expect([element.toJSON().circles.length, codes(element)]).to.deep.equal([5, []]);
  });

  it('keeps its run when a bad setting is restored', async () => {
    const element = await evolution('engine="cpu" seed="3" resolution="40"');
    await element.evolve(100);
    const kept = element.toJSON();
    for (const name of ['circles', 'seed', 'resolution', 'engine']) {
      const good = element.getAttribute(name);
      for (const value of ['wrong', good]) {
        element.setAttribute(name, value);
        await element.updateComplete;
        expect(codes(element)).to.deep.equal(value === good ? [] : ['bad-value']);
      }
    }
    for (const source of [new Blob(['text']), target]) {
      element.source = source;
      await element.updateComplete;
    }
    expect([element.toJSON(), codes(element)]).to.deep.equal([kept, []]);
    element.engine = 'gpu';
    await element.evolve(1);
    expect(element.mutations % 127).to.equal(0);
  });

  it('sees the whole of an SVG that has only a viewBox', async () => {
    const element = await evolution('engine="cpu"');
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path d="M1 0h1v1H1z"/></svg>';
    element.source = new Blob([svg], { type: 'image/svg+xml' });
    await element.updateComplete;
    expect(element.toJSON()).to.include({ width: 256, height: 128 });
    expect(element.toJSON().background).to.match(/^#(7f|80){3}$/);
  });

  it('takes a dropped picture, and keeps its work when given a bad file or value', async () => {
    const element = await evolution('engine="cpu" resolution="24"');
    async function drop(file: File) {
      element.dispatchEvent(Object.assign(new Event('drop'), { dataTransfer: { files: [file] } }));
      await element.updateComplete;
    }
    await element.evolve(100);
    const kept = element.toJSON();
    await drop(new File(['<b>'], '<b>.png'));
    expect(element.shadowRoot.querySelector('[role=alert]').textContent).to.contain('"<b>.png"');
    element.setAttribute('circles', 'many');
    await element.updateComplete;
    expect(messages(element)).to.contain('circles').and.contain('many');
    expect(element.toJSON()).to.deep.equal(kept);
    element.removeAttribute('circles');
    await drop(new File([await element.toBlob()], 'circles.png'));
    const { width, height, circles } = element.toJSON();
    expect([width, height, circles.length, codes(element)]).to.deep.equal([24, 16, 256, []]);
  });
});
