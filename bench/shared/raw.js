// What a scene needs to draw in plain WebGL2.

/** Every contestant draws with these, and the harness checks it. */
export const contextAttributes = {
  alpha: true,
  depth: true,
  stencil: true,
  antialias: false,
  premultipliedAlpha: true,
  preserveDrawingBuffer: false,
};

export const canvasSize = 512;

export const createCanvas = (size = canvasSize) =>
  Object.assign(document.createElement('canvas'), { width: size, height: size });

export const addCanvas = (size) => document.body.appendChild(createCanvas(size));

export function createContext(canvas = addCanvas()) {
  const gl = canvas.getContext('webgl2', contextAttributes);
  gl.clearColor(0, 0, 0, 1);
  return gl;
}

/** Scenes write GLSL as the tags take it. This adds what the tags would. */
export const withVersion = (source) => `#version 300 es\nprecision highp float;\n${source}`;

/** A linked program, in use. `captured` names its transform feedback outputs. */
export function createProgram(gl, { vertex, fragment }, captured) {
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, fragment],
  ]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, withVersion(source));
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  if (captured) gl.transformFeedbackVaryings(program, captured, gl.SEPARATE_ATTRIBS);
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
    throw new Error(gl.getProgramInfoLog(program));
  }
  gl.useProgram(program);
  return program;
}

const coverTarget = `void main() {
  gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1);
}`;

/** A program for `drawPass`. */
export const createPassProgram = (gl, fragment) =>
  createProgram(gl, { vertex: coverTarget, fragment });

export const drawPass = (gl) => gl.drawArrays(gl.TRIANGLES, 0, 3);

/** A buffer that feeds a program's only input, and its vertex array; both are left bound. */
export function createVertices(gl, data, size, usage = gl.STATIC_DRAW) {
  const vertexArray = gl.createVertexArray();
  const buffer = gl.createBuffer();
  gl.bindVertexArray(vertexArray);
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.bufferData(gl.ARRAY_BUFFER, data, usage);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, size, gl.FLOAT, false, 0, 0);
  return { vertexArray, buffer };
}

/** An RGBA texture as large as the canvas, left bound. */
export function createTexture(gl) {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, canvasSize, canvasSize);
  return texture;
}

/** Draws frame 0, and gives the harness what it needs to draw the rest. */
export function start(canvases, frame) {
  frame(0);
  return { frame, canvases: () => canvases };
}
