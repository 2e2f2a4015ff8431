import { Pass, withoutGeometryState } from '../../src/graph/draws/pass.js';
import { enables, statesIn } from '../../src/graph/draws/pipeline.js';
import { samplerTypeFor, type TextureSetting } from '../../src/graph/draws/texture-units.js';
import type { Env } from '../../src/graph/env.js';
import { SURFACE } from '../../src/graph/frame.js';
import { ProgramResource } from '../../src/graph/resources/program-resource.js';
import { ShaderSource, type ShaderValues } from '../../src/graph/resources/shader-source.js';
import type { SceneNode } from '../../src/graph/scene-node.js';
import { ownerOf } from '../../src/graph/use.js';
import { GL } from '../../src/values/gl-constants.js';
import { defineTag } from '../define-tag.js';
import { fragmentShader, shaderAttributes, shaderOf } from './shaders.js';

export class PassResource extends ShaderSource {
  readonly program: ProgramResource;

  constructor(node: SceneNode<ShaderValues>) {
    super(node);
    this.program = new ProgramResource(node);
  }

  release(): void {
    this.program.release();
  }
}

/** Shadertoy declares each channel to suit what is plugged into it. */
function channelTypesIn(env: Env): Record<string, string> {
  const types: Record<string, string> = {};
  for (const name of ['iChannel0', 'iChannel1', 'iChannel2', 'iChannel3']) {
    const setting = env.link<TextureSetting>('texture', name)?.value;
    const type = setting && 'store' in setting ? samplerTypeFor(setting.store).name : 'sampler2D';
    if (type !== 'sampler2D') types[name] = type;
  }
  return types;
}

export const shaderPass = defineTag({
  name: 'shader-pass',
  summary:
    'Runs a fragment shader, or a Shadertoy `mainImage`, over the whole target. The shader gets `in vec2 v_uv`.',
  kind: 'command',
  text: 'glsl',
  calls: ['linkProgram', 'useProgram', 'drawArrays'],
  attributes: shaderAttributes,
  resource: (node) => new PassResource(node),
  enter: (_, env) => withoutGeometryState(env),
  command(node, env, compiler) {
    const owner = ownerOf(node);
    const fragment = shaderOf(owner.parts(fragmentShader).at(-1) ?? owner);
    const opaque = env.get(SURFACE)!.isCanvas && !enables(statesIn(env), GL.BLEND);
    const program = {
      resource: owner.resource.program,
      shaders: { fragment },
      channelTypes: channelTypesIn(env),
      isPremultiplied: opaque,
    };
    return new Pass(node, env, compiler, program, opaque);
  },
});
