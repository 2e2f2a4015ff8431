import { expect } from 'chai';
import {
  comparer,
  difference,
  drawReference,
  pathMarkup,
} from '../../../test/support/canvas-2d.js';
import { mount } from '../../../test/support/scene.js';

function expectAlike(result, mean: number, far: number, what = '') {
  const report = `${what} ${JSON.stringify(result)}`;
  expect(result.drawn, report).to.be.above(0);
  expect(result.mean, report).to.be.below(mean);
  expect(result.far, report).to.be.at.most(far);
}

function seeded(state = 7) {
  const next = (most = 1) => ((state = (state * 48271) % 0x7fffffff) / 0x7fffffff) * most;
  const choose = (options: any[]) => options[Math.floor(next(options.length))];
  const points = (count: number) =>
    Array.from({ length: count * 2 }, () => (10 + next(108)).toFixed(1)).join(' ');
  const segment = () =>
    choose([
      () => `L${points(1)}`,
      () => `C${points(3)}`,
      () => `Q${points(2)}`,
      () =>
        `A${20 + next(30)} ${20 + next(30)} ${next(90)} ${choose([0, 1])} ${choose([0, 1])} ${points(1)}`,
    ])();
  const subpath = () => `M${points(1)}${segment()}${segment()}${segment()}${choose(['', 'Z'])}`;
  return { next, choose, d: () => subpath() + choose([() => '', subpath])() };
}

/** Paths of many points, within 128 pixels. */
function longPaths(count: number) {
  const { next } = seeded(3);
  const through = (point: (share: number) => number[]) =>
    `M${Array.from({ length: count }, (_, i) => point(i / count)).join(' ')}`;
  const step = (from: number) => Math.min(Math.max(from + next(8) - 4, 4), 124);
  let [x, y] = [20, 20];
  return {
    chart: through((share) => [share * 128, 60 + 40 * Math.sin(share * 9) + next(12)]),
    walk: through(() => [(x = step(x)), (y = step(y))]),
  };
}

/** Draws each picture, of one path or several, in turn, and judges the worst. */
async function compareEach(
  pictures: any[],
  mean: number,
  far: number,
  size = 128,
  scale = 1,
  attributes = '',
) {
  const compare = await comparer({ width: size, height: size, scale, attributes });
  const results = [];
  for (const picture of pictures) results.push({ picture, ...(await compare([picture].flat())) });
  for (const key of ['mean', 'far'])
    expectAlike(results.sort((a, b) => b[key] - a[key])[0], mean, far);
}

describe('paths beside Canvas 2D', () => {
  it('reads all of the path syntax', async () => {
    const data = [
      'M10,10 50 10 50,50z m60 0h40v40H70V30z l-10 20 10 0',
      'M10 64c20-60 40-60 50 0s40 50 55 0S60 120 10 100',
      'M10 64q20-60 40 0t30 0T120 64v50H10',
      'M10 10T100 20S120 100 20 110',
      'M20 64a20 30 30 1050 10A5 5 0 0 1 120 110a0 5 0 0 0-90 5',
      'M.1e2.1e2L1E2+010 090.5.9e2-0 100',
    ];
    await compareEach(
      data.map((d) => ({ d })),
      3,
      0.002,
    );
  });

  it('fills random paths by both rules, opaque and translucent', async () => {
    const { d, choose } = seeded();
    const paths = Array.from({ length: 60 }, () => ({
      d: d(),
      fill: choose(['#c30', '#03c8']),
      'fill-rule': choose(['nonzero', 'evenodd']),
    }));
    await compareEach(paths, 20, 0.02);
  });

  for (const dashed of [false, true]) {
    it(`strokes random paths with every join and cap${dashed ? ', dashed' : ''}`, async () => {
      const { d, choose, next } = seeded(11);
      const paths = Array.from({ length: 60 }, () => ({
        d: d(),
        fill: choose(['none', '#fc0']),
        stroke: choose(['#c30', '#03c8']),
        'stroke-width': choose([1.5, 3, 6, 12]),
        'stroke-linejoin': choose(['miter', 'round', 'bevel']),
        'stroke-linecap': choose(['butt', 'round', 'square']),
        'stroke-miterlimit': choose([1, 4, 10]),
        ...(dashed && {
          'stroke-dasharray': choose(['20 9', '15', '30 8 4 8']),
          'stroke-dashoffset': next(60) - 30,
        }),
      }));
      // A miter that is just at its limit may fall on either side of it.
      await compareEach(paths, 20, 0.04);
    });
  }

  for (const [name, style] of Object.entries({
    'a translucent stroke': { fill: 'none', stroke: '#00f8', 'stroke-width': 2 },
    dashes: { fill: 'none', stroke: '#00f8', 'stroke-width': 2, 'stroke-dasharray': '30 20' },
    'a fill': { fill: '#0808' },
    'an even-odd fill': { fill: '#0808', 'fill-rule': 'evenodd' },
  })) {
    it(`draws paths that cross themselves thousands of times, with ${name}`, async () => {
      const pictures = Object.values(longPaths(2000)).map((d) => ({ d, ...style }));
      await compareEach(pictures, 12, 0.005);
    });
  }

  it('draws the part of a tangled path that a pan brings into view', async () => {
    const path = { d: longPaths(5000).walk, fill: 'none', stroke: '#00f8', 'stroke-width': 0.5 };
    const canvas = await mount(
      `<model-transform scale="8" position="-500 -500">${pathMarkup(path)}</model-transform>`,
      'width="320" height="320"',
    );
    canvas.firstChild.position = [-200, -200];
    canvas.draw();
    canvas.firstChild.position = [0, 0];
    const reference = drawReference([path], 320, 320, 8);
    expectAlike(difference(await canvas.toImageData(), reference), 8, 0.005);
  });

  it('fills and strokes round shapes, which take one triangle a side', async () => {
    const { choose, next } = seeded(13);
    const paths = Array.from({ length: 80 }, () => {
      const [radius, sides, turn] = [choose([3, 8, 40]), choose([3, 5, 7]), next(7)];
      const corners = Array.from({ length: sides }, (_, i) =>
        [Math.cos, Math.sin].map((part) => 64 + radius * part(turn + (i * 2 * Math.PI) / sides)),
      );
      const arc = `a${radius} ${radius * (0.5 + next(0.5))} 0 0 1`;
      return {
        d: choose([
          `M${corners}Z`,
          `M${20 + next()} 64${arc} ${2 * radius} 0${arc} ${-2 * radius} 0Z`,
        ]),
        fill: choose(['#fc0', '#0c08']),
        stroke: choose(['#c30', '#03c8', '#0000']),
        'stroke-width': choose([1.5, 3, 6]),
        'stroke-linejoin': choose(['miter', 'round', 'bevel']),
      };
    });
    await compareEach(paths, 20, 0.01);
  });

  it('draws dots, and joins the dashes across the start of a loop', async () => {
    const stroke = { fill: 'none', stroke: '#00f', 'stroke-width': 10 };
    await compareEach(
      [
        { d: 'M30 30h.01M60 60v.01M90 90', ...stroke, 'stroke-linecap': 'round' },
        { d: 'M30 30h.01', ...stroke, 'stroke-linecap': 'square' },
        { d: 'M10 10L115 100', ...stroke, 'stroke-linecap': 'round', 'stroke-dasharray': '0 20' },
        { d: 'M20 20h80v80h-80z', ...stroke, 'stroke-dasharray': '30 10', 'stroke-dashoffset': 15 },
        { d: 'M20 20h80v80h-80z', ...stroke, 'stroke-dasharray': '1000 1' },
        { d: 'M20 60h80h-50', ...stroke, 'stroke-linejoin': 'round' },
      ],
      12,
      0,
    );
  });

  for (const [scale, attributes] of [
    [1, ''],
    [2.5, ''],
    [2.5, 'antialias="true"'],
  ] as const) {
    it(`draws Lucide's icons at ${24 * scale} pixels ${attributes}`, async () => {
      const icons = await (await fetch('/node_modules/lucide-static/icon-nodes.json')).json();
      const style = {
        fill: 'none',
        'stroke-width': 2,
        'stroke-linecap': 'round',
        'stroke-linejoin': 'round',
      };
      const pictures = Object.values<any>(icons)
        .filter((parts, i) => i % 20 === 0 && parts.every(([name]) => name === 'path'))
        .map((parts, i) =>
          parts.map(([, { d }]) => ({ d, ...style, stroke: i % 2 ? '#000' : '#00f8' })),
        );
      await compareEach(pictures, 16, 0.01, 24 * scale, scale, attributes);
    });
  }

  for (const [name, style] of Object.entries({
    translucent: { fill: '#0808' },
    outlined: { fill: '#8c8', stroke: '#000', 'stroke-width': 0.6, 'stroke-linejoin': 'round' },
  })) {
    it(`draws the countries of the world, ${name}`, async () => {
      const paths = (await countries()).map((d) => ({ d, ...style }));
      const compare = await comparer({ width: 720, height: 360, scale: 2 });
      expectAlike(await compare(paths), 8, 0.005);
    });
  }
});

/** Natural Earth's countries as path data, one unit to a degree. */
async function countries(): Promise<string[]> {
  const { arcs, objects, transform } = await (
    await fetch('/node_modules/world-atlas/countries-110m.json')
  ).json();
  const lines = arcs.map((arc) => {
    let [x, y] = [0, 0];
    return arc.map(([dx, dy]) => [
      (x += dx) * transform.scale[0] + transform.translate[0] + 180,
      90 - (y += dy) * transform.scale[1] - transform.translate[1],
    ]);
  });
  const ring = (indices) =>
    `M${indices.flatMap((i) => (i < 0 ? lines[~i].toReversed() : lines[i])).join(' ')}Z`;
  return objects.countries.geometries.map(({ type, arcs }) =>
    (type === 'Polygon' ? arcs : arcs.flat()).map(ring).join(''),
  );
}
