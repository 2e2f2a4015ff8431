import {
  type BufferSetting,
  type BufferStore,
  type Env,
  isPacked,
  type Stream,
} from '../../../src/index.js';

export const REMAINDER = 'se_remainder';

/** Each buffer has a value for each point. Positions are 2D, and whole colours run to their type's top. */
export function withPointLayouts(env: Env, inputs: readonly string[]): Env {
  for (const input of inputs) {
    const setting = env.find<BufferSetting>('buffer', input);
    if (!setting) continue;
    const attributes = setting.attributes.map((attribute) => ({
      ...attribute,
      size: attribute.size ?? (attribute.name === 'position' ? 2 : undefined),
      normalized: attribute.normalized ?? attribute.name === 'color',
    }));
    env = env.with(
      'buffer',
      input,
      { ...setting, attributes, divisor: 0 },
      env.link('buffer', input)!.node,
    );
  }
  return env;
}

/** Feeds the shader's remainders from `store`, which is laid out as the positions are. */
export function withRemainders(env: Env, store: BufferStore): Env {
  const positions = env.find<BufferSetting>('buffer', 'position')!;
  const attributes = positions.attributes.map((attribute) =>
    attribute.name === 'position' ? { ...attribute, name: REMAINDER } : attribute,
  );
  const { stride, constant } = positions;
  return env.with('buffer', REMAINDER, {
    store,
    attributes,
    stride,
    constant,
    divisor: 0,
    optional: true,
  });
}

/** What a stored number is multiplied by on its way to the shader. */
export function scaleOf({ store: { type, data }, normalized, constant }: Stream): number {
  if (!normalized || constant || type.endsWith('float')) return 1;
  return 1 / (2 ** (8 * data.BYTES_PER_ELEMENT - (type[0] === 'u' ? 0 : 1)) - 1);
}

/** Whether the processor can read its numbers. */
export const isKnown = ({ store }: Stream): boolean => !store.writtenByGpu && !isPacked(store.type);
