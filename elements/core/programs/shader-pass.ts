import type { Env } from '../../../src/compile/env.js';
import { FullscreenDraw, withoutGeometryState } from '../../../src/render/draws/fullscreen-draw.js';
import { enables, statesIn } from '../../../src/render/draws/pipeline.js';
import type { TextureSetting } from '../../../src/render/draws/texture-units.js';
import { SURFACE } from '../../../src/render/frame.js';
import { ProgramResource } from '../../../src/resources/program-resource.js';
import { ShaderSource, type ShaderValues } from '../../../src/resources/shader-source.js';
import { defineTag } from '../../../src/scene/define-tag.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { ownerOf } from '../../../src/scene/use.js';
import { GL } from '../../../src/values/gl-constants.js';
import { fragmentShader, shaderAttributes, shaderOf } from './shaders.js';

export class ShaderPassResource extends ShaderSource {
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
    const type = setting && 'store' in setting ? setting.samplerType.name : 'sampler2D';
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
  shares: 'shaders',
  calls: ['linkProgram', 'useProgram', 'drawArrays'],
  attributes: shaderAttributes,
  resource: (node) => new ShaderPassResource(node),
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
    return new FullscreenDraw(node, env, compiler, program, opaque);
  },
});
