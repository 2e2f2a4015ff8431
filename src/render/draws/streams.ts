import type { Compiler } from '../../compile/compiler.js';
import { type Env, key } from '../../compile/env.js';
import { explain, EXPLAINER } from '../../extensions/explainer.js';
import { Mistake } from '../../diagnostics/mistake.js';
import type { Dependent } from '../../extensions/extension-point.js';
import type { VertexInput } from '../../gl/reflection.js';
import type { BufferStore } from '../../resources/buffer-store.js';
import type { Linked } from '../../resources/program-resource.js';
import type { SceneNode } from '../../scene/scene-node.js';
import { type BaseType, glslTypes } from '../../values/glsl-types.js';
import { Geometry, type Stream } from './geometry.js';

/** Under this key, the index buffer in scope. */
export const INDICES = key<BufferStore>('buffer', 'indices');

/** Where one input of a shader stands among the numbers of a vertex. */
export interface AttributeLayout {
  node: SceneNode;
  name: string;
  size?: number;
  offset?: number;
  normalized?: boolean;
}

/** What a vertex buffer puts in scope for each of its attributes. */
export interface BufferSetting {
  store: BufferStore;
  /** All of them, in order, since each one's place may follow from the others. */
  attributes: readonly AttributeLayout[];
  stride?: number;
  divisor: number;
  constant: boolean;
  /** It reads as zero while it is empty. */
  optional?: boolean;
  /** A setting to use in place of this one, for programs that it suits better. */
  variant?(linked: Linked, env: Env): BufferSetting | undefined;
  /** A warning for a program that would misread the numbers. */
  warningFor?(linked: Linked, env: Env): Mistake | undefined;
}

function sizeOf({ name, size, node }: AttributeLayout, { reflection, source }: Linked): number {
  if (size) return size;
  // An input that the compiler has dropped still takes its room in the data.
  const written =
    /^\w+$/.test(name) &&
    new RegExp(`\\bin\\s+(?:\\w+\\s+)?(\\w+)\\s+(?:\\w+\\s*,\\s*)*${name}\\b`).exec(
      source.vertex.text,
    );
  const type =
    reflection.inputs.find((input) => input.name === name)?.type ??
    (written && glslTypes[written[1]]);
  if (type) return type.size;
  throw explain(new Mistake('missing-value', '', { culprit: node }), 'missingSize', name);
}

function streamFor(input: VertexInput, linked: Linked, env: Env, user: Dependent): Stream {
  const inScope = env.find<BufferSetting>('buffer', input.name);
  if (!inScope) throw EXPLAINER.need(user).missingBuffer(input.name, linked, env);
  const setting = inScope.variant?.(linked, env) ?? inScope;
  const { store, attributes, divisor, constant, optional } = setting;
  let next = 0;
  const places = attributes.map((attribute) => {
    const { offset = next } = attribute;
    const size = sizeOf(attribute, linked);
    next = offset + size;
    return { ...attribute, offset, size };
  });
  const {
    node,
    offset,
    size,
    normalized = false,
  } = places.find(({ name }) => name === input.name)!;
  const isOffsetOnly = attributes.length === 1 && offset > 0;
  const stride =
    setting.stride ??
    (isOffsetOnly ? size : Math.max(...places.map((place) => place.offset + place.size)));
  const isPadded = setting.stride !== undefined || isOffsetOnly;
  store.source?.declare?.(input.type.base as BaseType, stride);
  return {
    input,
    node,
    store,
    size,
    offset,
    stride,
    isPadded,
    normalized,
    divisor,
    constant,
    optional,
    followsUniforms: !!inScope.variant,
  };
}

/** The geometry that a program reads here, shared with all draws that read the same in the same way. */
export function geometryFor(
  user: Dependent,
  compiler: Compiler,
  linked: Linked,
  env: Env,
  indices?: BufferStore,
): Geometry {
  const streams = linked.reflection.inputs.map((input) => streamFor(input, linked, env, user));
  const layout = streams.map(
    ({ input, store, size, offset, stride, isPadded, normalized, divisor, constant }) =>
      [
        input.location,
        input.name,
        input.type.name,
        store.id,
        size,
        offset,
        stride,
        isPadded,
        normalized,
        divisor,
        constant,
      ].join(),
  );
  const geometry = compiler.scene.renderer!.share(
    `geometry ${indices?.id} ${layout.join(' ')}`,
    () => new Geometry(compiler.device, streams, indices),
  );
  // Mistakes must name tags that are still in the page.
  geometry.streams.forEach((stream, i) => (stream.node = streams[i].node));
  return geometry;
}
