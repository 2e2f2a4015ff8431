// Just what the tuned triangles take from three.js, for a bundler to shake the rest off.
export {
  BufferGeometry,
  Float32BufferAttribute,
  GLSL3,
  Mesh,
  OrthographicCamera,
  RawShaderMaterial,
  Scene,
  Sphere,
  Vector2,
  Vector4,
  WebGLRenderer,
} from 'three';
