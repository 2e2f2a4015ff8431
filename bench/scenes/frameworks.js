import { canvasSize } from '../shared/raw.js';
import { startTags } from '../shared/tags.js';
import { corners, shaders } from '../shared/triangles.js';
import draws from './draws.js';

// Node reads this file too, for its cases.
const {
  guard,
  html,
  render,
  repeat,
  createElement: h,
  createRoot,
  flushSync,
} = globalThis.document ? await import('/frameworks.js') : {};

const positions = new Float32Array(corners);

function lit(holder) {
  // prettier-ignore
  const draw = ({ offset, tint }) =>
    html`<draw-arrays><uniform-value name="offset" .value=${offset}></uniform-value><uniform-value name="tint" .value=${tint}></uniform-value></draw-arrays>`;
  const scene = (triangles) => html`
    <shader-canvas width=${canvasSize} height=${canvasSize} antialias="false" paused>
      <clear-buffers color="black"></clear-buffers>
      <shader-program>
        <vertex-shader .source=${shaders.vertex}></vertex-shader>
        <fragment-shader .source=${shaders.fragment}></fragment-shader>
        <vertex-buffer name="position" .data=${guard([], () => positions)}></vertex-buffer>
        ${repeat(triangles, (_, index) => index, draw)}
      </shader-program>
    </shader-canvas>
  `;
  return (triangles) => render(scene(triangles), holder);
}

function react(holder) {
  const root = createRoot(holder);
  const draw = ({ offset, tint }, key) =>
    h(
      'draw-arrays',
      { key },
      h('uniform-value', { name: 'offset', value: offset }),
      h('uniform-value', { name: 'tint', value: tint }),
    );
  const scene = (triangles) =>
    h(
      'shader-canvas',
      { width: canvasSize, height: canvasSize, antialias: false, paused: true },
      h('clear-buffers', { color: 'black' }),
      h(
        'shader-program',
        null,
        h('vertex-shader', { source: shaders.vertex }),
        h('fragment-shader', { source: shaders.fragment }),
        h('vertex-buffer', { name: 'position', data: positions }),
        triangles.map(draw),
      ),
    );
  return (triangles) => flushSync(() => root.render(scene(triangles)));
}

/** The whole keyed list is rendered on every frame, as it is when its state lives in one place. */
const driven = (framework) => ({
  library: 'ours',
  setUp({ triangles, animate }) {
    const state = [...triangles];
    const update = framework(document.body.appendChild(document.createElement('div')));
    update(state);
    const canvas = document.querySelector('shader-canvas');
    const move = (index, { offset }) => (state[index] = { ...state[index], offset });
    const draw = () => {
      update(state);
      canvas.draw();
    };
    return startTags([canvas], animate(move, draw));
  },
});

export default {
  title: 'Separate draws rendered by a framework on every frame, 1% moving',
  cases: {
    500: { count: 500, framesPerTurn: 10 },
    '5k': { count: 5000, framesPerTurn: 3 },
  },
  input: draws.input,
  contestants: {
    raw: draws.contestants.raw,
    ours: draws.contestants.ours,
    'ours-lit': driven(lit),
    'ours-react': driven(react),
  },
  targets: [],
};
