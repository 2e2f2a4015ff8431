// Filled and stroked curved paths, for each library in its own fastest way.
import { createPixiRenderer } from './pixi.js';
import { seededNumbers } from './random.js';
import { canvasSize, start } from './raw.js';
import { createPainter, palette } from './swaying.js';
import { canvasTag, clearTag, mount, startTags } from './tags.js';

const DISC = { y: canvasSize / 2, radius: 40, fill: 'white' };
const middle = canvasSize / 2;

/**
 * `pan(frame)` moves the view, `disc(frame)` moves a shape over the paths, and `rebuilds` gives every
 * path a new outline on each frame.
 */
export function blobInput({ count, radius }) {
  const numbers = seededNumbers();
  const blobs = Array.from({ length: count }, (_, i) => {
    const [x, y] = numbers(2, 0, canvasSize);
    const [size, phase] = numbers(2, 0.6, 1.4);
    return { x, y, size: size * radius, phase: phase * 8, fill: palette[i % palette.length] };
  });
  return { blobs };
}

/** Four curves round a centre, through `curve`, which is the pen's name for a cubic. */
function trace(pen, curve, { x, y, size, phase }, frame) {
  const swell = 0.25 * Math.sin(phase + frame / 8);
  const [a, b] = [size * (1 + swell), size * (1 - swell)];
  const [u, v] = [a * 0.7, b * 0.45];
  pen.moveTo(x + a, y);
  pen[curve](x + a, y + v, x + u, y + b, x, y + b);
  pen[curve](x - u, y + b, x - a, y + v, x - a, y);
  pen[curve](x - a, y - v, x - u, y - b, x, y - b);
  pen[curve](x + u, y - b, x + a, y - v, x + a, y);
}

function pathData(blob, frame) {
  let data = '';
  const write =
    (command) =>
    (...numbers) =>
      (data += command + numbers.map((n) => Math.round(n * 100) / 100));
  trace({ moveTo: write('M'), curve: write('C') }, 'curve', blob, frame);
  return `${data}Z`;
}

const ours = {
  library: 'ours',
  setUp({ blobs, pan, disc, rebuilds }) {
    const tags = blobs.map(
      (blob) => `<vector-path d="${pathData(blob, 0)}" fill="${blob.fill}"></vector-path>`,
    );
    const shape = `<model-transform><vector-path fill="${DISC.fill}"></vector-path></model-transform>`;
    const [canvas] = mount(
      canvasTag(`${clearTag}<camera-2d center="${middle} ${middle}"></camera-2d>
        <path-layer stroke="white">${tags.join('')}</path-layer>${disc ? shape : ''}`),
    );
    const [camera, mover] = canvas.querySelectorAll('camera-2d, model-transform');
    const paths = [...canvas.querySelectorAll('path-layer > *')];
    mover?.firstChild.circle(0, DISC.y, DISC.radius);
    return startTags([canvas], (frame) => {
      if (pan) camera.center = [middle + pan(frame), middle];
      if (disc) mover.position = [disc(frame), 0];
      for (let i = 0; rebuilds && i < paths.length; i++) {
        trace(paths[i].clear(), 'cubicTo', blobs[i], frame);
        paths[i].close();
      }
      canvas.draw();
    });
  },
};

/** Still paths are a render group, which the GPU moves. It has no antialiasing, which only helps it. */
const pixi = {
  library: 'pixi',
  async setUp({ blobs, pan, disc, rebuilds }, PIXI) {
    const renderer = await createPixiRenderer(PIXI);
    const stage = new PIXI.Container();
    const layer = stage.addChild(new PIXI.Container({ isRenderGroup: true }));
    const graphics = layer.addChild(new PIXI.Graphics());
    const stroke = { color: 0xffffff, width: 1 };
    function build(frame) {
      graphics.clear();
      for (const blob of blobs) {
        trace(graphics, 'bezierCurveTo', blob, frame);
        graphics.closePath().fill(blob.fill).stroke(stroke);
      }
    }
    build(0);
    const mover =
      disc && stage.addChild(new PIXI.Graphics().circle(0, DISC.y, DISC.radius).fill(DISC.fill));
    return start([renderer.canvas], (frame) => {
      if (pan) layer.x = -pan(frame);
      if (disc) mover.x = disc(frame);
      if (rebuilds) build(frame);
      renderer.render(stage);
    });
  },
};

/** `paint(i)` fills and strokes one path. */
function drawOnCanvas({ context, clear }, { blobs, pan, disc }, frame, paint) {
  context.resetTransform();
  clear();
  context.translate(pan ? -pan(frame) : 0, 0);
  context.strokeStyle = 'white';
  for (let i = 0; i < blobs.length; i++) {
    context.fillStyle = blobs[i].fill;
    paint(i);
  }
  if (!disc) return;
  context.beginPath();
  context.arc(disc(frame), DISC.y, DISC.radius, 0, 7);
  context.fillStyle = DISC.fill;
  context.fill();
}

function paintPath(context, path) {
  context.fill(path);
  context.stroke(path);
}

const canvas2d = {
  setUp(input) {
    const { blobs, rebuilds } = input;
    const painter = createPainter();
    const { context } = painter;
    const paths = blobs.map((blob) => new Path2D(pathData(blob, 0)));
    return start([context.canvas], (frame) =>
      drawOnCanvas(painter, input, frame, (i) => {
        if (!rebuilds) return paintPath(context, paths[i]);
        context.beginPath();
        trace(context, 'bezierCurveTo', blobs[i], frame);
        context.closePath();
        context.fill();
        context.stroke();
      }),
    );
  },
};

/**
 * Script cannot read a live SVG's pixels. So a frame lasts until the browser begins the next, which may
 * leave out rasterising on other threads, and its picture is its path data drawn by Canvas 2D.
 */
const svg = {
  setUp(input) {
    const { blobs, pan, disc, rebuilds } = input;
    const tags = blobs.map((blob) => `<path d="${pathData(blob, 0)}" fill="${blob.fill}"/>`);
    const shape = `<circle cy="${DISC.y}" r="${DISC.radius}" fill="${DISC.fill}"/>`;
    document.body.innerHTML = `<svg width="${canvasSize}" height="${canvasSize}" style="background: black">
      <g stroke="white">${tags.join('')}</g>${disc ? shape : ''}</svg>`;
    const [group, mover] = document.querySelectorAll('g, circle');
    const paths = [...group.children];
    const painter = createPainter();
    painter.context.canvas.remove();
    let latest;
    const running = start([painter.context.canvas], (frame) => {
      latest = frame;
      if (pan) group.setAttribute('transform', `translate(${-pan(frame)})`);
      if (disc) mover.setAttribute('cx', disc(frame));
      if (rebuilds) paths.forEach((path, i) => path.setAttribute('d', pathData(blobs[i], frame)));
      return new Promise(requestAnimationFrame);
    });
    const paint = (i) => paintPath(painter.context, new Path2D(paths[i].getAttribute('d')));
    return { ...running, redraw: () => drawOnCanvas(painter, input, latest, paint) };
  },
};

export const blobContestants = { canvas2d, ours, pixi, svg };

/** To and fro, by `step` pixels a frame. */
export const toAndFro = (step) => (frame) => (Math.abs(((frame + 20) % 80) - 40) - 20) * step;
