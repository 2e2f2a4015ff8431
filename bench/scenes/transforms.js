import { seededNumbers } from '../shared/random.js';
import { canvasSize, createContext, createProgram, createVertices, start } from '../shared/raw.js';
import { canvasTag, clearTag, mount, programTag, startTags } from '../shared/tags.js';
import { white } from '../shared/shaders.js';
import { ratio } from '../shared/targets.js';

const corners = [-3, -3, 3, -3, 0, 3];
const half = canvasSize / 2;
const radians = Math.PI / 180;

const vertexWith = (model, viewProjection) => `
  in vec2 position;
  uniform mat4 ${model}, ${viewProjection.join(', ')};
  void main() { gl_Position = ${viewProjection.join(' * ')} * ${model} * vec4(position, 0, 1); }`;

function input({ count }) {
  const numbers = seededNumbers();
  const places = Array.from({ length: count + 97 }, () => ({
    position: numbers(2, -half, half),
    angle: numbers(1, 0, 360)[0],
  }));
  /** A frame function that gives every object another place and angle, then draws. */
  const animate = (move, draw) => (frame) => {
    for (let index = 0; index < count; index++) move(index, places[index + (frame % 97)]);
    draw();
  };
  return { animate };
}

const raw = {
  setUp({ count, animate }) {
    const gl = createContext();
    const program = createProgram(gl, { vertex: vertexWith('model', ['view']), fragment: white });
    const model = gl.getUniformLocation(program, 'model');
    const diagonal = (x, y) => [x, 0, 0, 0, 0, y, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
    gl.uniformMatrix4fv(
      gl.getUniformLocation(program, 'view'),
      false,
      diagonal(1 / half, -1 / half),
    );
    createVertices(gl, new Float32Array(corners), 2);
    const matrices = new Float32Array(Array.from({ length: count }, () => diagonal(1, 1)).flat());
    function move(index, { position, angle }) {
      const at = index * 16;
      matrices[at] = matrices[at + 5] = Math.cos(angle * radians);
      matrices[at + 4] = -(matrices[at + 1] = Math.sin(angle * radians));
      matrices[at + 12] = position[0];
      matrices[at + 13] = position[1];
    }
    function draw() {
      gl.clear(gl.COLOR_BUFFER_BIT);
      for (let at = 0; at < matrices.length; at += 16) {
        gl.uniformMatrix4fv(model, false, matrices, at, 16);
        gl.drawArrays(gl.TRIANGLES, 0, 3);
      }
    }
    return start([gl.canvas], animate(move, draw));
  },
};

const ours = (wrap) => ({
  library: 'ours',
  setUp({ count, animate }) {
    const shaders = { vertex: vertexWith('u_model', ['u_projection', 'u_view']), fragment: white };
    const buffer = `<vertex-buffer name="position">${corners.join(' ')}</vertex-buffer>`;
    const objects = '<model-transform><draw-arrays></draw-arrays></model-transform>'.repeat(count);
    const [canvas] = mount(
      canvasTag(`${clearTag}<camera-2d></camera-2d>${programTag(shaders, buffer + wrap(objects))}`),
    );
    const transforms = [...canvas.querySelectorAll('model-transform')];
    function move(index, { position, angle }) {
      transforms[index].position = position;
      transforms[index].rotation = angle;
    }
    const frame = animate(move, () => canvas.draw());
    frame(0);
    return startTags([canvas], frame);
  },
});

/** Separate meshes that share a geometry and a raw material, with no culling or sorting. */
const three = {
  library: 'three',
  setUp({ count, animate }, THREE) {
    const context = createContext();
    const renderer = new THREE.WebGLRenderer({ canvas: context.canvas, context });
    renderer.sortObjects = renderer.autoClearDepth = renderer.autoClearStencil = false;
    renderer.setClearColor(0, 1);
    const geometry = new THREE.BufferGeometry();
    geometry.setAttribute('position', new THREE.Float32BufferAttribute(corners, 2));
    const material = new THREE.RawShaderMaterial({
      glslVersion: THREE.GLSL3,
      vertexShader: vertexWith('modelViewMatrix', ['projectionMatrix']),
      fragmentShader: `precision highp float;${white}`,
      side: THREE.DoubleSide,
      depthTest: false,
      depthWrite: false,
    });
    const scene = new THREE.Scene();
    for (let index = 0; index < count; index++)
      scene.add(Object.assign(new THREE.Mesh(geometry, material), { frustumCulled: false }));
    const camera = new THREE.OrthographicCamera(-half, half, -half, half, -1, 1);
    function move(index, { position, angle }) {
      scene.children[index].position.set(position[0], position[1], 0);
      scene.children[index].rotation.z = angle * radians;
    }
    return start(
      [context.canvas],
      animate(move, () => renderer.render(scene, camera)),
    );
  },
};

export default {
  title: 'Separate draws under a camera, each with a transform that moves and turns',
  cases: { '5k': { count: 5000, framesPerTurn: 5 } },
  input,
  contestants: {
    raw,
    ours: ours((objects) => objects),
    'ours-batched': ours((objects) => `<draw-batch>${objects}</draw-batch>`),
    three,
  },
  targets: [
    { claim: 'script, three ÷ ours', measure: ratio('5k', 'script', 'three', 'ours'), atLeast: 1 },
    {
      claim: 'whole frame, ours ÷ raw',
      measure: ratio('5k', 'frame', 'ours', 'raw'),
      atMost: 1.15,
    },
  ],
};
