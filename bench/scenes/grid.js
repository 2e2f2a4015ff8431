import { createPixiRenderer } from '../shared/pixi.js';
import { addCanvas, createContext, start } from '../shared/raw.js';
import { canvasTag, mount, startTags } from '../shared/tags.js';
import { ratio } from '../shared/targets.js';

const [width, height, cellSize] = [1920, 1080, 16];
const [columns, rows] = [width, height].map((side) => Math.ceil(side / cellSize) + 1);
const palette = Array.from({ length: 64 }, (_, i) => (i * 0x3f1d5b + 0x406080) & 0xffffff);
const colorAt = (column, row) => palette[(column * 7 + row * 13 + ((column * row) >> 3)) & 63];

/** The view's top left, in pixels. It enters new cells every few frames. */
const leftAt = (frame) => 1000 + ((frame * 5) % 8000);
const topAt = (frame) => 1000 + ((frame * 3) % 8000);

const ours = {
  library: 'ours',
  setUp({ side }) {
    const [canvas] = mount(
      canvasTag(`<camera-2d></camera-2d>
        <infinite-grid cell-size="${cellSize}" fill="gray" stroke="none"></infinite-grid>`),
    );
    Object.assign(canvas, { width, height });
    canvas.style.flex = 'none';
    const [camera, grid] = canvas.children;
    const colors = new Map(palette.map((rgb) => [rgb, `#${rgb.toString(16).padStart(6, '0')}`]));
    const first = side < 1000 ? 100 : 0;
    for (let row = first; row < first + side; row++)
      for (let column = first; column < first + side; column++)
        grid.setCell(column, row, colors.get(colorAt(column, row)));
    const center = [0, 0];
    return startTags([canvas], (frame) => {
      center[0] = leftAt(frame) + width / 2;
      center[1] = topAt(frame) + height / 2;
      camera.center = center;
      canvas.draw();
    });
  },
};

const createWideContext = () => createContext(Object.assign(addCanvas(), { width, height }));

/** A peer keeps one screen of cells, moves it, and paints it again only when the view enters new cells. */
function startScrolling(canvas, { paint, repainted, draw }) {
  let shown;
  return start([canvas], (frame) => {
    const column = Math.floor(leftAt(frame) / cellSize);
    const row = Math.floor(topAt(frame) / cellSize);
    if (shown !== column + row) {
      for (let i = 0; i < columns * rows; i++)
        paint(i, colorAt(column + (i % columns), row + Math.floor(i / columns)));
      repainted();
      shown = column + row;
    }
    draw(-(leftAt(frame) % cellSize), -(topAt(frame) % cellSize));
  });
}

const pixi = {
  library: 'pixi',
  async setUp(_, PIXI) {
    const renderer = await createPixiRenderer(PIXI, createWideContext());
    const texture = PIXI.Texture.WHITE;
    const particles = Array.from({ length: columns * rows }, (_, i) => {
      const [x, y] = [(i % columns) * cellSize, Math.floor(i / columns) * cellSize];
      return new PIXI.Particle({ texture, x, y, scaleX: cellSize, scaleY: cellSize });
    });
    const options = {
      texture,
      particles,
      blendMode: 'none',
      dynamicProperties: { position: false },
    };
    const cells = new PIXI.ParticleContainer(options);
    const stage = new PIXI.Container({ children: [cells] });
    return startScrolling(renderer.canvas, {
      paint: (i, rgb) => (particles[i].tint = rgb),
      repainted: () => cells.update(),
      draw(x, y) {
        cells.position.set(x, y);
        renderer.render(stage);
      },
    });
  },
};

/** `build` gives a geometry in pixels, a material, and what holds its colours, `copies` for each cell. */
const threeContestant = (copies, build) => ({
  library: 'three',
  setUp(_, THREE) {
    const context = createWideContext();
    const renderer = new THREE.WebGLRenderer({ canvas: context.canvas, context });
    renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
    renderer.sortObjects = renderer.autoClear = false;
    const bytes = new Uint8Array(columns * rows * copies * 4);
    const words = new Uint32Array(bytes.buffer);
    const { geometry, settings, holder } = build(THREE, bytes);
    const material = new THREE.MeshBasicMaterial({
      ...settings,
      depthTest: false,
      side: THREE.DoubleSide,
    });
    const mesh = Object.assign(new THREE.Mesh(geometry, material), { frustumCulled: false });
    const camera = new THREE.OrthographicCamera(0, width, 0, height, -1, 1);
    return startScrolling(context.canvas, {
      paint: (i, rgb) =>
        words.fill(
          0xff000000 | ((rgb & 255) << 16) | (rgb & 0xff00) | (rgb >> 16),
          i * copies,
          (i + 1) * copies,
        ),
      repainted: () => (holder.needsUpdate = true),
      draw(x, y) {
        mesh.position.set(x, y, 0);
        renderer.render(mesh, camera);
      },
    });
  },
});

/** One mesh with a square for each cell, which like ours could be any shape. */
const three = threeContestant(4, (THREE, bytes) => {
  const cells = Array.from({ length: columns * rows }, (_, i) => i);
  const corners = cells.flatMap((i) =>
    [0, 1, 2, 3].flatMap((corner) => [
      ((i % columns) + (corner & 1)) * cellSize,
      (Math.floor(i / columns) + (corner >> 1)) * cellSize,
      0,
    ]),
  );
  const holder = new THREE.BufferAttribute(bytes, 4, true);
  const geometry = new THREE.BufferGeometry()
    .setIndex(cells.flatMap((i) => [0, 1, 2, 2, 1, 3].map((corner) => i * 4 + corner)))
    .setAttribute('position', new THREE.Float32BufferAttribute(corners, 3))
    .setAttribute('color', holder);
  return { geometry, holder, settings: { vertexColors: true } };
});

/** One rectangle with a texel for each cell, which serves for plain squares only. */
const threeTexture = threeContestant(1, (THREE, bytes) => {
  const [across, down] = [columns * cellSize, rows * cellSize];
  const map = new THREE.DataTexture(bytes, columns, rows);
  const geometry = new THREE.PlaneGeometry(across, down).translate(across / 2, down / 2, 0);
  return { geometry, holder: map, settings: { map } };
});

const peers = { pixi, three, 'three-texture': threeTexture };
const memory = ({ heap, glBytes }) => heap + glBytes;

export default {
  title: '1920 × 1080 of 16-pixel cells, panning',
  cases: {
    '1m-painted': { side: 1000, framesPerTurn: 4 },
    '100-painted': { side: 10, framesPerTurn: 4, only: ['ours'] },
  },
  contestants: { ours, ...peers },
  targets: [
    ...Object.keys(peers).map((peer) => ({
      claim: `whole frame, ${peer} ÷ ours`,
      measure: ratio('1m-painted', 'frame', peer, 'ours'),
      atLeast: 2,
    })),
    {
      claim: 'whole frame, 1m painted ÷ 100',
      measure: (results) =>
        results('1m-painted', 'ours').frame / results('100-painted', 'ours').frame,
      atMost: 1.2,
    },
    {
      claim: 'memory, bytes a painted cell',
      measure: (results) =>
        (memory(results('1m-painted', 'ours')) - memory(results('100-painted', 'ours'))) / 1e6,
      atMost: 64,
    },
  ],
};
