import { GL } from '../values/gl-constants.js';
import type { Device } from './device.js';
import { NO_STATE } from './fixed-state.js';
import type { GpuTexture } from './texture.js';

const HEADER = '#version 300 es\nprecision highp float;precision highp int;';
const COVER = 'void main(){gl_Position=vec4(gl_VertexID==1?3:-1,gl_VertexID==2?3:-1,0,1);}';

/**
 * Runs a fragment shader over the bound framebuffer, for rare housekeeping, and keeps nothing. The
 * shader reads `textures` as `t0`, `t1` and so on. `draws` calls `draw` with a value for its
 * `uniform int n`, and must undo any state that it sets.
 */
export function runUtilityPass(
  device: Device,
  fragment: string,
  textures: GpuTexture[],
  { width, height }: { width: number; height: number },
  draws: (draw: (n: number) => void) => void = (draw) => draw(0),
): void {
  const { bindings, fixedState } = device;
  const program = device.gl.createProgram();
  const samplers = textures.map(({ shape: { format } }, i) => {
    return `uniform highp ${format.base === 'float' ? '' : format.base[0]}sampler2D t${i};`;
  });
  [COVER, samplers.join('') + fragment].forEach((text, i) => {
    const shader = device.gl.createShader(i ? GL.FRAGMENT_SHADER : GL.VERTEX_SHADER)!;
    device.gl.shaderSource(shader, HEADER + text);
    device.gl.compileShader(shader);
    device.gl.attachShader(program, shader);
    device.gl.deleteShader(shader);
  });
  device.gl.linkProgram(program);
  bindings.program(program);
  // A draw may be under way, and counts on its vertex array staying bound.
  const vertexArray = device.gl.getParameter(GL.VERTEX_ARRAY_BINDING) as WebGLVertexArrayObject;
  bindings.vertexArray(null);

  // Under any other filter, integer and depth textures read as black.
  const sampler = device.gl.createSampler();
  device.gl.samplerParameteri(sampler, GL.TEXTURE_MIN_FILTER, GL.NEAREST);
  device.gl.samplerParameteri(sampler, GL.TEXTURE_MAG_FILTER, GL.NEAREST);
  textures.forEach(({ target, handle }, unit) => {
    bindings.texture(unit, target, handle);
    bindings.sampler(unit, sampler);
    device.gl.uniform1i(device.gl.getUniformLocation(program, `t${unit}`), unit);
  });

  fixedState.apply(NO_STATE, 0, 0, true);
  fixedState.discard(false);
  device.gl.viewport(0, 0, width, height);
  draws((n) => {
    device.gl.uniform1i(device.gl.getUniformLocation(program, 'n'), n);
    device.gl.drawArrays(GL.TRIANGLES, 0, 3);
  });

  fixedState.forget();
  textures.forEach((_, unit) => bindings.sampler(unit, null));
  bindings.program(null);
  bindings.vertexArray(vertexArray);
  device.gl.deleteSampler(sampler);
  device.gl.deleteProgram(program);
}
