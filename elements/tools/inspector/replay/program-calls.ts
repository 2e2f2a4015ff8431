import { authorName } from '../../../../src/glsl/names.js';
import type { Recorder } from './recorder.js';
import { type Call, call, range } from './recording.js';

/** Compiles, links, and finds each uniform. */
export function programCalls(recorder: Recorder, handle: WebGLProgram): Call[] {
  const { gl } = recorder;
  const program = recorder.programOf(handle)!;
  const indices = (parameter: number) => range(gl.getProgramParameter(handle, parameter) as number);
  const calls = (['vertex', 'fragment'] as const).flatMap((stage, i) => {
    const shader = {};
    return [
      recorder.made(
        shader,
        'shader',
        stage,
        call('createShader', i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER),
      ),
      call('shaderSource', shader, program.source[stage].text),
      call('compileShader', shader),
      call('attachShader', handle, shader),
    ];
  });
  const inputs = new Map<number, string>();
  recorder.inputs.set(handle, inputs);
  for (const index of indices(gl.ACTIVE_ATTRIBUTES)) {
    const { name } = gl.getActiveAttrib(handle, index)!;
    if (name.startsWith('gl_')) continue;
    const location = gl.getAttribLocation(handle, name);
    inputs.set(location, authorName(name));
    calls.push(call('bindAttribLocation', handle, location, name));
  }
  const captured = indices(gl.TRANSFORM_FEEDBACK_VARYINGS).map(
    (index) => gl.getTransformFeedbackVarying(handle, index)!.name,
  );
  if (captured.length)
    calls.push(
      call(
        'transformFeedbackVaryings',
        handle,
        captured,
        gl.getProgramParameter(handle, gl.TRANSFORM_FEEDBACK_BUFFER_MODE),
      ),
    );
  calls.push(call('linkProgram', handle));
  for (const index of indices(gl.ACTIVE_UNIFORM_BLOCKS)) {
    const name = gl.getActiveUniformBlockName(handle, index)!;
    const block = {};
    calls.push(
      recorder.made(block, 'block', name, call('getUniformBlockIndex', handle, name)),
      call('uniformBlockBinding', handle, block, index),
    );
  }
  const { uniforms = [], samplers = [] } = program.reflection ?? {};
  const units: Call[] = [];
  for (const index of indices(gl.ACTIVE_UNIFORMS)) {
    const { name, size } = gl.getActiveUniform(handle, index)!;
    const plain = authorName(name.replace(/\[0\]$/, ''));
    const unit = samplers.findIndex((each) => each.name === plain || each.name === `${plain}[0]`);
    const location = unit < 0 ? uniforms.find((each) => each.name === plain)?.['location'] : {};
    if (!location) continue;
    calls.push(
      recorder.made(location, 'location', plain, call('getUniformLocation', handle, name)),
    );
    if (unit >= 0)
      units.push(
        call(
          'uniform1iv',
          location,
          range(size).map((i) => unit + i),
        ),
      );
  }
  return units.length ? [...calls, call('useProgram', handle), ...units] : calls;
}
