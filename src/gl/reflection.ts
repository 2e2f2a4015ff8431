import { authorName } from '../glsl/names.js';
import type { ProgramSource } from '../glsl/source.js';
import { GL } from '../values/gl-constants.js';
import {
  type BaseType,
  type GlslType,
  glslTypeOf,
  type UniformShape,
} from '../values/glsl-types.js';
import type { Device } from './device.js';
import { Uniform } from './uniform.js';

export interface Variable {
  name: string;
  type: GlslType;
}

export interface VertexInput extends Variable {
  location: number;
}

/** Offsets and strides count 4-byte words. */
export interface BlockMember extends UniformShape {
  name: string;
  offset: number;
  arrayStride: number;
  matrixStride: number;
  rowMajor: boolean;
}

export interface BlockLayout {
  name: string;
  bytes: number;
  members: BlockMember[];
  /** Equal for blocks that can share one buffer. */
  signature: string;
}

/** What a linked program takes and gives. A sampler's place is its unit, a block's its binding. */
export interface Reflection {
  uniforms: Uniform[];
  samplers: Variable[];
  blocks: BlockLayout[];
  inputs: VertexInput[];
  captured: (Variable & { count: number })[];
  /** By location. */
  outputs: (BaseType | undefined)[];
}

const range = (length: number): number[] => Array.from({ length }, (_, i) => i);

export function reflect(device: Device, program: WebGLProgram, source: ProgramSource): Reflection {
  const indices = (parameter: number) =>
    range(device.gl.getProgramParameter(program, parameter) as number);
  const uniformIndices = indices(GL.ACTIVE_UNIFORMS);
  const ofUniforms = (parameter: number) =>
    device.gl.getActiveUniforms(program, uniformIndices, parameter) as number[];

  const blocks = indices(GL.ACTIVE_UNIFORM_BLOCKS).map((index): BlockLayout => {
    device.gl.uniformBlockBinding(program, index, index);
    return {
      name: device.gl.getActiveUniformBlockName(program, index)!,
      bytes: device.gl.getActiveUniformBlockParameter(
        program,
        index,
        GL.UNIFORM_BLOCK_DATA_SIZE,
      ) as number,
      members: [],
      signature: '',
    };
  });
  const [blockOf, offsets, arrayStrides, matrixStrides, rowMajor] = blocks.length
    ? [
        GL.UNIFORM_BLOCK_INDEX,
        GL.UNIFORM_OFFSET,
        GL.UNIFORM_ARRAY_STRIDE,
        GL.UNIFORM_MATRIX_STRIDE,
        GL.UNIFORM_IS_ROW_MAJOR,
      ].map(ofUniforms)
    : [];

  const uniforms: Uniform[] = [];
  const samplers: Variable[] = [];

  for (const index of uniformIndices) {
    const info = device.gl.getActiveUniform(program, index)!;
    const type = glslTypeOf(info.type);
    const count = info.size;
    const isArray = info.name.endsWith('[0]');
    const name = authorName(isArray ? info.name.slice(0, -3) : info.name);
    const block = blocks[blockOf?.[index]];
    if (block) {
      const blockName = block.name.split('[')[0];
      const member = {
        name: name.startsWith(`${blockName}.`) ? name.slice(blockName.length + 1) : name,
        type,
        count,
        isArray,
        offset: offsets[index] / 4,
        arrayStride: arrayStrides[index] / 4,
        matrixStride: matrixStrides[index] / 4,
        rowMajor: Boolean(rowMajor[index]),
      };
      // The blocks of an array list their members once, under the first.
      for (const each of blocks)
        if (each.name.split('[')[0] === blockName) each.members.push(member);
      continue;
    }
    const location = device.gl.getUniformLocation(program, info.name);
    if (!location) continue;
    if (!type.sampler) uniforms.push(new Uniform(name, type, count, isArray, location));
    else {
      device.bindings.program(program);
      device.gl.uniform1iv(
        location,
        range(count).map(
          (i) => samplers.push({ name: isArray ? `${name}[${i}]` : name, type }) - 1,
        ),
      );
    }
  }
  for (const block of blocks) block.signature = JSON.stringify([block.bytes, block.members]);

  const inputs = indices(GL.ACTIVE_ATTRIBUTES)
    .map((index) => device.gl.getActiveAttrib(program, index)!)
    .filter(({ name }) => !name.startsWith('gl_'))
    .map(({ name, type }) => ({
      name: authorName(name),
      type: glslTypeOf(type),
      location: device.gl.getAttribLocation(program, name),
    }));

  const captured = indices(GL.TRANSFORM_FEEDBACK_VARYINGS)
    .map((index) => device.gl.getTransformFeedbackVarying(program, index)!)
    .map(({ name, type, size }) => ({
      name: authorName(name),
      type: glslTypeOf(type),
      count: size,
    }));

  const outputs: Reflection['outputs'] = [];
  for (const { name, base } of source.outputs) {
    let location = device.gl.getFragDataLocation(program, name);
    for (let element = 1; location >= 0; element++) {
      outputs[location] = base;
      location = device.gl.getFragDataLocation(program, `${name}[${element}]`);
    }
  }
  return { uniforms, samplers, blocks, inputs, captured, outputs };
}
