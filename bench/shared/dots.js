// Antialiased dots of many colours, in each contestant's fastest way.
import { createPixiRenderer } from './pixi.js';
import { seededNumbers } from './random.js';
import { canvasSize, createContext, createProgram, createVertices, start } from './raw.js';
import { canvasTag, clearTag, mount, startTags } from './tags.js';

const radius = 1.5;
const side = 2 * radius + 1;
const half = canvasSize / 2;

/**
 * Dots lie on fractions of a pixel that every rasteriser holds exactly, so that pictures can agree.
 * `animate` makes a frame function, which pans by whole pixels and may move every dot.
 */
export function input({ count, zoom = 1, moves }) {
  const numbers = seededNumbers();
  const grain = zoom > 1 ? 8 : 1;
  const scatter = () =>
    Float32Array.from(numbers(count * 2, -half, half), (at) => Math.round(at * grain) / grain);
  const places = moves ? [scatter(), scatter(), scatter()] : [scatter()];
  const colors = Uint8Array.from(numbers(count * 4, 0, 255), (byte, i) => (i % 4 < 3 ? byte : 255));
  const animate = (pan, move, draw) => (frame) => {
    pan(moves ? 0 : ((frame % 32) * (zoom > 1 ? 10 : 1)) / zoom);
    if (moves) move(places[frame % places.length]);
    draw();
  };
  return { positions: places[0], colors, zoom, animate };
}

const shaders = (zoom) => ({
  vertex: `
    layout(location = 0) in vec2 position;
    layout(location = 1) in vec4 color;
    uniform float pan;
    flat out vec4 v_color;
    void main() {
      v_color = color;
      gl_PointSize = float(${side});
      gl_Position = vec4((position - vec2(pan, 0)) * vec2(1, -1) * float(${zoom / half}), 0, 1);
    }`,
  fragment: `
    flat in vec4 v_color;
    out vec4 result;
    void main() {
      float cover = clamp(float(${side}) * (0.5 - length(gl_PointCoord - 0.5)), 0.0, 1.0);
      result = vec4(v_color.rgb, v_color.a * cover);
    }`,
});

export const raw = {
  setUp({ positions, colors, zoom, moves, count, animate }) {
    const gl = createContext();
    const pan = gl.getUniformLocation(createProgram(gl, shaders(zoom)), 'pan');
    const { buffer } = createVertices(gl, positions, 2, moves ? gl.DYNAMIC_DRAW : gl.STATIC_DRAW);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, colors, gl.STATIC_DRAW);
    gl.enableVertexAttribArray(1);
    gl.vertexAttribPointer(1, 4, gl.UNSIGNED_BYTE, true, 0, 0);
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.enable(gl.BLEND);
    gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    const frame = animate(
      (x) => gl.uniform1f(pan, x),
      (places) => gl.bufferSubData(gl.ARRAY_BUFFER, 0, places),
      () => {
        gl.clear(gl.COLOR_BUFFER_BIT);
        gl.drawArrays(gl.POINTS, 0, count);
      },
    );
    return start([gl.canvas], frame);
  },
};

export const ours = {
  library: 'ours',
  async setUp({ positions, colors, zoom, moves, animate }) {
    const [canvas] = mount(
      canvasTag(`${clearTag}<camera-2d zoom="${zoom}"></camera-2d>
        <point-sprites radius="${radius}" units="pixels">
          <vertex-buffer name="position" usage="${moves ? 'dynamic' : 'static'}"></vertex-buffer>
          <vertex-buffer name="color"></vertex-buffer>
        </point-sprites>`),
    );
    const [camera, places, tints] = canvas.querySelectorAll('camera-2d, vertex-buffer');
    places.data = positions;
    tints.data = colors;
    const center = [0, 0];
    const frame = animate(
      (x) => (camera.center = center.fill(x, 0, 1)),
      (moved) => (places.data = moved),
      () => canvas.draw(),
    );
    const running = await startTags([canvas], frame);
    // Culling starts with the third frame, and what it keeps must count as set-up and be weighed.
    for (let drawn = 1; zoom > 1 && drawn < 3; drawn++) canvas.draw();
    return running;
  },
};

export const three = {
  library: 'three',
  setUp({ positions, colors, zoom, animate }, THREE) {
    const context = createContext();
    const renderer = new THREE.WebGLRenderer({ canvas: context.canvas, context });
    renderer.sortObjects = renderer.autoClearDepth = renderer.autoClearStencil = false;
    renderer.setClearColor(0, 1);
    const geometry = new THREE.BufferGeometry();
    geometry.setAttribute('position', new THREE.BufferAttribute(positions, 2));
    geometry.setAttribute('color', new THREE.BufferAttribute(colors, 4, true));
    const { vertex, fragment } = shaders(zoom);
    const pan = { value: 0 };
    const material = new THREE.RawShaderMaterial({
      glslVersion: THREE.GLSL3,
      vertexShader: vertex,
      fragmentShader: `precision highp float;${fragment}`,
      uniforms: { pan },
      transparent: true,
      depthTest: false,
    });
    const points = Object.assign(new THREE.Points(geometry, material), { frustumCulled: false });
    const camera = new THREE.Camera();
    return start(
      [context.canvas],
      animate(
        (x) => (pan.value = x),
        null,
        () => renderer.render(points, camera),
      ),
    );
  },
};

/** The same disc as a premultiplied texture, a texel to a pixel. */
function discTexture(PIXI) {
  const resource = new Uint8Array(side * side * 4).map((_, byte) => {
    const [x, y] = [(byte >> 2) % side, Math.floor(byte / 4 / side)].map(
      (at) => at + 0.5 - side / 2,
    );
    return Math.round(255 * Math.min(Math.max(side / 2 - Math.hypot(x, y), 0), 1));
  });
  const options = {
    resource,
    width: side,
    height: side,
    scaleMode: 'nearest',
    alphaMode: 'premultiplied-alpha',
  };
  return new PIXI.Texture({ source: new PIXI.BufferImageSource(options) });
}

export const pixi = {
  library: 'pixi',
  async setUp({ positions, colors, moves, count, animate }, PIXI) {
    const renderer = await createPixiRenderer(PIXI);
    const texture = discTexture(PIXI);
    const particles = Array.from({ length: count }, (_, i) => {
      const tint = (colors[i * 4] << 16) | (colors[i * 4 + 1] << 8) | colors[i * 4 + 2];
      return new PIXI.Particle({ texture, tint, x: positions[i * 2], y: positions[i * 2 + 1] });
    });
    const dots = new PIXI.ParticleContainer({
      texture,
      particles,
      dynamicProperties: { position: !!moves },
    });
    dots.update();
    const stage = new PIXI.Container({ children: [dots] });
    const frame = animate(
      (x) => dots.position.set(half - side / 2 - x, half - side / 2),
      (places) => {
        for (let i = 0; i < count; i++) {
          particles[i].x = places[i * 2];
          particles[i].y = places[i * 2 + 1];
        }
      },
      () => renderer.render(stage),
    );
    return start([renderer.canvas], frame);
  },
};

/** What we hold on the heap and the device, over the bytes of a position and a colour for each dot. */
export const memoryTarget = (caseName, count) => ({
  claim: `${caseName}: memory ÷ the data`,
  measure: (results) =>
    (results(caseName, 'ours').heap + results(caseName, 'ours').glBytes) / (count * 12),
  atMost: 2,
});
