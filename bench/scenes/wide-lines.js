import { seededNumbers } from '../shared/random.js';
import { canvasSize, createContext, start } from '../shared/raw.js';
import { canvasTag, clearTag, mount, startTags } from '../shared/tags.js';
import { ratio } from '../shared/targets.js';

const width = 3;
const half = canvasSize / 2;
const lens = { fov: 45, near: 100, far: 2000, distance: 900 };

const common = { count: 100_000, framesPerTurn: 1, meanDifference: 4 };
const cases = {
  '100k-panned': common,
  '100k-in-depth': { ...common, inDepth: true },
};

/** A random walk with steps of a few pixels, which turns back at the sides of the view. */
function input({ count, inDepth }) {
  const steps = seededNumbers()((count + 1) * 3, -4, 4);
  const positions = new Float32Array(steps.length);
  for (let i = 3; i < positions.length; i++) {
    const step = inDepth || i % 3 < 2 ? steps[i] : 0;
    const last = positions[i - 3];
    positions[i] = Math.abs(last + step) < half - 32 ? last + step : last - step;
  }
  return { positions, panAt: (frame) => frame % 32 };
}

const ours = {
  library: 'ours',
  setUp({ positions, inDepth, panAt }) {
    const view = inDepth
      ? `<camera-3d fov="${lens.fov}" near="${lens.near}" far="${lens.far}"></camera-3d><depth-func></depth-func>`
      : '<camera-2d></camera-2d>';
    const [canvas] = mount(
      canvasTag(`${clearTag}${view}
        <wide-lines width="${width}" color="white">
          <vertex-buffer name="position" size="3"></vertex-buffer>
        </wide-lines>`),
    );
    const [camera, buffer] = canvas.querySelectorAll('camera-2d, camera-3d, vertex-buffer');
    buffer.data = positions;
    const pan = (x) =>
      Object.assign(
        camera,
        inDepth ? { position: [x, 0, lens.distance], target: [x, 0, 0] } : { center: [x, 0] },
      );
    pan(0);
    return startTags([canvas], (frame) => {
      pan(panAt(frame));
      canvas.draw();
    });
  },
};

/** At its fastest: opaque, with no antialiasing, sorting or culling, and a depth test only in 3D. */
const three = {
  library: 'threeLines',
  setUp({ positions, inDepth = false, panAt }, THREE) {
    const context = createContext();
    const renderer = new THREE.WebGLRenderer({ canvas: context.canvas, context });
    renderer.sortObjects = renderer.autoClearStencil = false;
    renderer.autoClearDepth = inDepth;
    renderer.setClearColor(0, 1);
    const material = new THREE.LineMaterial({
      linewidth: width,
      depthTest: inDepth,
      depthWrite: inDepth,
    });
    const line = new THREE.Line2(new THREE.LineGeometry().setPositions(positions), material);
    line.frustumCulled = false;
    // In 2D, y runs down, as ours does.
    if (!inDepth) line.rotation.x = Math.PI;
    const camera = inDepth
      ? new THREE.PerspectiveCamera(lens.fov, 1, lens.near, lens.far)
      : new THREE.OrthographicCamera(-half, half, half, -half, lens.near, lens.far);
    return start([context.canvas], (frame) => {
      camera.position.set(panAt(frame), 0, lens.distance);
      renderer.render(line, camera);
    });
  },
};

export default {
  title: 'One wide line of many segments',
  cases,
  input,
  contestants: { ours, three },
  targets: Object.keys(cases).map((name) => ({
    claim: `${name}: whole frame, three's Line2 ÷ ours`,
    measure: ratio(name, 'frame', 'three', 'ours'),
    atLeast: 2,
  })),
};
