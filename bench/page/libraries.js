export const loadScript = (src) =>
  new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${src} did not load`));
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });

const globalFrom = (src, name) => () => loadScript(src).then(() => window[name]);

/** What a contestant may name as its `library`. Loading one is not part of set-up time. */
export const libraries = {
  ours: globalFrom('/shader-elements.js', 'ShaderElements'),
  regl: globalFrom('../node_modules/regl/dist/regl.unchecked.js', 'createREGL'),
  twgl: () => import('../node_modules/twgl.js/dist/7.x/twgl-full.module.js'),
  three: () => import('../node_modules/three/build/three.module.js'),
  threeLines: async () => ({
    ...(await libraries.three()),
    ...(await import('../node_modules/three/examples/jsm/lines/Line2.js')),
    ...(await import('../node_modules/three/examples/jsm/lines/LineGeometry.js')),
    ...(await import('../node_modules/three/examples/jsm/lines/LineMaterial.js')),
  }),
  pixi: () => import('../node_modules/pixi.js/dist/pixi.min.mjs'),
  jsxgraph: globalFrom('../node_modules/jsxgraph/distrib/jsxgraphcore.js', 'JXG'),
  aframe: globalFrom('../node_modules/aframe/dist/aframe-master.min.js', 'AFRAME'),
};
