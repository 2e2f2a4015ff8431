import type { InputKind } from '../compile/env.js';
import { WAITING } from './derived.js';
import type { SceneNode } from './scene-node.js';
import { required } from './shared-attributes.js';
import type { Binding } from './tag.js';
import { inherited, useChain } from './use.js';

type Named = SceneNode<{ name?: string }>;

/** A tag's `use` chain, or just the tag if that is broken: its name must still go into scope. */
export function chainOrSelf<Node extends SceneNode>(node: Node, tags?: readonly string[]): Node[] {
  try {
    return useChain(node, tags);
  } catch {
    return [node];
  }
}

/**
 * The one binding of a setting that meets the shader by `name`, which it may inherit through `use`.
 * A tag with an `id` and no name only holds a resource for others.
 */
export function namedBinding<Node extends Named>(
  kind: InputKind,
  node: Node,
  value: (chain: Node[]) => unknown,
  tags?: readonly string[],
): Binding[] {
  const name = node.values.name || inherited(chainOrSelf(node, tags), 'name');
  if (name) return [{ kind, name, value: () => value(useChain(node, tags)) }];
  try {
    value(useChain(node, tags));
  } catch (thrown) {
    if (thrown !== WAITING) throw thrown;
  }
  if (!node.id) required(name, 'name');
  return [];
}
