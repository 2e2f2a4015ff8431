// The triangles in three.js and A-Frame, twice each: tuned as far as separate meshes go, and
// written as their manuals teach.
import { canvasSize, createContext, start } from './raw.js';
import { corners, shaders } from './triangles.js';

/** Makes meshes that share one geometry and one raw material, with no culling or matrix updates. */
function tunedMeshMaker(THREE) {
  const geometry = new THREE.BufferGeometry();
  geometry.setAttribute('position', new THREE.Float32BufferAttribute(corners, 2));
  geometry.boundingSphere = new THREE.Sphere();
  const uniforms = { offset: { value: null }, tint: { value: null } };
  const material = new THREE.RawShaderMaterial({
    glslVersion: THREE.GLSL3,
    vertexShader: shaders.vertex,
    fragmentShader: `precision highp float;${shaders.fragment}`,
    uniforms,
    depthTest: false,
    depthWrite: false,
  });
  function onBeforeRender() {
    uniforms.offset.value = this.userData.offset;
    uniforms.tint.value = this.userData.tint;
    material.uniformsNeedUpdate = true;
  }
  const settings = { onBeforeRender, frustumCulled: false, matrixAutoUpdate: false };
  return ({ offset, tint }) => {
    const userData = { offset: new THREE.Vector2(...offset), tint: new THREE.Vector4(...tint) };
    return Object.assign(new THREE.Mesh(geometry, material), settings, { userData });
  };
}

function usualMeshMaker(THREE) {
  const points = [0, 2, 4].map((at) => new THREE.Vector2(corners[at], corners[at + 1]));
  const geometry = new THREE.BufferGeometry().setFromPoints(points);
  return ({ offset, tint: [red, green, blue] }) => {
    const color = new THREE.Color().setRGB(red, green, blue, THREE.SRGBColorSpace);
    const mesh = new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ color, depthTest: false }));
    mesh.position.set(...offset, 0);
    return mesh;
  };
}

function moveTuned({ userData }, offset, tint) {
  userData.offset.fromArray(offset);
  if (tint) userData.tint.fromArray(tint);
}
const moveUsual = (mesh, offset) => mesh.position.set(offset[0], offset[1], 0);

/** Draws in tree order over black, as the others do. Gives a camera that shows clip space. */
export function prepare(THREE, renderer, scene, isTuned) {
  renderer.sortObjects = renderer.autoClearDepth = renderer.autoClearStencil = false;
  renderer.setClearColor(0, 1);
  scene.matrixWorldAutoUpdate = !isTuned;
  return new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1);
}

const threeContestant = ({ isTuned, meshMaker, moveMesh }) => ({
  library: 'three',
  setUp({ triangles, animate }, THREE) {
    const context = createContext();
    const renderer = new THREE.WebGLRenderer({ canvas: context.canvas, context });
    const scene = new THREE.Scene();
    const camera = prepare(THREE, renderer, scene, isTuned);
    for (const mesh of triangles.map(meshMaker(THREE))) scene.add(mesh);
    const move = (index, { offset }) => moveMesh(scene.children[index], offset);
    return start(
      [context.canvas],
      animate(move, () => renderer.render(scene, camera)),
    );
  },
});

export const three = threeContestant({
  isTuned: true,
  meshMaker: tunedMeshMaker,
  moveMesh: moveTuned,
});

export const threeUsual = threeContestant({ meshMaker: usualMeshMaker, moveMesh: moveUsual });

/** An entity a triangle. They move through their three.js objects, as A-Frame advises for speed. */
const aframeContestant = ({ isTuned, register, components, moveEntity }) => ({
  library: 'aframe',
  async setUp({ triangles, animate }, AFRAME) {
    register?.(AFRAME);
    const entityTag = (triangle) =>
      `<a-entity class="triangle" ${components(triangle)}></a-entity>`;
    document.body.innerHTML = `<a-scene embedded
      style="width: ${canvasSize}px; height: ${canvasSize}px"
      renderer="antialias: false; alpha: true; stencil: true"
      light="defaultLightsEnabled: false" loading-screen="enabled: false"
      xr-mode-ui="enabled: false" device-orientation-permission-ui="enabled: false"
      >${triangles.map(entityTag).join('')}</a-scene>`;
    const scene = document.querySelector('a-scene');
    await new Promise((resolve) => scene.addEventListener('renderstart', resolve));
    scene.renderer.setAnimationLoop(null);
    scene.camera = prepare(AFRAME.THREE, scene.renderer, scene.object3D, isTuned);
    const entities = [...scene.querySelectorAll('.triangle')];
    const move = (index, { offset, tint }) => moveEntity(entities[index], offset, tint);
    return start(
      [scene.canvas],
      animate(move, () => scene.render()),
    );
  },
});

/** One light component of our own, in place of `geometry`, `material` and `position`. */
const tunedAframe = {
  isTuned: true,
  register(AFRAME) {
    const makeMesh = tunedMeshMaker(AFRAME.THREE);
    AFRAME.registerComponent('flat-triangle', {
      schema: { offset: { type: 'vec2' }, tint: { type: 'vec4' } },
      init() {
        const { offset, tint } = this.data;
        const mesh = makeMesh({
          offset: [offset.x, offset.y],
          tint: [tint.x, tint.y, tint.z, tint.w],
        });
        this.el.setObject3D('mesh', mesh);
      },
      update() {
        const { offset, tint } = this.data;
        moveTuned(
          this.el.getObject3D('mesh'),
          [offset.x, offset.y],
          [tint.x, tint.y, tint.z, tint.w],
        );
      },
    });
  },
  components: ({ offset, tint }) =>
    `flat-triangle="offset: ${offset.join(' ')}; tint: ${tint.join(' ')}"`,
  moveEntity: (entity, offset, tint) => moveTuned(entity.getObject3D('mesh'), offset, tint),
};

/** Moves the meshes itself, which goes round A-Frame. */
export const aframe = aframeContestant(tunedAframe);

/** Through A-Frame's `setAttribute`, with objects, which spares it parsing. */
export const aframeAttribute = aframeContestant({
  ...tunedAframe,
  moveEntity: (entity, offset, [x, y, z, w]) =>
    entity.setAttribute('flat-triangle', {
      offset: { x: offset[0], y: offset[1] },
      tint: { x, y, z, w },
    }),
});

const vertices = [...'ABC']
  .map((name, index) => `vertex${name}: ${corners[index * 2]} ${corners[index * 2 + 1]} 0`)
  .join('; ');
const cssColor = (tint) => `rgb(${tint.slice(0, 3).map((value) => Math.round(value * 255))})`;

export const aframeUsual = aframeContestant({
  components: ({ offset, tint }) =>
    `position="${offset.join(' ')} 0" geometry="primitive: triangle; ${vertices}" ` +
    `material="shader: flat; depthTest: false; color: ${cssColor(tint)}"`,
  moveEntity: (entity, offset) => moveUsual(entity.object3D, offset),
});
