import type { Wordings } from '../../../src/extensions/explainer.js';
import { plural, quote } from '../../../src/diagnostics/mistake.js';
import { suggest } from '../../../src/diagnostics/suggest.js';
import type { Stream } from '../../../src/render/draws/geometry.js';
import { LIMITS } from '../../../src/values/limits.js';
import { decimalCommaAdvice } from '../../../src/values/value-types.js';

const named = ({ input }: Stream): string => quote(input.name);
const typed = (stream: Stream): string => `the ${stream.input.type.name} ${named(stream)}`;
const holding = (stream: Stream, vertices: number): string =>
  `${named(stream)} holds ${plural(vertices, 'vertex', 'vertices')}`;

export const wordings: Wordings = {
  suggest,

  missingCount: () =>
    'the shader reads no buffer that has a value for each vertex, so the draw needs a count.',
  missingInstances: () => 'no buffer has a divisor, so the draw needs a number of instances.',
  countPastEnd(first, count, available, stream) {
    const holder = stream
      ? holding(stream, available)
      : `the index buffer holds ${available} indices`;
    return `${first ? `first ${first} and ` : ''}count ${count} reach past the end: ${holder}.`;
  },
  indexPastEnd: (index, vertices, stream) =>
    `index ${index} is past the last vertex: ${holding(stream, vertices)}, counted from 0.`,
  instancesPastEnd: (instances, available, stream) =>
    `${instances} instances reach past the end: ${named(stream)} holds ${available}.`,
  tooFewVertices: (mode, least, count) =>
    `${mode} need ${least} vertices, and there ${count > 1 ? 'are 2' : 'is 1'}.`,

  unevenBuffers: (count, perInstance, longer, longerCount) =>
    `it holds ${count} ${perInstance ? 'instances' : 'vertices'} and ${named(longer)} holds ${longerCount}, so the rest are not drawn.`,
  bufferLength(stream, stride, length) {
    const expected = stream.constant
      ? plural(stream.input.type.size, 'number')
      : `a multiple of ${stride} numbers`;
    return `expected ${expected} for ${typed(stream)}, found ${length}.`;
  },
  bufferType(stream, type) {
    const whole =
      stream.input.type.base === 'int'
        ? 'whole numbers of a signed type'
        : 'whole numbers from 0, of an unsigned type';
    return `expected ${whole} for ${typed(stream)}, found ${type} data.`;
  },
  longStride: (bytes, most) =>
    `a vertex takes ${bytes} bytes, and WebGL allows ${most}. Split the buffer.`,
  attributeSize: (stream, size) => `a size of ${size} does not fit ${typed(stream)}.`,
  missingSize: (name) =>
    `the shader does not declare ${quote(name)}, so it needs a size to be skipped by.`,

  missingProgram: () => 'it has no shaders to draw with. Put it inside a <shader-program>.',
  missingIndices: () => 'there is no <index-buffer> before it. Add one, or use <draw-arrays>.',
  missingVertexShader: () =>
    'it has no <vertex-shader>. For a fragment shader alone, use <shader-pass>.',
  missingFragmentShader: () => 'it has no <fragment-shader>, so it would draw nothing.',
  missingGlsl: () => 'expected GLSL in a <script type="glsl"> child, or a src, and found none.',
  missingDraw: () => 'there is no draw tag in it. Add one, such as <draw-arrays></draw-arrays>.',
  missingTexture: ({ name, type }) =>
    `the sampler ${quote(name)} has no <texture-${type.sampler!.kind} name="${name}"> in scope, so it reads zero.`,
  outputType(location, base, format) {
    const type = `${format.base === 'float' ? '' : format.base[0]}vec4`;
    return `output ${location} is of ${base} type, and its target is ${format.name}. Declare it as ${type}, or change the format.`;
  },
  lateSetting: () =>
    'a setting holds for what follows it, and nothing does. Move it before the draw.',

  noArea: (size) => `its size is ${size}. Check its attributes and its CSS.`,
  coarser: (ratio, width, height) =>
    `it is too large for a pixel ratio of ${ratio}, so it is drawn at ${width} × ${height} and stretched.`,
  duplicateId: (id) => `an earlier tag has the id ${quote(id)} too, and use finds that one.`,
  tooManyNames: () =>
    `more than ${LIMITS.namesInScope} names are in scope. Use an array, or close a <draw-group>.`,
  missingMain: () => 'the shader has no main function. Add void main() { … }.',
  uniformLength({ type, count, isArray, declaredCount: most = count }, length, value) {
    const numbers = plural(type.size, 'number');
    const expected = !isArray
      ? `${numbers} for ${type.name}`
      : most < Infinity
        ? `up to ${most} × ${numbers} for ${type.name}[${most}]`
        : `${numbers} for each ${type.name}`;
    const found = typeof value === 'string' && value.length < 60 ? ` in "${value.trim()}"` : '';
    return `expected ${expected}, found ${length}${found}.${decimalCommaAdvice(value)}`;
  },
};
