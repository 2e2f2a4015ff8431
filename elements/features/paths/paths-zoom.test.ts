import { expect } from 'chai';
import { seededRandom } from '../../../src/values/random.js';
import { difference, pathMarkup, type PathAttributes } from '../../../test/support/canvas-2d.js';
import { bufferBytesUploaded, named, recordGl } from '../../../test/support/gl-spy.js';
import { BLUE, expectClean, glsl, messages, mount, RED } from '../../../test/support/scene.js';

const SIZE = 48;
const CANVAS = `width="${SIZE}" height="${SIZE}"`;
const ZOOMS = [30, 300, 3e3, 1e5, 1e7, 1e9];
const LINE = { fill: 'none', stroke: 'black' };

/** How far a place in the view, in pixels from its middle, is outside the paint; negative within. */
type Distance = (x: number, y: number) => number;

const view = (center: number[], zoom: number, inside: string) =>
  mount(`<camera-2d center="${center.join(' ')}" zoom="${zoom}"></camera-2d>${inside}`, CANVAS);

/** Pixels that are over a pixel from any edge must be all paint or none, and there must be both. */
async function expectShape(canvas, distance: Distance, what: string, alpha = 255) {
  const { data } = await canvas.toImageData();
  const counts = { inside: 0, outside: 0, wrong: 0 };
  for (let i = 0; i < SIZE * SIZE; i++) {
    const away = distance((i % SIZE) + 0.5 - SIZE / 2, Math.floor(i / SIZE) + 0.5 - SIZE / 2);
    if (Math.abs(away) < 1) continue;
    counts[away < 0 ? 'inside' : 'outside']++;
    if (Math.abs(data[i * 4 + 3] - (away < 0 ? alpha : 0)) > 8) counts.wrong++;
  }
  expect(messages(canvas), what).to.equal('');
  expect(counts.wrong, `wrong pixels, ${what}`).to.equal(0);
  expect(Math.min(counts.inside, counts.outside), what).to.be.above(0);
}

/** Looks at one point at each zoom, opaque and translucent. `distance` is in the path's units. */
function atEachZoom(
  title: string,
  center: number[],
  path: (pixel: number) => PathAttributes,
  distance: (x: number, y: number, pixel: number) => number,
  zooms = ZOOMS,
) {
  it(title, async () => {
    for (const zoom of zooms) {
      const canvas = await view(center, zoom, pathMarkup(path(1 / zoom)));
      const inPixels: Distance = (x, y) => distance(x / zoom, y / zoom, 1 / zoom) * zoom;
      await expectShape(canvas, inPixels, `zoom ${zoom}`);
      canvas.lastChild.opacity = 0.5;
      await expectShape(canvas, inPixels, `zoom ${zoom}, translucent`, 128);
      canvas.remove();
    }
  });
}

const polar = (radius: number, angle: number) => [
  radius * Math.cos(angle),
  radius * Math.sin(angle),
];
const CIRCLE = 'M100 0A100 100 0 0 1-100 0A100 100 0 0 1 100 0z';
const offSlope = (x: number, y: number) => (3 * x - 4 * y) / 5;
const offCircle = ([a, b]: number[], x: number, y: number) => Math.hypot(a + x, b + y) - 100;
const alongCircle = ([a, b]: number[], x: number, y: number) => 100 * Math.atan2(b + y, a + x);
/** Outside the dashes of a pattern of equal dashes and gaps. */
const offDash = (along: number, dash: number) =>
  Math.abs(((along + dash / 2) % (2 * dash)) - dash) - dash / 2;

describe('paths at any zoom', () => {
  atEachZoom(
    'strokes a long line',
    [296, 222],
    (pixel) => ({ d: 'M0 0L800 600', ...LINE, 'stroke-width': 6 * pixel }),
    (x, y, pixel) => Math.abs(offSlope(x, y)) - 3 * pixel,
  );
  atEachZoom(
    'fills up to a corner of a hole',
    [4, 3],
    () => ({ d: 'M-90-90H900V900H-90zM4 3L804 603H4z', 'fill-rule': 'evenodd' }),
    (x, y) => Math.min(x, -offSlope(x, y)),
  );
  atEachZoom(
    'fills a star-convex path',
    [296, 222],
    () => ({ d: 'M0 0L800 600H0z', 'star-convex': '' }),
    offSlope,
  );
  const onRim = polar(100, 0.4);
  atEachZoom('fills a true circle', onRim, () => ({ d: CIRCLE }), offCircle.bind(null, onRim));
  atEachZoom(
    'strokes a curve',
    [30, 9],
    // The parabola y = x² / 100.
    (pixel) => ({ d: 'M0 0Q50 0 100 100', ...LINE, 'stroke-width': 6 * pixel }),
    (x, y, pixel) => Math.abs(y - 0.6 * x - (x * x) / 100) / Math.hypot(1, 0.6) - 3 * pixel,
  );
  for (const side of [1, -1]) {
    const edge = polar(100 + side * 5, 1.1);
    atEachZoom(
      `draws the ${side > 0 ? 'outer' : 'inner'} edge of a wide ring`,
      edge,
      () => ({ d: CIRCLE, ...LINE, 'stroke-width': 10 }),
      (x, y) => side * offCircle(edge, x, y) - 5,
    );
  }
  const onCap = polar(5, 2);
  for (const [name, d] of Object.entries({ cap: 'M0 0H90', join: 'M90 0H0V-90' }))
    atEachZoom(
      `draws the edge of a round ${name}`,
      onCap,
      () => ({ d, ...LINE, 'stroke-width': 10, [`stroke-line${name}`]: 'round' }),
      (x, y) => Math.hypot(onCap[0] + x, onCap[1] + y) - 5,
    );
  atEachZoom(
    'draws the corner of a butt cap on a curve',
    [105, 0],
    () => ({ d: 'M100 0A100 100 0 0 1 0 100', ...LINE, 'stroke-width': 10 }),
    (x, y) => Math.max(offCircle([105, 0], x, y) - 5, -y),
  );
  atEachZoom(
    'draws the tip of a miter at the start of a loop',
    [-5, -5],
    () => ({ d: 'M0 0H90V90H0z', ...LINE, 'stroke-width': 10 }),
    (x, y) => Math.max(-x, -y),
  );
  atEachZoom(
    'keeps fine dashes in step along a line',
    [296, 222],
    (pixel) => ({
      d: 'M0 0L800 600',
      ...LINE,
      'stroke-width': 6 * pixel,
      'stroke-dasharray': 7 * pixel,
    }),
    (x, y, pixel) =>
      Math.max(Math.abs(offSlope(x, y)) - 3 * pixel, offDash(370 + (4 * x + 3 * y) / 5, 7 * pixel)),
  );
  const farRound = polar(100, 2.5);
  atEachZoom(
    'keeps fine dashes in step round a circle',
    farRound,
    (pixel) => ({ d: CIRCLE, ...LINE, 'stroke-width': 6 * pixel, 'stroke-dasharray': 7 * pixel }),
    (x, y, pixel) =>
      Math.max(
        Math.abs(offCircle(farRound, x, y)) - 3 * pixel,
        offDash(alongCircle(farRound, x, y), 7 * pixel),
      ),
  );
  const dashCorner = polar(101, 2.1);
  atEachZoom(
    'draws the corner of a wide dash on a curve',
    dashCorner,
    () => ({ d: CIRCLE, ...LINE, 'stroke-width': 2, 'stroke-dasharray': 10 }),
    (x, y) => Math.max(offCircle(dashCorner, x, y) - 1, offDash(alongCircle(dashCorner, x, y), 10)),
    [30, 300, 3e3, 1e5, 1e7, 1e8],
  );
  const [dot, fromDot] = [polar(100, 2.1), polar(2, 0.7)];
  atEachZoom(
    'draws the edge of a dot on a curve',
    [dot[0] + fromDot[0], dot[1] + fromDot[1]],
    () => ({
      d: CIRCLE,
      ...LINE,
      'stroke-width': 4,
      'stroke-dasharray': '0 10',
      'stroke-linecap': 'round',
    }),
    (x, y) => Math.hypot(fromDot[0] + x, fromDot[1] + y) - 2,
  );
  atEachZoom(
    'strokes a line at a Unix time',
    [1.7e9 + 4, 5e6 + 3],
    (pixel) => ({ d: 'M1700000000 5000000l800 600', ...LINE, 'stroke-width': 6 * pixel }),
    (x, y, pixel) => Math.abs(offSlope(x, y)) - 3 * pixel,
  );
  atEachZoom(
    'draws what is huge from far away',
    [0, 0],
    (pixel) => ({ d: `M${-9 * pixel} 0a1 1 0 0 1 ${18 * pixel} 0a1 1 0 0 1 ${-18 * pixel} 0` }),
    (x, y, pixel) => Math.hypot(x, y) - 9 * pixel,
    [1e-4, 1e-9],
  );

  it('shows the same random paths at each step of a zoom into their edges', async () => {
    const random = seededRandom(5);
    const choose = (options: any[]) => options[Math.floor(random() * options.length)];
    const points = (count: number) => Array.from({ length: count * 2 }, () => random() * 40 - 20);
    const arc = () => `A${10 + random() * 20} 15 ${random() * 90} ${choose([0, 1])} 1 ${points(1)}`;
    const segment = () => choose([`L${points(1)}`, `C${points(3)}`, `Q${points(2)}`, arc()]);
    const failures = [];
    let deepest = 0;
    for (let round = 0; round < 12; round++) {
      const path = {
        d: `M${points(1)}${segment()}${segment()}${segment()}${choose(['', 'Z'])}`,
        ...choose([{ 'fill-rule': choose(['nonzero', 'evenodd']) }, LINE, LINE, { stroke: 'red' }]),
        opacity: choose([1, 0.5]),
        'stroke-width': choose([1.5, 4]),
        'stroke-linejoin': choose(['miter', 'round', 'bevel']),
        'stroke-linecap': choose(['butt', 'round', 'square']),
        'stroke-dasharray': choose(['none', 'none', '9 5']),
      };
      const canvas = await view([0, 0], 1, pathMarkup(path));
      const camera = canvas.firstChild;
      let [center, before] = [[0, 0], await canvas.toImageData()];
      const alpha = ({ data }: ImageData, x: number, y: number) => data[(y * SIZE + x) * 4 + 3];
      for (let zoom = 1; zoom < 3e8; zoom *= 4) {
        const edges = [];
        for (let y = 7; y < SIZE - 7; y++)
          for (let x = 7; x < SIZE - 7; x++)
            if (Math.abs(alpha(before, x, y) - alpha(before, x - 1, y - 1)) > 40)
              edges.push([x, y]);
        if (!edges.length) break;
        const [x, y] = choose(edges);
        center = [center[0] + (x - SIZE / 2) / zoom, center[1] + (y - SIZE / 2) / zoom];
        Object.assign(camera, { center, zoom: zoom * 4 });
        const after = await canvas.toImageData();
        // Each of the 12 × 12 pixels round that place has become 4 × 4.
        let changed = 0;
        for (let i = 0; i < 144; i++) {
          const [column, row] = [i % 12, Math.floor(i / 12)];
          let sum = 0;
          for (let k = 0; k < 16; k++)
            sum += alpha(after, column * 4 + (k % 4), row * 4 + (k >> 2));
          const was = alpha(before, x - 6 + column, y - 6 + row);
          if (Math.abs(sum / 16 - was) > 200 * path.opacity) changed++;
        }
        if (changed > 2 || messages(canvas))
          failures.push(JSON.stringify({ changed, zoom, center, path }));
        before = after;
        if (zoom > 1e8) deepest++;
      }
      canvas.remove();
    }
    expect(failures.join('\n')).to.equal('');
    expect(deepest).to.be.at.least(10);
  });

  it('draws and picks what a pan brings into view', async () => {
    const path = pathMarkup({ d: 'M0 0L800 600', ...LINE, 'stroke-width': 6e-8, pickable: '' });
    const canvas = await view([296, 222], 1e8, path);
    for (const pixels of [5, 40, 4000, 1e7]) {
      canvas.firstChild.center = [296 + 4e-8 * pixels, 222 + 3e-8 * pixels];
      await expectShape(canvas, (x, y) => Math.abs(offSlope(x, y)) - 3, `after ${pixels}`);
      expect((await canvas.pick(32, 30))?.element).to.equal(canvas.lastChild);
      expect(await canvas.pick(32, 18)).to.equal(null);
    }
  });

  it('gives a shader the position on a huge path', async () => {
    const source = `out vec4 color;
      void main() { color = v_position.x < 2e-8 ? vec4(1, 0, 0, 1) : vec4(0, 0, 1, 1); }`;
    const canvas = await view(
      [0, 0],
      1e8,
      `<path-layer><fragment-shader>${glsl(source)}</fragment-shader>${pathMarkup({ d: CIRCLE })}</path-layer>`,
    );
    await expectClean(canvas, RED, 25, 5);
    await expectClean(canvas, BLUE, 26, 5);
  });

  it('moves the cached pixels of a heavy layer far from the origin', async () => {
    const [zoom, start] = [2 ** 20, 1.7e9];
    const zigzag = `M${start} 0l8 6${'l1 1 1-1'.repeat(6000)}`;
    const path = pathMarkup({ d: zigzag, ...LINE, 'stroke-width': 6 / zoom });
    const canvas = await view([start + 4, 3], zoom, `<path-layer>${path}</path-layer>`);
    for (const pixels of [1, 9]) {
      canvas.firstChild.center = [start + 4 + pixels / zoom, 3];
      const calls = await recordGl(() => canvas.draw());
      expect(named(calls, 'drawElements')).to.have.length(pixels > 1 ? 0 : 1);
      await expectShape(canvas, (x, y) => Math.abs(offSlope(x + pixels, y)) - 3, `${pixels}`);
    }
  });

  it('is as exact far from the origin in 3D as near it', async () => {
    const picture = async (far: number) => {
      const camera = `<camera-3d position="${far} ${far - 2} 3" target="${far} ${far} 0"></camera-3d>`;
      const d = `M${far - 0.9} ${far}a.9 .9 0 0 1 1.8 0a.9 .9 0 0 1-1.8 0z`;
      return (await mount(camera + pathMarkup({ d }), CANVAS)).toImageData();
    };
    const { drawn, far } = difference(await picture(0), await picture(5e7));
    expect(drawn).to.be.above(200);
    expect(far).to.equal(0);
  });

  it('keeps arcs as arcs in its data', async () => {
    const { firstChild: path } = await mount(pathMarkup({ d: 'M5 0A5 3 0 0 0 0-3' }));
    expect(path.pathData).to.equal('M5 0A5 3 0 0 0 0 -3');
  });
});

describe('the cost of a path', () => {
  const dots = {
    ...LINE,
    'stroke-width': 8,
    'stroke-dasharray': '1 11',
    'stroke-linecap': 'round',
  };
  async function bytesFor(path: PathAttributes, zoom = 1, center = [0, 0]) {
    const canvas = await view(center, zoom, pathMarkup({ ...path, d: '' }));
    canvas.lastChild.d = path.d;
    const bytes = bufferBytesUploaded(await recordGl(() => canvas.draw()));
    expect(messages(canvas)).to.equal('');
    return bytes;
  }

  it('counts only the dashes in view', async () => {
    const short = await bytesFor({ ...dots, d: 'M-36 0H36' });
    const steps = `M-9600 0${'h2'.repeat(9600)}`;
    for (const d of ['M-9600 0H9600', 'M-12e5 0H12e5', 'M-12e10 0H12e10', steps])
      expect(await bytesFor({ ...dots, d }), d.slice(0, 20)).to.be.within(1, 2 * short);
  });

  it('does not grow with the zoom', async () => {
    const ring = { d: CIRCLE, stroke: 'red', 'stroke-width': 10, 'stroke-linejoin': 'round' };
    for (const zoom of [1e3, 1e6, 1e9])
      expect(await bytesFor(ring, zoom, polar(105, 1)), `${zoom}`).to.be.within(1, 8000);
  });
});
