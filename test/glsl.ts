import { expect } from 'chai';
import '../elements/core/explanations/index.js';
import '../elements/core/glsl-100/index.js';
import '../elements/core/shadertoy/index.js';
import { Mistake } from '../src/diagnostics/mistake.js';
import { expandIncludes } from '../elements/core/includes/includes.js';
import { explainCompileLog, explainLinkLog } from '../src/glsl/logs.js';
import { authorName } from '../src/glsl/names.js';
import type { ProgramSource } from '../src/glsl/program-source.js';
import type { Source } from '../src/glsl/source.js';
import { registry } from '../src/extensions/registry.js';

export const SIZE = 4;

const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
export const gl = canvas.getContext('webgl2', { antialias: false })!;

/** An inline source, whose includes come from `files`. */
export function source(text: string, files: Record<string, string> = {}): Source {
  function read(name: string) {
    if (!Object.hasOwn(files, name)) throw new Mistake('load-failed', `${name} is missing.`);
    return { name, text: files[name], url: name.startsWith('#') ? undefined : name };
  }
  const findLibrary = (name: string) => registry.glslLibraries.get(name);
  return expandIncludes({ name: '', text }, read, { findLibrary });
}

export function mistakeFrom(action: () => unknown): Mistake {
  try {
    action();
  } catch (thrown) {
    if (thrown instanceof Mistake) return thrown;
    throw thrown;
  }
  expect.fail('expected a mistake');
}

/** Compiles and links with the real compiler, and throws its logs as mistakes. */
export function link({ vertex, fragment }: ProgramSource, captured: string[] = []): WebGLProgram {
  const program = gl.createProgram();
  for (const stage of [vertex, fragment]) {
    const shader = gl.createShader(stage === vertex ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER)!;
    gl.shaderSource(shader, stage.text);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) {
      throw explainCompileLog(gl.getShaderInfoLog(shader)!, stage);
    }
    gl.attachShader(program, shader);
  }
  gl.transformFeedbackVaryings(program, captured, gl.INTERLEAVED_ATTRIBS);
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
    throw explainLinkLog(gl.getProgramInfoLog(program)!);
  }
  return program;
}

function setUniforms(program: WebGLProgram, values: Record<string, number[]>): void {
  const unset = new Set(Object.keys(values));
  for (let index = 0; index < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); index++) {
    const { name, type } = gl.getActiveUniform(program, index)!;
    if (!unset.delete(authorName(name))) continue;
    const value = values[authorName(name)];
    const location = gl.getUniformLocation(program, name);
    if (type === gl.INT) gl.uniform1iv(location, value);
    else gl[`uniform${value.length as 1 | 2 | 3 | 4}fv`](location, value);
  }
  expect([...unset], 'uniforms that the program lacks').to.deep.equal([]);
}

/**
 * Draws three vertices, with a covering triangle in `position` and an orange texture on unit 0.
 * Gives the pixels, from the bottom left.
 */
export function draw(
  prepared: ProgramSource,
  uniforms: Record<string, number[]> = {},
  mode: GLenum = gl.TRIANGLES,
): number[][] {
  const program = link(prepared);
  gl.useProgram(program);
  setUniforms(program, uniforms);
  gl.bindVertexArray(gl.createVertexArray());
  const position = gl.getAttribLocation(program, 'position');
  if (position >= 0) {
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 3, -1, -1, 3]), gl.STATIC_DRAW);
    gl.enableVertexAttribArray(position);
    gl.vertexAttribPointer(position, 2, gl.FLOAT, false, 0, 0);
  }
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texImage2D(
    gl.TEXTURE_2D,
    0,
    gl.RGBA,
    1,
    1,
    0,
    gl.RGBA,
    gl.UNSIGNED_BYTE,
    new Uint8Array(ORANGE),
  );
  gl.enable(gl.CULL_FACE);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.drawArrays(mode, 0, 3);
  return readPixels();
}

export function readPixels(): number[][] {
  const bytes = new Uint8Array(SIZE * SIZE * 4);
  gl.readPixels(0, 0, SIZE, SIZE, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  expect(gl.getError()).to.equal(gl.NO_ERROR);
  return Array.from({ length: SIZE * SIZE }, (_, at) => [...bytes.subarray(at * 4, at * 4 + 4)]);
}

export const ORANGE = [255, 102, 0, 255];
