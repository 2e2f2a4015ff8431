import { expect } from 'chai';
import { difference, drawReference } from '../../../test/support/canvas-2d.js';
import { allocations, bufferBytesUploaded, named, recordGl } from '../../../test/support/gl-spy.js';
import {
  BLACK,
  BLUE,
  CLEAR,
  GREEN,
  RED,
  expectClean,
  expectColor,
  expectDiagnostic,
  expectPixel,
  glsl,
  messages,
  mount,
  pixelIn,
  uniform,
  until,
} from '../../../test/support/scene.js';

const SIZE = 'width="32" height="32"';
const path = (d: string, attributes = '') => `<vector-path d="${d}" ${attributes}></vector-path>`;
const layer = (inside: string, attributes = '') =>
  `<path-layer ${attributes}>${inside}</path-layer>`;
const box = (x: number, y: number, side: number) => `M${x} ${y}h${side}v${side}h${-side}z`;
const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 0 1 ${2 * r} 0a${r} ${r} 0 0 1 ${-2 * r} 0z`;
const draws = (calls) => named(calls, /^draw(Arrays|Elements)/);
const indexCount = async (canvas) =>
  named(await recordGl(() => canvas.draw()), 'drawElements')[0].args[1];
/** Discs in rows of 40, 8 units apart. From 1,000 on, the layer is heavy. */
const discs = (count: number) =>
  Array.from({ length: count }, (_, i) =>
    path(
      disc((i % 40) * 8 + 4, Math.floor(i / 40) * 8 + 4, 3),
      `fill="hsl(${i * 47} 80% 50% / 0.8)"`,
    ),
  ).join('');

async function expectAsFresh(canvas, attributes: string, most = 0) {
  const fresh = await mount(canvas.innerHTML, attributes);
  expect(difference(await canvas.toImageData(), await fresh.toImageData()).most).to.be.at.most(
    most,
  );
  fresh.remove();
}

describe('<vector-path>', () => {
  it('fills black by itself, crisp on whole pixels and half covered between them', async () => {
    const canvas = await mount(path('M4 4H12.5V12H4z'), SIZE);
    await expectClean(canvas, BLACK, 4, 4);
    await expectPixel(canvas, CLEAR, 3, 4);
    await expectPixel(canvas, [0, 0, 0, 128], 12, 8);
  });

  it('is antialiased in a target, which it redraws after an edit', async () => {
    const canvas = await mount(
      `<render-targets><color-target id="t"></color-target>${layer(path('M4 4H12.5V12H4z', 'fill="red"'))}</render-targets><draw-texture use="t"></draw-texture>`,
      SIZE,
    );
    await expectClean(canvas, [255, 0, 0, 128], 12, 8);
    canvas.querySelector('vector-path').clear().circle(20, 20, 5);
    await expectClean(canvas, RED, 20, 20);
    await expectPixel(canvas, CLEAR, 8, 8);
  });

  it('gives hairlines the alpha of their width, and caps to lines of no length', async () => {
    const canvas = await mount(
      layer(
        path('M0 4.5H32', 'stroke-width="0.25"') +
          path('M16 16h0M26 26z', 'stroke-width="6" stroke-linecap="square"'),
        'stroke="black"',
      ),
      SIZE,
    );
    await expectClean(canvas, [0, 0, 0, 64], 16, 4);
    await expectPixel(canvas, BLACK, 13, 13);
    await expectPixel(canvas, BLACK, 28, 28);
  });

  it('does not darken a translucent stroke where it overlaps itself', async () => {
    for (const d of [
      'M2 2L30 30V2L2 30',
      'M4 16H28L4 18',
      'M2 16H30M16 2V30',
      disc(16, 16, 2),
      'M4 30C60 0 -30 0 28 30',
      'M21 26C2 6 16 9 8 6',
      'M19 24C4 3 18 27 12 29',
      'M18 23C3 28 24 4 8 19',
      'M23 20C29 7 8 29 11 17',
    ]) {
      const canvas = await mount(
        path(d, 'fill="none" stroke="#00000080" stroke-width="7" stroke-linejoin="round"'),
        SIZE,
      );
      const { data } = await canvas.toImageData();
      expect(Math.max(...data), d).to.be.within(127, 128);
    }
  });

  it('draws bad data up to the fault, names its position, and recovers', async () => {
    const canvas = await mount(
      layer(path('M0 0H32V32H0 L5 x') + path(box(0, 0, 4), 'fill="red"')),
      SIZE,
    );
    const { element } = await expectDiagnostic(canvas, 'bad-value', 'position 16', '"x"');
    await expectPixel(canvas, BLACK);
    await expectPixel(canvas, RED, 1, 1);
    for (const [d, words] of [
      ['L1 1', 'M or m at position 0'],
      ['M0 0a1 1 0 2', 'flag'],
      ['M0 0z1', 'commands'],
      ['M1e99 0', 'position 1'],
      ['M0 0,', 'the end'],
    ]) {
      element.d = d;
      await expectDiagnostic(canvas, 'bad-value', words);
    }
    element.d = '';
    await expectClean(canvas, CLEAR);
  });

  it('leaves out a path with a bad attribute, or too many dashes, and no other', async () => {
    const canvas = await mount(
      layer(path(box(0, 0, 32), 'fill="red"') + path(box(0, 0, 32), 'fill="bleu"')),
      SIZE,
    );
    const { element } = await expectDiagnostic(canvas, 'bad-value', 'bleu');
    await expectPixel(canvas, RED);
    Object.assign(element, { fill: 'blue', stroke: 'red', strokeDasharray: [1e-5] });
    await expectDiagnostic(canvas, 'limit', 'dashes');
    await expectPixel(canvas, BLUE);
    element.strokeDasharray = 'none';
    await expectClean(canvas, BLUE);
  });

  it('explains a self-closed path', async () => {
    const canvas = await mount(layer('<vector-path d="M0 0" /><vector-path d="M0 0" />'));
    await expectDiagnostic(canvas, 'misplaced-tag', '</vector-path>');
  });

  it('is built by script, where the last of script and d wins', async () => {
    const canvas = await mount(layer(path(box(0, 0, 8))), SIZE);
    const element = canvas.querySelector('vector-path');
    element.clear().moveTo(10, 10).lineTo(30, 10).cubicTo(30, 30, 30, 30, 10, 30).close();
    expect(() => element.lineTo(1)).to.throw('finite');
    expect(element.pathData).to.equal('M10 10L30 10C30 30 30 30 10 30Z');
    await expectClean(canvas, BLACK, 20, 20);
    await expectPixel(canvas, CLEAR, 4, 4);
    element.d = box(0, 0, 8);
    element.circle(28, 28, 3);
    await expectPixel(canvas, BLACK, 4, 4);
    await expectPixel(canvas, BLACK, 28, 28);
    await expectPixel(canvas, CLEAR, 20, 20);
  });

  it('samples curves for the zoom, or as often as it is told', async () => {
    const canvas = await mount(`<camera-2d></camera-2d>${path(disc(0, 0, 14))}`, SIZE);
    const coarse = await indexCount(canvas);
    Object.assign(canvas.querySelector('camera-2d'), {
      zoom: 100,
      center: [14 * Math.cos(1), 14 * Math.sin(1)],
    });
    expect(await indexCount(canvas)).to.be.above(coarse * 5);
    await expectPixel(canvas, BLACK, 14, 14);
    await expectPixel(canvas, CLEAR, 17, 17);
    const diamond = await mount(path(disc(16, 16, 14), 'curve-samples="1"'), SIZE);
    expect(
      difference(
        await diamond.toImageData(),
        drawReference([{ d: 'M2 16 16 2 30 16 16 30' }], 32, 32),
      ).most,
    ).to.be.below(48);
  });

  it('fills each subpath by itself when star-convex', async () => {
    const canvas = await mount(path(box(0, 0, 32) + box(8, 8, 16), 'fill-rule="evenodd"'), SIZE);
    await expectClean(canvas, CLEAR);
    canvas.querySelector('vector-path').starConvex = true;
    await expectClean(canvas, BLACK);
  });

  it('is exact far from the origin, and when stretched', async () => {
    const far = await mount(
      `<camera-2d center="1e9 1e9"></camera-2d>${path(box(1e9 + 0.5, 1e9, 8))}`,
      SIZE,
    );
    await expectClean(far, [0, 0, 0, 128], 16, 20);
    const stretched = await mount(
      `<model-transform scale="10 1">${path('M.45 4.5H2V20H.45z')}</model-transform>`,
      SIZE,
    );
    await expectClean(stretched, [0, 0, 0, 128], 4, 10);
    await expectPixel(stretched, [0, 0, 0, 128], 10, 4);
    stretched.querySelector('model-transform').scale = 0;
    await expectClean(stretched, CLEAR, 10, 10);
  });
});

describe('<path-layer>', () => {
  const BIG = 'width="320" height="200"';

  it('hands down its style, and paints in order', async () => {
    const canvas = await mount(
      layer(path(box(0, 0, 20)) + path(box(10, 10, 20), 'fill="blue"'), 'fill="red"'),
      SIZE,
    );
    await expectClean(canvas, BLUE);
    canvas.firstChild.fill = 'lime';
    canvas.firstChild.append(canvas.querySelector('vector-path'));
    await expectClean(canvas, GREEN);
    await expectPixel(canvas, BLUE, 25, 25);
  });

  it('is one draw, and uploads a changed path alone', async () => {
    const canvas = await mount(layer(discs(600)), BIG);
    const still = await recordGl(() => canvas.draw());
    expect([draws(still).length, bufferBytesUploaded(still)]).to.deep.equal([1, 0]);
    const element = canvas.querySelectorAll('vector-path')[300];
    for (const [name, value, most] of [
      ['fill', 'rgb(0 0 0 / 0.8)', 1000],
      ['d', disc(50, 50, 3), 1000],
      ['d', disc(50, 50, 12), 32_000],
    ]) {
      element.setAttribute(name, value);
      const calls = await recordGl(() => canvas.draw());
      expect(draws(calls)).to.have.length(1);
      expect(bufferBytesUploaded(calls), `${value}`).to.be.within(1, most as number);
    }
    await expectAsFresh(canvas, BIG);
  });

  it('rebuilds paths in the storage that they have', async () => {
    const canvas = await mount(layer(discs(50)), BIG);
    const paths = [...canvas.querySelectorAll('vector-path')];
    const rebuild = (frame) => {
      paths.forEach((each, i) => each.clear().circle(i * 6, 50 + frame, 3 + ((i + frame) % 5)));
      canvas.draw();
    };
    for (let frame = 0; frame < 5; frame++) rebuild(frame);
    expect(allocations(await recordGl(() => rebuild(5)))).to.be.empty;
    expect(canvas.stats.compiled).to.equal(0);
  });

  it('equals a fresh load after random edits', async () => {
    let state = 3;
    const below = (most) => (state = (state * 48271) % 0x7fffffff) % most;
    const canvas = await mount(
      `<camera-2d center="160 20"></camera-2d>${layer(discs(100))}${layer('', 'stroke="blue"')}`,
      BIG,
    );
    const any = (name) => {
      const all = canvas.querySelectorAll(name);
      return all[below(all.length)];
    };
    const edits = [
      () => any('vector-path').setAttribute('d', disc(below(300), below(80), 1 + below(60))),
      () => any('vector-path').setAttribute('d', disc(9000 * below(2), 0, 9)),
      () => any('vector-path').setAttribute('fill', ['red', 'blue', 'none', '#0f08'][below(4)]),
      () => any('vector-path').toggleAttribute('hidden'),
      () => any('vector-path').remove(),
      () => any('vector-path').before(any('vector-path')),
      () => any('path-layer').append(any('vector-path')),
      () => any('vector-path').insertAdjacentHTML('afterend', path(box(below(300), 0, 30))),
      () => any('path-layer').setAttribute('stroke-width', below(5)),
      () => any('camera-2d').setAttribute('zoom', [0.5, 1, 1.2, 40][below(4)]),
    ];
    for (let round = 0; round < 12; round++) {
      for (let i = 0; i < 15; i++) {
        edits[below(edits.length)]();
        if (below(3)) canvas.draw();
      }
      await expectAsFresh(canvas, BIG);
    }
  });

  it('keeps the pixels of a heavy layer while they are right, and culls it', async () => {
    const canvas = await mount(
      `<clear-buffers color="white"></clear-buffers><camera-2d center="160 100"></camera-2d>${layer(discs(1200))}`,
      BIG,
    );
    const camera = canvas.querySelector('camera-2d');
    const redraws = async (center: string) => {
      camera.setAttribute('center', center);
      const calls = await recordGl(() => canvas.draw());
      expect(messages(canvas)).to.equal('');
      return named(calls, 'drawElements').length;
    };
    expect(await redraws('160 100')).to.equal(0);
    expect(await redraws('161 100')).to.equal(1);
    expect(await redraws('200 160')).to.equal(0);
    await expectAsFresh(canvas, BIG, 24);
    expect(await redraws('200.5 160')).to.equal(1);
    canvas.querySelectorAll('vector-path')[825].setAttribute('fill', 'black');
    expect(await redraws('200.5 160')).to.equal(1);
    const cached = await canvas.toImageData();
    canvas.lastChild.cache = false;
    expect(difference(cached, await canvas.toImageData()).most).to.be.below(4);
    const all = await indexCount(canvas);
    camera.zoom = 8;
    expect(await indexCount(canvas)).to.be.below(all / 5);
    camera.center = [4, 4];
    await expectPixel(canvas, [234, 71, 71, 255]);
  });

  it('paints a disc and its stroke with the same triangles, unless blending tells them apart', async () => {
    const canvas = await mount(
      `<blend-func hidden source="one" destination="one"></blend-func>${layer(path(disc(16, 16, 10), 'fill="red"'), 'stroke="blue" stroke-width="4"')}`,
      SIZE,
    );
    const mixed = await indexCount(canvas);
    canvas.querySelector('vector-path').fill = 'lime';
    await expectClean(canvas, GREEN);
    await expectPixel(canvas, BLUE, 7, 16);
    canvas.firstChild.hidden = false;
    await expectClean(canvas, [0, 255, 255, 255], 7, 16);
    expect(await indexCount(canvas)).to.be.above(mixed * 2.5);
  });

  it('is drawn at each size that a group is replayed at', async () => {
    const canvas = await mount(
      `<draw-group id="g">${layer(path(disc(2, 2, 2), 'fill="red"'))}</draw-group><model-transform position="8 8" scale="6"><draw-group use="g"></draw-group></model-transform>`,
      SIZE,
    );
    await expectClean(canvas, RED, 20, 20);
    expect(bufferBytesUploaded(await recordGl(() => canvas.draw()))).to.equal(0);
    canvas.querySelector('vector-path').fill = 'blue';
    await expectPixel(canvas, BLUE, 20, 20);
    await expectPixel(canvas, BLUE, 2, 2);
  });

  it("takes the author's fragment shader, and keeps the edges smooth", async () => {
    const source =
      'uniform vec4 tint; out vec4 color;\nvoid main() { color = v_position.y < 8.0 ? tint : v_color; }';
    const canvas = await mount(
      layer(
        `<fragment-shader>${glsl(source)}</fragment-shader>${uniform('tint', 'blue')}${path('M4 4H12.5V12H4z', 'fill="red"')}`,
      ),
      SIZE,
    );
    await expectClean(canvas, BLUE, 6, 6);
    await expectPixel(canvas, [255, 0, 0, 128], 12, 10);
    canvas.querySelector('fragment-shader').source = source.replace('? tint', '? tnit');
    await expectDiagnostic(canvas, 'glsl-compile', 'line 2');
    await expectPixel(canvas, BLUE, 6, 6);
  });

  it('lies in 3D without fighting over depth', async () => {
    const canvas = await mount(
      `<camera-3d position="1 1 4"></camera-3d><depth-func></depth-func>${layer(path(disc(0, 0, 1), 'fill="red"') + path(disc(0, 0, 0.5), 'fill="blue"'))}`,
      SIZE,
    );
    await expectClean(canvas, BLUE);
  });

  it('picks each path, by its own shape', async () => {
    const canvas = await mount(
      layer(
        path(box(0, 0, 32)) + path(disc(16, 16, 10), 'fill="none" stroke="red" stroke-width="4"'),
        'pickable',
      ),
      SIZE,
    );
    const [back, ring] = canvas.querySelectorAll('vector-path');
    expect(await canvas.pick(16, 6)).to.deep.equal({ element: ring, instance: 1 });
    expect(await canvas.pick(16, 16)).to.deep.equal({ element: back, instance: 0 });
    back.remove();
    expect(await canvas.pick(16, 16)).to.equal(null);
    canvas.firstChild.removeAttribute('pickable');
    ring.pickable = true;
    expect(await canvas.pick(16, 6)).to.deep.equal({ element: ring, instance: 0 });
    expect(messages(canvas)).to.equal('');
  });

  it('exports the SVG that draws the same picture', async () => {
    const canvas = await mount(
      `<camera-2d center="10 10" zoom="2" rotation="20"></camera-2d>${layer(
        path(box(0, 0, 20) + box(5, 5, 10), 'fill="#f008" fill-rule="evenodd"') +
          path(
            disc(10, 10, 12),
            'fill="none" opacity="0.5" stroke-dasharray="9 4" stroke-linecap="round"',
          ),
        'stroke="blue" stroke-width="2"',
      )}`,
      'width="80" height="64"',
    );
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(canvas.lastChild.toSVG())}`;
    await image.decode();
    const context = new OffscreenCanvas(80, 64).getContext('2d')!;
    context.drawImage(image, 0, 0);
    expect(
      difference(await canvas.toImageData(), context.getImageData(0, 0, 80, 64)).mean,
    ).to.be.below(8);
  });

  it('comes back after a lost context', async () => {
    const canvas = await mount(layer(discs(1200)), BIG);
    const before = pixelIn(await canvas.toImageData(), 4, 4);
    const gl = canvas.shadowRoot.querySelector('canvas').getContext('webgl2');
    gl.getExtension('WEBGL_lose_context').loseContext();
    await until(
      () =>
        canvas.shadowRoot.querySelector('canvas')?.getContext('webgl2')?.isContextLost() === false,
    );
    await canvas.updateComplete;
    expectColor(pixelIn(await canvas.toImageData(), 4, 4), before);
  });
});
