import type { Recorder } from './recorder.js';
import { type Call, call, range } from './recording.js';
import { encodeTexels, isSrgb, sizeAt, TEXTURE_TARGETS } from './texels.js';

/** What GL starts each parameter as. */
const SAMPLING = {
  TEXTURE_MIN_FILTER: 0x2702,
  TEXTURE_MAG_FILTER: 0x2601,
  TEXTURE_WRAP_S: 0x2901,
  TEXTURE_WRAP_T: 0x2901,
  TEXTURE_WRAP_R: 0x2901,
  TEXTURE_COMPARE_MODE: 0,
  TEXTURE_COMPARE_FUNC: 0x203,
  TEXTURE_MIN_LOD: -1000,
  TEXTURE_MAX_LOD: 1000,
};
const ANISOTROPY = 0x84fe;

export function samplingCalls(
  recorder: Recorder,
  kind: string,
  subject: unknown,
  get: (parameter: number) => unknown,
): Call[] {
  const initials = Object.entries(SAMPLING).map(([key, initial]) => [
    recorder.gl[key as keyof typeof SAMPLING],
    initial,
  ]);
  if (recorder.device['extensions'].get('EXT_texture_filter_anisotropic'))
    initials.push([ANISOTROPY, 1]);
  return initials.flatMap(([key, initial]) => {
    const value = get(key);
    const form = key === ANISOTROPY || Math.abs(initial) === 1000 ? 'f' : 'i';
    return value === initial ? [] : [call(`${kind}Parameter${form}`, subject, key, value)];
  });
}

export function textureCalls(recorder: Recorder, handle: WebGLTexture): Call[] {
  const { gl } = recorder;
  const shape = recorder.device.textureShapes.get(handle)!;
  const { kind, format } = shape;
  const target = gl[TEXTURE_TARGETS[kind]];
  const layered = kind === '3d' || kind === 'array';
  const levels = range(shape.levels).map((level) => {
    recorder.spend(sizeAt(shape, level).reduce((a, b) => a * b, 16));
    return recorder.reader.read(handle, shape, level);
  });
  recorder.recording.textures.set(handle, { shape, levels });
  const internal = format.compressed
    ? isSrgb(format)
      ? gl.SRGB8_ALPHA8
      : gl.RGBA8
    : format.internal;
  const calls = [
    call('bindTexture', target, handle),
    call(
      `texStorage${layered ? 3 : 2}D`,
      target,
      shape.levels,
      internal,
      ...sizeAt(shape, 0).slice(0, layered ? 3 : 2),
    ),
    ...samplingCalls(recorder, 'tex', target, (key) => gl.getTexParameter(target, key)),
  ];
  // WebGL takes no data in this one format.
  if (recorder.owners.get(handle)?.redrawn || format.name === 'depth32f-stencil8') return calls;
  levels.forEach((texels, level) => {
    const [width, height, depth] = sizeAt(shape, level);
    const data = encodeTexels(texels, format);
    const { layout, type } = format;
    const step = data.length / depth;
    if (layered)
      calls.push(
        call('texSubImage3D', target, level, 0, 0, 0, width, height, depth, layout, type, data),
      );
    else
      for (const face of range(depth)) {
        const image = kind === 'cube' ? gl.TEXTURE_CUBE_MAP_POSITIVE_X + face : target;
        calls.push(
          call(
            'texSubImage2D',
            image,
            level,
            0,
            0,
            width,
            height,
            layout,
            type,
            data.subarray(face * step, (face + 1) * step),
          ),
        );
      }
  });
  return calls;
}

export function renderbufferCalls(recorder: Recorder, handle: WebGLRenderbuffer): Call[] {
  const { gl } = recorder;
  gl.bindRenderbuffer(gl.RENDERBUFFER, handle);
  const storage = (['SAMPLES', 'INTERNAL_FORMAT', 'WIDTH', 'HEIGHT'] as const).map((key) =>
    gl.getRenderbufferParameter(gl.RENDERBUFFER, gl[`RENDERBUFFER_${key}`]),
  );
  return [
    call('bindRenderbuffer', gl.RENDERBUFFER, handle),
    call('renderbufferStorageMultisample', gl.RENDERBUFFER, ...storage),
  ];
}

export function framebufferCalls(recorder: Recorder, handle: WebGLFramebuffer): Call[] {
  const { gl } = recorder;
  const { FRAMEBUFFER } = gl;
  const calls = [call('bindFramebuffer', FRAMEBUFFER, handle)];
  const colors = range(recorder.device.limit(gl.MAX_DRAW_BUFFERS));
  gl.bindFramebuffer(FRAMEBUFFER, handle);
  const found = [...colors.map((i) => gl.COLOR_ATTACHMENT0 + i), gl.DEPTH_ATTACHMENT].flatMap(
    (point) => {
      const attached = attachmentAt(gl, point);
      if (!attached) return [];
      const hasStencil = point === gl.DEPTH_ATTACHMENT && attachmentAt(gl, gl.STENCIL_ATTACHMENT);
      return [{ ...attached, point: hasStencil ? gl.DEPTH_STENCIL_ATTACHMENT : point }];
    },
  );
  const drawn = colors.map((i) => gl.getParameter(gl.DRAW_BUFFER0 + i) as number);
  while (drawn.length > 1 && !drawn.at(-1)) drawn.pop();
  const read = gl.getParameter(gl.READ_BUFFER) as number;
  for (const { object, point, level, layer, face } of found) {
    recorder.declare(object);
    const kind = recorder.recording.textures.get(object)?.shape.kind;
    calls.push(
      !kind
        ? call('framebufferRenderbuffer', FRAMEBUFFER, point, gl.RENDERBUFFER, object)
        : kind === '2d' || face
          ? call('framebufferTexture2D', FRAMEBUFFER, point, face || gl.TEXTURE_2D, object, level)
          : call('framebufferTextureLayer', FRAMEBUFFER, point, object, level, layer),
    );
  }
  if (drawn.length > 1 || !drawn[0]) calls.push(call('drawBuffers', drawn));
  if (read !== gl.COLOR_ATTACHMENT0) calls.push(call('readBuffer', read));
  return calls;
}

/** What the framebuffer that is bound for drawing has at one point. */
export function attachmentAt(gl: WebGL2RenderingContext, point: number) {
  const get = (parameter: number) =>
    gl.getFramebufferAttachmentParameter(gl.FRAMEBUFFER, point, parameter);
  const type = get(gl.FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) as number;
  if (type === gl.NONE) return undefined;
  const [level, layer, face] = (['LEVEL', 'LAYER', 'CUBE_MAP_FACE'] as const).map((key) =>
    type === gl.TEXTURE ? (get(gl[`FRAMEBUFFER_ATTACHMENT_TEXTURE_${key}`]) as number) : 0,
  );
  return { object: get(gl.FRAMEBUFFER_ATTACHMENT_OBJECT_NAME) as object, level, layer, face };
}
