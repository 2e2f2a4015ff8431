import { addCanvas, createCanvas, createContext, createPassProgram } from '../shared/raw.js';
import { drawPass, start } from '../shared/raw.js';
import { canvasTag, mount, passTag, startTags } from '../shared/tags.js';

const size = 64;

const ripples = `
  uniform float u_time;
  out vec4 color;
  void main() { color = vec4(0.5 + 0.5 * sin(gl_FragCoord.xyx * 0.2 + u_time * 6.0), 1); }`;

function rawPainter(canvas) {
  const gl = createContext(canvas);
  const time = gl.getUniformLocation(createPassProgram(gl, ripples), 'u_time');
  return (frame) => {
    gl.uniform1f(time, frame / 60);
    drawPass(gl);
  };
}

const addCanvases = (count) => Array.from({ length: count }, () => addCanvas(size));

/** A context for each canvas, which a page can do up to 16. */
const raw = {
  setUp({ count }) {
    const canvases = addCanvases(count);
    const painters = canvases.map(rawPainter);
    return start(canvases, (frame) => {
      for (const paint of painters) paint(frame);
    });
  },
};

/** One context out of sight, drawn and copied once for each canvas. */
const rawShared = {
  setUp({ count }) {
    const source = createCanvas(size);
    const paint = rawPainter(source);
    const canvases = addCanvases(count);
    const copies = canvases.map((canvas) => canvas.getContext('2d'));
    for (const copy of copies) copy.globalCompositeOperation = 'copy';
    return start(canvases, (frame) => {
      for (const copy of copies) {
        paint(frame);
        copy.drawImage(source, 0, 0);
      }
    });
  },
};

const ours = {
  library: 'ours',
  setUp({ count }) {
    const canvases = mount(canvasTag(passTag(ripples), size).repeat(count));
    return startTags(canvases, () => {
      for (const canvas of canvases) canvas.step();
    });
  },
};

export default {
  title: `Animated canvases of ${size} × ${size} pixels, all in view`,
  cases: {
    one: { count: 1, framesPerTurn: 20, only: ['raw', 'ours'] },
    sixteen: { count: 16, framesPerTurn: 4 },
    hundred: { count: 100, framesPerTurn: 2, only: ['raw-shared', 'ours'] },
  },
  contestants: { raw, 'raw-shared': rawShared, ours },
  targets: [
    {
      claim: 'contexts for a lone canvas',
      measure: (results) => results('one', 'ours').contexts,
      atMost: 1,
    },
    {
      claim: 'program links a context, for 100 copies of one demo',
      measure: (results) => results('hundred', 'ours').links / results('hundred', 'ours').contexts,
      atMost: 1,
    },
  ],
};
