import { seededNumbers } from '../shared/random.js';
import { canvasSize, createContext, start } from '../shared/raw.js';
import { canvasTag, clearTag, mount, programTag, startTags } from '../shared/tags.js';
import { ratio } from '../shared/targets.js';
import { corners } from '../shared/triangles.js';

/** A frame is this many picks and no drawing, since one pick is shorter than a tick of the timer. */
const picksPerFrame = 10;

function input({ count }) {
  const numbers = seededNumbers();
  const offsets = numbers(count * 2, -0.98, 0.98);
  const positions = Float32Array.from(
    { length: count * 6 },
    (_, i) => offsets[Math.floor(i / 6) * 2 + (i % 2)] + corners[i % 6] / 2,
  );
  const places = numbers(2000, 0, canvasSize - 1).map((at) => Math.floor(at) + 0.5);
  return { offsets, positions, places };
}

/** Where in `places` a pick of a frame is. */
const placeOf = (frame, pick) => ((frame * picksPerFrame + pick) % 1000) * 2;

const ours = {
  library: 'ours',
  async setUp({ positions, places }) {
    const shaders = {
      vertex: `
        in vec2 position;
        int se_instance;
        void main() {
          se_instance = gl_VertexID / 3;
          gl_Position = vec4(position, 0, 1);
        }`,
      fragment: 'out vec4 color; void main() { color = vec4(1); }',
    };
    const content =
      '<vertex-buffer name="position"></vertex-buffer><draw-arrays pickable></draw-arrays>';
    const [canvas] = mount(canvasTag(clearTag + programTag(shaders, content)));
    canvas.querySelector('vertex-buffer').data = positions;
    const running = await startTags([canvas], async (frame) => {
      for (let pick = 0; pick < picksPerFrame; pick++) {
        const at = placeOf(frame, pick);
        await canvas.pick(places[at], places[at + 1]);
      }
    });
    // Set-up pays for drawing and reading the ids.
    await canvas.pick(0, 0);
    return { ...running, counts: undefined, redraw: () => canvas.draw() };
  },
};

const threeContestant = (meshOf) => ({
  library: 'three',
  setUp(input, THREE) {
    const context = createContext();
    const renderer = new THREE.WebGLRenderer({ canvas: context.canvas, context });
    renderer.setClearColor(0, 1);
    const camera = new THREE.OrthographicCamera(-1, 1, 1, -1, 0, 2);
    camera.position.z = 1;
    const mesh = meshOf(input, THREE, new THREE.MeshBasicMaterial({ depthTest: false }));
    const scene = new THREE.Scene().add(mesh);
    const redraw = () => renderer.render(scene, camera);
    redraw();
    const raycaster = new THREE.Raycaster();
    const pointer = new THREE.Vector2();
    const { places } = input;
    const running = start([context.canvas], (frame) => {
      for (let pick = 0; pick < picksPerFrame; pick++) {
        const at = placeOf(frame, pick);
        pointer.set((2 * places[at]) / canvasSize - 1, 1 - (2 * places[at + 1]) / canvasSize);
        raycaster.setFromCamera(pointer, camera);
        raycaster.intersectObject(mesh, false);
      }
    });
    return { ...running, redraw };
  },
});

function flatGeometry(THREE, pairs) {
  const triples = Float32Array.from({ length: pairs.length * 1.5 }, (_, i) =>
    i % 3 === 2 ? 0 : pairs[Math.floor(i / 3) * 2 + (i % 3)],
  );
  return new THREE.BufferGeometry().setAttribute('position', new THREE.BufferAttribute(triples, 3));
}

const contestants = {
  ours,
  'three merged': threeContestant(
    ({ positions }, THREE, material) => new THREE.Mesh(flatGeometry(THREE, positions), material),
  ),
  'three instanced': threeContestant(({ offsets, count }, THREE, material) => {
    const geometry = flatGeometry(
      THREE,
      corners.map((corner) => corner / 2),
    );
    const mesh = new THREE.InstancedMesh(geometry, material, count);
    const matrix = new THREE.Matrix4();
    for (let i = 0; i < count; i++)
      mesh.setMatrixAt(i, matrix.makeTranslation(offsets[2 * i], offsets[2 * i + 1], 0));
    return mesh;
  }),
};

export default {
  title: `${picksPerFrame} picks among still triangles`,
  cases: { '100k': { count: 100_000, framesPerTurn: 1 } },
  input,
  contestants,
  targets: ['three merged', 'three instanced'].map((peer) => ({
    claim: `a pick, ${peer} ÷ ours`,
    measure: ratio('100k', 'script', peer, 'ours'),
    atLeast: 100,
  })),
};
