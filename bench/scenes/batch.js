import { seededNumbers } from '../shared/random.js';
import { canvasSize, createContext, createProgram, createVertices, start } from '../shared/raw.js';
import { startTags } from '../shared/tags.js';
import { ratio } from '../shared/targets.js';
import { aframe, aframeAttribute, prepare } from '../shared/triangle-meshes.js';
import { regl, twgl } from '../shared/triangle-draws.js';
import { corners, mountTriangles, randomTriangles } from '../shared/triangles.js';

const packed = ([red, green, blue]) =>
  [red, green, blue].reduce((sum, part) => sum * 256 + Math.round(part * 255), 0);

function input({ count }) {
  const numbers = seededNumbers();
  const triangles = randomTriangles(count, numbers);
  // Made beforehand, in the form that each contestant takes, so that no one's time includes them.
  const places = randomTriangles(count + 3, numbers).map(({ offset, tint }) => ({
    offset,
    tint,
    offsetText: offset.join(' '),
    tintText: tint.join(' '),
    hex: packed(tint),
  }));

  /** A frame function that gives every triangle a new place and colour, then draws. */
  const animate = (move, draw) => (frame) => {
    for (let index = 0; index < count; index++)
      move(index, places[(index + frame) % places.length]);
    draw();
  };
  return { triangles, animate };
}

/** One plain draw that pulls each triangle's values from a texture: the floor. */
const raw = {
  setUp({ count, animate }) {
    const gl = createContext();
    createProgram(gl, {
      vertex: `
        in vec2 position;
        uniform highp sampler2D objects;
        flat out vec4 tint;
        void main() {
          int object = gl_VertexID / 3;
          ivec2 at = ivec2((object & 511) * 2, object >> 9);
          tint = texelFetch(objects, at + ivec2(1, 0), 0);
          gl_Position = vec4(position + texelFetch(objects, at, 0).xy, 0, 1);
        }`,
      fragment: 'flat in vec4 tint; out vec4 color; void main() { color = tint; }',
    });
    createVertices(gl, new Float32Array(Array(count).fill(corners).flat()), 2);
    const rows = Math.ceil(count / 512);
    const values = new Float32Array(1024 * rows * 4);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA32F, 1024, rows);
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
    function move(index, { offset, tint }) {
      for (let i = 0; i < 2; i++) values[index * 8 + i] = offset[i];
      for (let i = 0; i < 4; i++) values[index * 8 + 4 + i] = tint[i];
    }
    function draw() {
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 1024, rows, gl.RGBA, gl.FLOAT, values);
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.drawArrays(gl.TRIANGLES, 0, count * 3);
    }
    return start([gl.canvas], animate(move, draw));
  },
};

const ours = (set) => ({
  library: 'ours',
  setUp({ triangles, animate }) {
    const canvas = mountTriangles(triangles, 'draw-batch');
    const [offsets, tints] = ['offset', 'tint'].map((name) => [
      ...canvas.querySelectorAll(`[name=${name}]`),
    ]);
    const move = (index, place) => set(offsets[index], tints[index], place);
    const frame = animate(move, () => canvas.draw());
    frame(0);
    return startTags([canvas], frame);
  },
});

/** Meshes that share one geometry, which its batcher joins. Its particles can only be rectangles. */
const pixi = {
  library: 'pixi',
  async setUp({ count, animate }, PIXI) {
    const context = createContext();
    const renderer = new PIXI.WebGLRenderer();
    const size = { width: canvasSize, height: canvasSize };
    await renderer.init({ ...size, canvas: context.canvas, context, background: 0 });
    PIXI.Ticker.system.stop();
    const half = canvasSize / 2;
    const geometry = new PIXI.MeshGeometry({
      positions: Float32Array.from(corners, (value, i) => value * (i % 2 ? -half : half)),
      uvs: new Float32Array(6),
      indices: new Uint32Array([0, 1, 2]),
    });
    geometry.batchMode = 'batch';
    const stage = new PIXI.Container();
    const meshes = Array.from({ length: count }, () =>
      stage.addChild(new PIXI.Mesh({ geometry, texture: PIXI.Texture.WHITE })),
    );
    function move(index, { offset, hex }) {
      meshes[index].position.set((1 + offset[0]) * half, (1 - offset[1]) * half);
      meshes[index].tint = hex;
    }
    return start(
      [context.canvas],
      animate(move, () => renderer.render(stage)),
    );
  },
};

/** With no sorting, culling or colour conversion. */
const threeBatched = {
  library: 'three',
  setUp({ count, animate }, THREE) {
    const context = createContext();
    const renderer = new THREE.WebGLRenderer({ canvas: context.canvas, context });
    renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
    const scene = new THREE.Scene();
    const camera = prepare(THREE, renderer, scene, true);
    const points = [0, 2, 4].map((at) => new THREE.Vector2(corners[at], corners[at + 1]));
    const material = new THREE.MeshBasicMaterial({ depthTest: false, depthWrite: false });
    const mesh = new THREE.BatchedMesh(count, 3, 0, material);
    mesh.sortObjects = mesh.perObjectFrustumCulled = mesh.frustumCulled = false;
    const shape = mesh.addGeometry(new THREE.BufferGeometry().setFromPoints(points));
    for (let index = 0; index < count; index++) mesh.addInstance(shape);
    scene.add(mesh);
    const [matrix, color] = [new THREE.Matrix4(), new THREE.Color()];
    function move(index, { offset, tint }) {
      mesh.setMatrixAt(index, matrix.setPosition(offset[0], offset[1], 0));
      mesh.setColorAt(index, color.fromArray(tint));
    }
    return start(
      [context.canvas],
      animate(move, () => renderer.render(scene, camera)),
    );
  },
};

const PEERS = ['pixi', 'three-batched', 'regl', 'twgl'];

export default {
  title: 'A batch of triangles, each with a new place and colour in every frame',
  cases: { '5k': { count: 5000, framesPerTurn: 8 } },
  input,
  contestants: {
    raw,
    ours: ours((offset, tint, place) => {
      offset.value = place.offset;
      tint.value = place.tint;
    }),
    'ours-attribute': ours((offset, tint, place) => {
      offset.setAttribute('value', place.offsetText);
      tint.setAttribute('value', place.tintText);
    }),
    pixi,
    'three-batched': threeBatched,
    regl,
    twgl,
    aframe,
    'aframe-attribute': aframeAttribute,
  },
  targets: [
    {
      claim: `whole frame, the fastest of ${PEERS.join(', ')} ÷ ours`,
      measure: (results) =>
        Math.min(...PEERS.map((peer) => ratio('5k', 'frame', peer, 'ours')(results))),
      atLeast: 2,
    },
    ...['aframe', 'aframe-attribute'].map((peer) => ({
      claim: `whole frame, ${peer} ÷ ours through setAttribute`,
      measure: ratio('5k', 'frame', peer, 'ours-attribute'),
      atLeast: 3,
    })),
  ],
};
