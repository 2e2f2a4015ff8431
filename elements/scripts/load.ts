import { expectExtension, type PartLoader } from '../../src/extensions/parts.js';
import { registry } from '../../src/extensions/registry.js';
import { defineTagElements } from '../canvas/scene-element.js';

declare const ShaderElements: { extend?: unknown };

/**
 * Makes `ShaderElements.load(...names)`, which resolves once those tags and features can be used, or
 * with no names, all of them. It gives the extension API if "extend" is among them.
 */
export const loadFunction =
  (held: string[], parts?: PartLoader) =>
  async (...names: string[]): Promise<unknown> => {
    const keyOf = (name: string) => {
      if (
        name === 'shader-canvas' ||
        held.includes(name) ||
        registry.tags.has(name) ||
        registry.modules.has(name)
      )
        return [];
      const key = [`tag:${name}`, `module:${name}`, `part:${name}`].find((each) =>
        parts?.keys.has(each),
      );
      if (key) return key;
      throw new RangeError(`This script has no tag or feature "${name}" to load.`);
    };
    const keys = names.length ? names.flatMap(keyOf) : [...(parts?.keys ?? [])];
    const arrival = Promise.all(keys.map((key) => parts!.load(key)));
    if (keys.includes('part:extend')) expectExtension(arrival);
    await arrival;
    defineTagElements(names.length ? names : [...registry.tags.keys()]);
    return names.includes('extend') ? ShaderElements.extend : undefined;
  };
