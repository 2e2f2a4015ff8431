import type { TextureShape } from '../../../../src/gl/texture.js';
import { ELEMENT_ARRAYS } from '../../../../src/values/element-types.js';
import type { TypedArray } from '../../../../src/values/number-lists.js';
import type { TextureFormat } from '../../../../src/values/texture-formats.js';
import { COVER, fetchShader, MARK } from './texels.glsl.js';

export const TEXTURE_TARGETS = {
  '2d': 'TEXTURE_2D',
  '3d': 'TEXTURE_3D',
  array: 'TEXTURE_2D_ARRAY',
  cube: 'TEXTURE_CUBE_MAP',
} as const;

export function sizeAt({ kind, width, height, depth }: TextureShape, level: number): number[] {
  return [width, height, depth].map((side, axis) =>
    axis < 2 || kind === '3d' ? Math.max(1, side >> level) : side,
  );
}

/**
 * Reads textures through a shader, since `readPixels` refuses depth, compressed and many other
 * formats. It needs the default fixed-function state, and changes the viewport and the bindings.
 */
export class TexelReader {
  private readonly programs = new Map<string, WebGLProgram>();

  constructor(private readonly gl: WebGL2RenderingContext) {}

  private programFor(fragment: string): WebGLProgram {
    const { gl, programs } = this;
    if (programs.has(fragment)) return programs.get(fragment)!;
    const program = gl.createProgram();
    [COVER, fragment].forEach((text, i) => {
      const shader = gl.createShader(i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER)!;
      gl.shaderSource(shader, text);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      gl.deleteShader(shader);
    });
    gl.linkProgram(program);
    programs.set(fragment, program);
    return program;
  }

  /** Four numbers a texel, layer after layer. A stencil value is the second. */
  read(texture: WebGLTexture, shape: TextureShape, level: number): TypedArray {
    const { gl } = this;
    const [width, height, depth] = sizeAt(shape, level);
    const bits = new Uint32Array(width * height * depth * 4);
    const program = this.programFor(fetchShader(shape));
    const storage = gl.createRenderbuffer();
    const framebuffer = gl.createFramebuffer();
    const sampler = gl.createSampler();
    gl.bindRenderbuffer(gl.RENDERBUFFER, storage);
    gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA32UI, width, height);
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, storage);
    gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, gl.NEAREST_MIPMAP_NEAREST);
    gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    gl.activeTexture(gl.TEXTURE0);
    const previous = gl.getParameter(gl.SAMPLER_BINDING) as WebGLSampler | null;
    gl.bindSampler(0, sampler);
    gl.bindTexture(gl[TEXTURE_TARGETS[shape.kind]], texture);
    gl.bindVertexArray(null);
    gl.useProgram(program);
    gl.viewport(0, 0, width, height);
    for (let layer = 0; layer < depth; layer++) {
      gl.uniform3i(gl.getUniformLocation(program, 'place'), level, layer, width);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      const start = layer * width * height * 4;
      gl.readPixels(0, 0, width, height, gl.RGBA_INTEGER, gl.UNSIGNED_INT, bits, start);
    }
    if (shape.format.stencil)
      this.readStencil(texture, shape, level, new Float32Array(bits.buffer));
    gl.useProgram(null);
    gl.bindSampler(0, previous);
    gl.deleteSampler(sampler);
    gl.deleteFramebuffer(framebuffer);
    gl.deleteRenderbuffer(storage);
    const { base } = shape.format;
    if (base === 'uint') return bits;
    return base === 'int' ? new Int32Array(bits.buffer) : new Float32Array(bits.buffer);
  }

  /** No shader can read stencil, so each bit is found by the pixels that pass a test for it. */
  private readStencil(
    texture: WebGLTexture,
    shape: TextureShape,
    level: number,
    out: Float32Array,
  ): void {
    const { gl } = this;
    const { FRAMEBUFFER, DEPTH_STENCIL_ATTACHMENT: POINT } = gl;
    const [width, height, layers] = sizeAt(shape, level);
    const passed = new Uint32Array(width * height * 4);
    gl.useProgram(this.programFor(MARK));
    gl.enable(gl.STENCIL_TEST);
    for (let layer = 0; layer < layers; layer++) {
      const face = shape.kind === 'cube' ? gl.TEXTURE_CUBE_MAP_POSITIVE_X + layer : gl.TEXTURE_2D;
      if (shape.kind === 'array')
        gl.framebufferTextureLayer(FRAMEBUFFER, POINT, texture, level, layer);
      else gl.framebufferTexture2D(FRAMEBUFFER, POINT, face, texture, level);
      for (let bit = 1; bit < 256; bit *= 2) {
        gl.clearBufferuiv(gl.COLOR, 0, [0, 0, 0, 0]);
        gl.stencilFunc(gl.EQUAL, bit, bit);
        gl.drawArrays(gl.TRIANGLES, 0, 3);
        gl.readPixels(0, 0, width, height, gl.RGBA_INTEGER, gl.UNSIGNED_INT, passed);
        for (let i = 0; i < passed.length; i += 4)
          out[layer * passed.length + i + 1] += bit * passed[i];
      }
    }
    gl.stencilFunc(gl.ALWAYS, 0, 255);
    gl.disable(gl.STENCIL_TEST);
  }

  release(): void {
    for (const program of this.programs.values()) this.gl.deleteProgram(program);
    this.programs.clear();
  }
}

export const isSrgb = ({ name }: TextureFormat): boolean => name.includes('srgb');

export const toSrgb = (linear: number): number =>
  linear <= 0.0031308 ? linear * 12.92 : 1.055 * linear ** (1 / 2.4) - 0.055;

const FULL: Record<string, number> = {
  byte: 127,
  'unsigned-byte': 255,
  'unsigned-short': 65535,
  'unsigned-int': 2 ** 32 - 1,
};

/** What to upload so that a shader sees these texels again. */
export function encodeTexels(texels: TypedArray, format: TextureFormat): TypedArray {
  const { name, channels, element, base } = format;
  const count = texels.length / 4;
  const data = new ELEMENT_ARRAYS[element](count * channels);
  const scale = base === 'float' ? FULL[element] : undefined;
  const srgb = isSrgb(format);
  const packed = name.startsWith('rgb10-a2');
  for (let i = 0; i < count; i++) {
    if (format.stencil)
      data[i] = Math.round(texels[i * 4] * (2 ** 24 - 1)) * 256 + texels[i * 4 + 1];
    else
      for (let c = 0; c < (packed ? 4 : channels); c++) {
        const value = srgb && c < 3 ? toSrgb(texels[i * 4 + c]) : texels[i * 4 + c];
        if (packed) data[i] |= Math.round(value * (scale ? (c < 3 ? 1023 : 3) : 1)) << (c * 10);
        else data[i * channels + c] = scale ? Math.round(value * scale) : value;
      }
  }
  return data;
}
