import type { TypedArray } from '../../../../src/values/number-lists.js';
import type { Call } from '../replay/recording.js';

/** Which arguments are enums, by the call's name. The first match counts. */
const ENUM_ARGUMENTS: [RegExp, number[]][] = [
  [/^(blendFunc|blendEquation|stencilOp|drawBuffers)/, [0, 1, 2, 3]],
  [/^(texParameteri|framebuffer(Texture2D|Renderbuffer))/, [0, 1, 2]],
  [/^(texParameterf|framebufferTextureLayer|stencilFuncSeparate|copyBuffer)/, [0, 1]],
  [/^samplerParameteri/, [1, 2]],
  [/^samplerParameterf/, [1]],
  [/^(drawElements|bufferData|texStorage|renderbufferStorage)/, [0, 2]],
  [/^(vertexAttribI?Pointer|transformFeedbackVaryings)/, [2]],
  [/^texSubImage2D/, [0, 6, 7]],
  [/^texSubImage3D/, [0, 8, 9]],
  [/^blit/, [8, 9]],
  [/^readPixels/, [4, 5]],
  [
    /^(bind(Buffer|Texture|Frame|Render|Transform)|(en|dis)able$|drawArrays|clearBuffer|activeTexture|bufferSub|createShader|(cull|front)Face|depthFunc|stencil(Func|MaskSep)|pixelStore|readBuffer|generateMipmap|copyTex|compressedTex|begin|endQuery|check)/,
    [0],
  ],
];

let enumNames: Map<unknown, string> | undefined;

function enumText(method: string, value: number): string {
  const constants = WebGL2RenderingContext;
  enumNames ??= new Map(Object.entries(constants).map(([name, each]) => [each, name]));
  if (method === 'blitFramebuffer' && !(value & 0x2000)) {
    return (['COLOR', 'DEPTH', 'STENCIL'] as const)
      .filter((part) => value & constants[`${part}_BUFFER_BIT`])
      .map((part) => `gl.${part}_BUFFER_BIT`)
      .join(' | ');
  }
  // 0 and 1 have several names each.
  const small = /^(draw[AE]|begin)/.test(method)
    ? ['POINTS', 'LINES']
    : /^(blend|stencil)/.test(method)
      ? ['ZERO', 'ONE']
      : ['NONE'];
  const name = small[value] ?? enumNames.get(value);
  return name ? `gl.${name}` : `0x${value.toString(16)}`;
}

/** The shortest text that gives the same 32-bit float. */
export function numberText(value: number): string {
  if (Object.is(value, -0)) return '-0';
  if (Number.isInteger(value)) return String(value);
  for (let digits = 1; digits < 10; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === Math.fround(value)) return String(short);
  }
  return String(value);
}

/** How to write what may be too long for a line. */
export interface Spelling {
  data(array: TypedArray): string;
  text(text: string): string;
}

export const BRIEFLY: Spelling = {
  data: (array) => `${array[Symbol.toStringTag]}(${array.length})`,
  text: (text) =>
    text.includes('\n') ? `\`${text.trim().split('\n').length} lines of GLSL\`` : `'${text}'`,
};

/** A call as a JavaScript statement, with enums and objects by name. */
export function callText(
  { name, args, result }: Call,
  names: Map<unknown, string>,
  spelling = BRIEFLY,
): string {
  const enums = ENUM_ARGUMENTS.find(([pattern]) => pattern.test(name))?.[1] ?? [];
  const text = (value: unknown, isEnum: boolean): string => {
    if (typeof value === 'number') return isEnum ? enumText(name, value) : numberText(value);
    if (typeof value === 'string') return spelling.text(value);
    if (Array.isArray(value)) return `[${value.map((each) => text(each, isEnum)).join(', ')}]`;
    if (ArrayBuffer.isView(value)) return spelling.data(value as TypedArray);
    if (!value || typeof value !== 'object') return String(value);
    return (
      names.get(value) ??
      value.constructor.name.replace(/^(WebGL|HTML)(.)/, (_, __, first: string) =>
        first.toLowerCase(),
      )
    );
  };
  const statement = `gl.${name}(${args.map((arg, i) => text(arg, enums.includes(i))).join(', ')});`;
  return names.has(result) ? `const ${names.get(result)} = ${statement}` : statement;
}
