import { createPixiRenderer } from '../shared/pixi.js';
import { seededNumbers } from '../shared/random.js';
import { canvasSize, start } from '../shared/raw.js';
import { createPainter, palette, swayed } from '../shared/swaying.js';
import { canvasTag, clearTag, mount, startTags } from '../shared/tags.js';
import { ratio } from '../shared/targets.js';

const [radius, border] = [3, 2];

const ours = {
  library: 'ours',
  setUp({ boxes }) {
    const tags = boxes.map(
      ({ width, height, fill }) =>
        `<sdf-shape fill="${fill}" stroke="white" stroke-width="${border}"><sdf-box width="${width}" height="${height}" radius="${radius}"></sdf-box></sdf-shape>`,
    );
    const [canvas] = mount(canvasTag(clearTag + tags.join('')));
    const shapes = [...canvas.querySelectorAll('sdf-shape')];
    swayed(boxes, shapes, 0);
    return startTags([canvas], (frame) => {
      swayed(boxes, shapes, frame);
      canvas.draw();
    });
  },
};

/** Geometry is built once and batched. It has no antialiasing, which only helps it. */
const pixi = {
  library: 'pixi',
  async setUp({ boxes }, PIXI) {
    const renderer = await createPixiRenderer(PIXI);
    // One texture is all that it needs, and makes its shader shorter.
    renderer.limits.maxBatchableTextures = 1;
    const stage = new PIXI.Container();
    for (const { width, height, fill } of boxes) {
      const box = new PIXI.Graphics().roundRect(0, 0, width, height, radius);
      box.context.batchMode = 'batch';
      stage.addChild(box.fill(fill).stroke({ color: 'white', width: border }));
    }
    return start([renderer.canvas], (frame) => {
      swayed(boxes, stage.children, frame);
      renderer.render(stage);
    });
  },
};

const canvas2d = {
  setUp({ boxes }) {
    const { context, clear } = createPainter();
    const places = boxes.map(({ x, y }) => ({ x, y }));
    Object.assign(context, { strokeStyle: 'white', lineWidth: border });
    return start([context.canvas], (frame) => {
      swayed(boxes, places, frame);
      clear();
      boxes.forEach(({ width, height, fill }, i) => {
        context.beginPath();
        context.roundRect(places[i].x, places[i].y, width, height, radius);
        context.fillStyle = fill;
        context.fill();
        context.stroke();
      });
    });
  },
};

export default {
  title: 'Rounded boxes with borders, all moving',
  cases: { '10k': { count: 10_000, framesPerTurn: 1, meanDifference: 6 } },
  input({ count }) {
    const numbers = seededNumbers();
    const boxes = Array.from({ length: count }, (_, i) => {
      const [x, y] = numbers(2, 0, canvasSize - 12);
      const [width, height] = numbers(2, 8, 14);
      return { x, y, width, height, fill: palette[i % palette.length] };
    });
    return { boxes };
  },
  contestants: { canvas2d, pixi, ours },
  targets: [
    {
      claim: '10k: whole frame, PixiJS ÷ ours',
      measure: ratio('10k', 'frame', 'pixi', 'ours'),
      atLeast: 2,
    },
    {
      claim: '10k: tags compiled a frame',
      measure: (results) => results('10k', 'ours').compiled,
      atMost: 0,
    },
  ],
};
