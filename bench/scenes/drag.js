import { canvasSize, start } from '../shared/raw.js';
import { canvasTag, mount, startTags } from '../shared/tags.js';
import { ratio } from '../shared/targets.js';

const [first, middle, last] = [
  [20, 480],
  [256, 60],
  [492, 480],
];
const radius = 3;

/** Where the middle point has been dragged to. */
const placeIn = (frame) => [middle[0] + (frame % 50) * 3, middle[1] + (frame % 31) * 2];

const input = ({ count }) => ({ shares: Array.from({ length: count }, (_, i) => i / (count - 1)) });

const mix = (x, y, share) => x * (1 - share) + y * share;
const onCurve = (a, b, c, t) => mix(mix(a, b, t), mix(b, c, t), t);

const dot = (place = '') =>
  `<sdf-shape fill="white"><sdf-circle ${place} radius="${radius}"></sdf-circle></sdf-shape>`;
const handle = (id, point) =>
  `<drag-handle id="${id}" value="${point.join(' ')}" radius="0"></drag-handle>`;
const handles = handle('a', first) + handle('b', middle) + handle('c', last);

/** Takes the middle handle, and moves the pointer once in each frame. */
async function startDrag(canvas) {
  const running = await startTags([canvas], (frame) => {
    point('pointermove', placeIn(frame));
    canvas.draw();
  });
  const grip = canvas.shadowRoot.querySelectorAll('[part=handle]')[1];
  const { left, top } = canvas.getBoundingClientRect();
  const point = (type, [x, y]) =>
    grip.dispatchEvent(
      new PointerEvent(type, { bubbles: true, pointerId: 1, clientX: left + x, clientY: top + y }),
    );
  point('pointerdown', middle);
  return running;
}

const ours = {
  library: 'ours',
  setUp({ shares }) {
    const dots = shares.map(
      (t, i) =>
        `<named-value id="p${i}" value="calc(mix(mix(a, b, ${t}), mix(b, c, ${t}), ${t}))"></named-value>` +
        dot(`x="calc(p${i}.x)" y="calc(p${i}.y)"`),
    );
    return startDrag(mount(canvasTag(dots.join('') + handles))[0]);
  },
};

/** The same tags, moved by a listener. */
const listener = {
  library: 'ours',
  setUp({ shares }) {
    const [canvas] = mount(canvasTag(dot().repeat(shares.length) + handles));
    const circles = [...canvas.querySelectorAll('sdf-circle')];
    const points = [...canvas.querySelectorAll('drag-handle')];
    function update() {
      const [a, b, c] = points.map(({ value }) => value);
      for (let i = 0; i < shares.length; i++) {
        circles[i].x = onCurve(a[0], b[0], c[0], shares[i]);
        circles[i].y = onCurve(a[1], b[1], c[1], shares[i]);
      }
    }
    points[1].addEventListener('input', update);
    update();
    return startDrag(canvas);
  },
};

/** On its canvas renderer, with no labels or highlights. It is spared the pointer events too. */
const jsxgraph = {
  library: 'jsxgraph',
  setUp({ shares }, JXG) {
    // It draws two pixels for each CSS pixel.
    const side = canvasSize / 2;
    document.body.innerHTML = `<div id="board" style="width: ${side}px; height: ${side}px"></div>`;
    const board = JXG.JSXGraph.initBoard('board', {
      renderer: 'canvas',
      boundingBox: [0, 0, canvasSize, -canvasSize],
      showCopyright: false,
      showNavigation: false,
      showInfobox: false,
    });
    const plain = { name: '', withLabel: false, highlight: false };
    board.suspendUpdate();
    const [a, b, c] = [first, middle, last].map(([x, y]) =>
      board.create('point', [x, -y], { ...plain, visible: false }),
    );
    const look = {
      ...plain,
      fixed: true,
      size: radius / 2 - 1,
      fillColor: 'white',
      strokeWidth: 0,
      strokeColor: 'none',
    };
    for (const t of shares) {
      const x = () => onCurve(a.X(), b.X(), c.X(), t);
      const y = () => onCurve(a.Y(), b.Y(), c.Y(), t);
      board.create('point', [x, y], look);
    }
    board.unsuspendUpdate();
    return start([document.querySelector('canvas')], (frame) => {
      const [x, y] = placeIn(frame);
      b.setPositionDirectly(JXG.COORDS_BY_USER, [x, -y]);
      board.update(b);
    });
  },
};

export default {
  title: 'A dragged point, with values and shapes that depend on it',
  cases: { '1k': { count: 1000, framesPerTurn: 30, meanDifference: 1 } },
  input,
  contestants: { listener, ours, jsxgraph },
  targets: [
    {
      claim: 'script, JSXGraph ÷ ours',
      measure: ratio('1k', 'script', 'jsxgraph', 'ours'),
      atLeast: 2,
    },
    {
      claim: 'script, ours ÷ a listener',
      measure: ratio('1k', 'script', 'ours', 'listener'),
      atMost: 2,
    },
  ],
};
