import type { TypedArray } from '../../../../src/values/number-lists.js';
import type { TextureFormat } from '../../../../src/values/texture-formats.js';
import { edgesOf } from './edges.js';
import { attachmentAt } from './image-calls.js';
import { type Call, indexArray, isDraw, paints, type Recording } from './recording.js';
import { sizeAt, TexelReader } from './texels.js';

export type View = 'picture' | 'wireframe' | 'overdraw';

/** Four numbers a pixel, bottom row first. Without a format they are the canvas's bytes. */
export interface Pixels {
  width: number;
  height: number;
  data: TypedArray;
  format?: TextureFormat;
}

/**
 * Outside the plain view the surface starts white and blending multiplies it by this for each
 * fragment. That counts what the scene's own shaders, discards and depth tests let through.
 */
export const FADE = 0.85;

/** Plays a recording on a context of its own, so that nothing done here can reach the scene. */
export class Player {
  private readonly gl: WebGL2RenderingContext;
  private readonly reader: TexelReader;
  /** The recording's objects on this context: as they are, and with shaders that never discard. */
  private readonly copies: Map<unknown, unknown>[] = [];
  private objects = new Map<unknown, unknown>();

  constructor(readonly recording: Recording) {
    const { width, height, attributes } = recording;
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const gl = canvas.getContext('webgl2', attributes);
    if (!gl) throw new Error('The browser gave no second WebGL2 context to replay the frame on.');
    this.reader = new TexelReader((this.gl = gl));
  }

  get lost(): boolean {
    return this.gl.isContextLost();
  }

  release(): void {
    if (!this.lost) this.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  private run({ name, args, result }: Call): void {
    const { gl, objects } = this;
    const mapped = args.map((arg) => objects.get(arg) ?? arg);
    const made: unknown = Reflect.apply(Reflect.get(gl, name) as () => unknown, gl, mapped);
    if (result && typeof result === 'object') objects.set(result, made);
  }

  private useCopy(solid: boolean): void {
    const isNew = !this.copies[+solid];
    this.objects = this.copies[+solid] ??= new Map();
    if (!isNew) return;
    for (const each of this.recording.setup.flat()) {
      const [shader, text] = each.args as [object, string];
      const strips = solid && each.name === 'shaderSource';
      this.run(strips ? { ...each, args: [shader, text.replace(/\bdiscard\b/g, '')] } : each);
    }
  }

  /** The framebuffer that a call of the frame draws to; null for the canvas. */
  surfaceOf(index: number): unknown {
    const { frame } = this.recording;
    while (index >= 0 && !this.bindsSurface(frame[index])) index--;
    return frame[index]?.args[1] ?? null;
  }

  private bindsSurface({ name, args }: Call): boolean {
    return name === 'bindFramebuffer' && args[0] !== this.gl.READ_FRAMEBUFFER;
  }

  /** What the surface of call `last` holds just after it. */
  play(last: number, view: View = 'picture'): Pixels {
    const { gl } = this;
    const shown = this.surfaceOf(last);
    const blending = new Map<string, Call>();
    const touched = new Set<number>();
    let [surface, capturing, isWhite] = [null as unknown, false, false];
    this.useCopy(view === 'wireframe');
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.drawBuffers([gl.BACK]);
    // Later calls still set their state, since the next play starts from where a whole frame ends.
    this.recording.frame.forEach((each, index) => {
      const { name, args } = each;
      if (this.bindsSurface(each)) surface = args[1];
      if (name === 'enable') touched.add(args[0] as number);
      if (name.startsWith('blend')) blending.set(name, each);
      if (name.endsWith('TransformFeedback')) capturing = name.startsWith('begin');
      if (index > last && (paints(each) || name.startsWith('copy'))) return;
      if (view === 'picture' || surface !== shown || !paints(each)) this.run(each);
      else if (isDraw(each)) {
        this.count(each, view === 'wireframe' && !capturing);
        blending.forEach((setting) => this.run(setting));
      } else if (name === 'blitFramebuffer' || args[0] === gl.COLOR)
        gl.clearBufferfv(
          gl.COLOR,
          name === 'blitFramebuffer' ? 0 : (args[1] as number),
          [1, 1, 1, 1],
        );
      else this.run(each);
      if (view !== 'picture' && this.bindsSurface(each) && surface === shown && !isWhite) {
        isWhite = true;
        this.whiten();
      }
    });
    for (const capability of touched) gl.disable(capability);
    gl.colorMask(true, true, true, true);
    gl.depthMask(true);
    gl.stencilMask(255);
    return this.read(shown);
  }

  /** A frame that covers its surface does not clear it first. */
  private whiten(): void {
    this.with(this.gl.SCISSOR_TEST, false, () =>
      this.with(this.gl.RASTERIZER_DISCARD, false, () =>
        this.gl.clearBufferfv(this.gl.COLOR, 0, [1, 1, 1, 1]),
      ),
    );
  }

  private with(capability: number, on: boolean, action: () => void): void {
    const was = this.gl.isEnabled(capability);
    this.gl[on ? 'enable' : 'disable'](capability);
    action();
    this.gl[was ? 'enable' : 'disable'](capability);
  }

  private count(draw: Call, asLines: boolean): void {
    const { gl } = this;
    const fade = asLines ? 0 : FADE;
    gl.blendEquation(gl.FUNC_ADD);
    gl.blendFunc(gl.ZERO, gl.CONSTANT_COLOR);
    gl.blendColor(fade, fade, fade, 1);
    this.with(gl.BLEND, true, () => {
      if (!asLines || (draw.args[0] as number) < gl.TRIANGLES) this.run(draw);
      else this.with(gl.DEPTH_TEST, false, () => this.drawEdges(draw));
    });
    gl.blendFunc(gl.ONE, gl.ZERO);
    gl.blendColor(0, 0, 0, 0);
  }

  private drawEdges({ name, args }: Call): void {
    const { gl } = this;
    const { ELEMENT_ARRAY_BUFFER } = gl;
    const numbers = args as number[];
    const own = gl.getParameter(gl.ELEMENT_ARRAY_BUFFER_BINDING) as WebGLBuffer | null;
    let vertices;
    if (name.startsWith('drawArrays'))
      vertices = new Uint32Array(numbers[2]).map((_, i) => numbers[1] + i);
    else {
      vertices = new (indexArray(numbers[2]))(numbers[1]);
      gl.getBufferSubData(ELEMENT_ARRAY_BUFFER, numbers[3], vertices);
    }
    const edges = edgesOf(numbers[0], vertices, 256 ** vertices.BYTES_PER_ELEMENT - 1);
    const buffer = gl.createBuffer();
    gl.bindBuffer(ELEMENT_ARRAY_BUFFER, buffer);
    gl.bufferData(ELEMENT_ARRAY_BUFFER, edges, gl.STREAM_DRAW);
    const instances = name.endsWith('Instanced') ? numbers.at(-1)! : 1;
    gl.drawElementsInstanced(gl.LINES, edges.length, gl.UNSIGNED_INT, 0, instances);
    gl.bindBuffer(ELEMENT_ARRAY_BUFFER, own);
    gl.deleteBuffer(buffer);
  }

  private read(surface: unknown): Pixels {
    const { gl, objects, recording } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, objects.get(surface) ?? null);
    if (!surface) {
      const { width, height } = recording;
      const data = new Uint8Array(width * height * 4);
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
      return { width, height, data };
    }
    const { object, level, layer, face } = (attachmentAt(gl, gl.COLOR_ATTACHMENT0) ??
      attachmentAt(gl, gl.DEPTH_ATTACHMENT))!;
    const shape = [...recording.textures].find(([key]) => objects.get(key) === object)?.[1].shape;
    if (!shape) return this.read(this.resolve(surface));
    const [width, height] = sizeAt(shape, level);
    const start = (face ? face - gl.TEXTURE_CUBE_MAP_POSITIVE_X : layer) * width * height * 4;
    const data = this.reader.read(object, shape, level).subarray(start, start + width * height * 4);
    return { width, height, data, format: shape.format };
  }

  /** Multisampled storage is seen through the first copy that the frame makes of it. */
  private resolve(surface: unknown): unknown {
    const { gl, objects } = this;
    const { frame } = this.recording;
    let source: unknown;
    const index = frame.findIndex(({ name, args }) => {
      if (name === 'bindFramebuffer' && args[0] === gl.READ_FRAMEBUFFER) source = args[1];
      return name === 'blitFramebuffer' && source === surface;
    });
    if (index < 0)
      throw new Error('This multisampled target is never resolved, so it cannot be shown.');
    const target = this.surfaceOf(index);
    const read = gl.getParameter(gl.READ_BUFFER) as number;
    gl.readBuffer(gl.COLOR_ATTACHMENT0);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, objects.get(target) ?? null);
    this.run(frame[index]);
    gl.readBuffer(read);
    return target;
  }
}
