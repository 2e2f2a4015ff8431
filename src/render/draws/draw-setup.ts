import type { Compiler } from '../../compile/compiler.js';
import type { Dependencies, Kept } from '../../compile/dependencies.js';
import { type Env, key, type Link } from '../../compile/env.js';
import { explain } from '../../extensions/explainer.js';
import { Mistake, UnsetInput } from '../../diagnostics/mistake.js';
import { Service } from '../../extensions/registry.js';
import type { StateValue } from '../../gl/fixed-state.js';
import type { BlockLayout } from '../../gl/reflection.js';
import type { Uniform } from '../../gl/uniform.js';
import type { BufferStore } from '../../resources/buffer-store.js';
import type {
  Linked,
  ProgramResource,
  Shaders,
  Variant,
} from '../../resources/program-resource.js';
import type { SceneNode } from '../../scene/scene-node.js';
import { GL } from '../../values/gl-constants.js';
import { allColors, type Frame, SURFACE, type Surface } from '../frame.js';
import type { Capture } from '../targets/capture.js';
import type { Geometry } from './geometry.js';
import { enables, pipelineOf } from './pipeline.js';
import { samplerUnit, type SamplerUnit } from './sampler-unit.js';
import { type BufferSetting, geometryFor } from './streams.js';

/** What a program's scope hands to the draws inside it. */
export interface ProgramInScope {
  resource: ProgramResource;
  shaders: Shaders;
  channelTypes?: Variant['channelTypes'];
  /** Its colour needs no multiplying by its alpha. */
  isPremultiplied?: boolean;
  /** The last setup made with it. Neighbouring draws mostly differ in uniforms alone. */
  recent?: DrawSetup;
}

/** Under this key, a scope hands down the program that its draws use. */
export const PROGRAM = key<ProgramInScope>('context', 'program');
/** Under this key, a scope hands down a change to the source of its programs. */
export const REWRITE = key<Variant['rewrite']>('context', 'rewrite');
/** Inside a pass that records the vertex shader's outputs, the buffers that take them. */
export const CAPTURE = key<Capture | undefined>('context', 'capture');

/** What feeds one uniform block of a program. */
export interface BoundBlock {
  bind(frame: Frame, index: number): void;
  gather(dependencies: Dependencies): void;
}

/** Finds what feeds a uniform block. Few programs have one, so this comes with `uniform-buffer`. */
export const BIND_BLOCK = new Service<
  (
    layout: BlockLayout,
    compiler: Compiler,
    linked: Linked,
    env: Env,
    program: SceneNode,
    warnings: Mistake[],
  ) => BoundBlock
>('bind-block', 'a uniform block needs');

export const linkIn = (
  env: Env,
  { resource, shaders, channelTypes }: ProgramInScope,
  user: SceneNode,
  compiler: Compiler,
): Linked =>
  resource.link(compiler, user, shaders, {
    captured: env.get(CAPTURE)?.outputs,
    channelTypes,
    rewrite: env.get(REWRITE),
  });

/** Everything about a draw but its uniforms and its counts. */
export class DrawSetup implements Kept {
  readonly linked: Linked;
  readonly uniforms: Uniform[];
  readonly geometry: Geometry;
  readonly capture: Capture | undefined;
  readonly states: StateValue[];
  /** The colour targets that the program writes, as bits. */
  readonly outputs: number;
  readonly warnings: Mistake[] = [];
  /** Names in scope that the program does not declare. */
  readonly undeclared: Link[] | undefined = undefined;
  /** Draws that were measured before this must be measured again. */
  changedAt = 0;
  private readonly resource: ProgramResource;
  private readonly units: SamplerUnit[];
  private readonly blocks: BoundBlock[];
  private readonly stencilTest: StateValue | undefined;
  private gatheredBy?: Dependencies;
  private released = false;

  /** A setup for a draw in this scope. The previous draw's is used again if it fits. */
  static for(node: SceneNode, env: Env, compiler: Compiler, indices?: BufferStore): DrawSetup {
    const program = env.get(PROGRAM);
    if (!program) throw explain(new Mistake('no-program'), 'missingProgram');
    const recent = program.recent?.released ? undefined : program.recent;
    const setup = (program.recent = recent?.serves(env, indices)
      ? recent
      : compiler.scene.renderer!.own(new DrawSetup(node, env, compiler, program, indices, recent)));
    for (const warning of setup.warnings) compiler.report(warning);
    return setup;
  }

  private constructor(
    node: SceneNode,
    readonly env: Env,
    compiler: Compiler,
    program: ProgramInScope,
    indices?: BufferStore,
    neighbour?: DrawSetup,
  ) {
    const { device } = compiler;
    const { warnings } = this;
    const surface = env.get(SURFACE)!;
    const owner = (this.resource = program.resource).owner ?? node;
    // Parts that come from the same settings as the previous draw's are shared with it.
    const like =
      neighbour?.env.context === env.context && !neighbour!.warnings.length ? neighbour : undefined;
    const linked = (this.linked = like?.linked ?? linkIn(env, program, node, compiler));
    const { reflection } = linked;

    this.uniforms = reflection.uniforms;
    this.capture = env.get(CAPTURE);
    this.geometry =
      like?.env.buffer === env.buffer && like?.hasGeometryFor(env, indices)
        ? like.geometry
        : geometryFor(node, compiler, linked, env, indices);
    for (const { name } of reflection.inputs) {
      const misreading = env.find<BufferSetting>('buffer', name)!.warningFor?.(linked, env);
      if (misreading) warnings.push(misreading);
    }
    this.units = reflection.samplers.map((sampler) =>
      samplerUnit(sampler, env, device, owner, node, warnings),
    );
    this.blocks = reflection.blocks.map((layout) =>
      BIND_BLOCK.need(node)(layout, compiler, linked, env, owner, warnings),
    );
    this.states =
      like && like.env.state === env.state
        ? like.states
        : pipelineOf(
            env,
            surface,
            program.isPremultiplied || this.capture?.discards === true,
            device,
            warnings,
          );
    this.stencilTest = enables(this.states, GL.STENCIL_TEST);
    this.outputs = this.capture?.discards ? allColors(surface) : outputsOn(surface, linked, owner);
    if (
      !program.shaders.fragment &&
      !this.capture?.discards &&
      surface.colors.length &&
      !this.usesDepthOrStencil
    ) {
      throw explain(new Mistake('missing-value', '', { culprit: owner }), 'missingFragmentShader');
    }
    for (let link of [env.buffer, env.texture, env.sampler, env.block])
      for (; link; link = link.next)
        if (link.node && !linked.declares(link.name)) (this.undeclared ??= []).push(link);
  }

  private hasGeometryFor(env: Env, indices?: BufferStore): boolean {
    const { geometry } = this;
    return (
      geometry.indices === indices &&
      (!geometry.followsUniforms || this.env.uniform === env.uniform)
    );
  }

  private serves(env: Env, indices?: BufferStore): boolean {
    return (
      this.hasGeometryFor(env, indices) &&
      this.env.sameApartFromUniforms(env) &&
      // A uniform block may hold built-in matrices, which depend on the camera and the transform.
      (!this.blocks.length || this.env.samePlace(env))
    );
  }

  get usesDepthOrStencil(): boolean {
    return !!(this.stencilTest ?? enables(this.states, GL.DEPTH_TEST));
  }

  /** @internal */
  get hasUnsetInputs(): boolean {
    return this.warnings.some((warning) => warning instanceof UnsetInput);
  }

  /** Does all that could fail, or that disturbs bindings, ahead of the draw. */
  update(frame: Frame): void {
    const { units, blocks } = this;
    const { device } = frame;
    const { cause } = device;
    for (let i = 0; i < units.length; i++) units[i].update(frame);
    for (let i = 0; i < blocks.length; i++) blocks[i].bind(frame, i);
    this.stencilTest?.kind.check?.(this.states);
    device.cause = cause;
  }

  apply(frame: Frame): void {
    const { units, geometry } = this;
    const { device } = frame;
    const { cause } = device;
    this.update(frame);
    const previous = frame.setup;
    if (previous?.geometry !== geometry) geometry.bind();
    if (previous && device.fixedState.applied === this.states)
      frame.surface.framebuffer.drawTo(this.outputs);
    else frame.useSurface(this.outputs, this.states, true);
    for (let i = 0; i < units.length; i++) units[i].bind(device, i);
    if (device.trace) device.cause = this.resource.owner ?? cause;
    const { handle, provokingVertex } = this.linked.program;
    device.bindings.program(handle);
    if (provokingVertex) device.bindings.provokingVertex(provokingVertex);
    device.cause = cause;
    this.changedAt = Math.max(geometry.changedAt, frame.scene.rangesChangedAt);
    frame.setup = this;
  }

  gather(dependencies: Dependencies): void {
    if (this.gatheredBy === dependencies) return;
    this.gatheredBy = dependencies;
    dependencies.kept.add(this).add(this.resource);
    this.geometry.gather(dependencies);
    for (const { store } of this.units) store?.gatherRead(dependencies);
    for (const block of this.blocks) block.gather(dependencies);
    for (const { cause } of this.states) if (cause) dependencies.readNode(cause as SceneNode);
    dependencies.usesDepthOrStencil ||= this.usesDepthOrStencil;
  }

  /** A released setup must not be used for a new draw, since its geometry may be gone too. */
  release(): void {
    this.released = true;
  }
}

function outputsOn({ colors }: Surface, { reflection }: Linked, culprit: SceneNode): number {
  return colors.reduce((mask, format, location) => {
    const base = reflection.outputs[location];
    if (base && base !== format.base) {
      throw explain(
        new Mistake('type-mismatch', '', { culprit }),
        'outputType',
        location,
        base,
        format,
      );
    }
    return base ? mask | (1 << location) : mask;
  }, 0);
}
