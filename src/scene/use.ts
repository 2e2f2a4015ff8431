import { explain } from '../extensions/explainer.js';
import { Mistake, quote } from '../diagnostics/mistake.js';
import { LIMITS } from '../values/limits.js';
import type { Reference } from './ids.js';
import type { SceneNode } from './scene-node.js';

const useOf = (node: SceneNode): Reference | undefined => (node.values as { use?: Reference }).use;

/** The node that a reference names, which must have one of these tags. */
export function lookUp(
  user: SceneNode,
  reference: Reference,
  tags: readonly string[],
  watcher = user,
): SceneNode {
  const ids = user.scene?.ids;
  const found = ids?.find(reference, watcher);
  const fits = found && tags.some((name) => name === found.tag.name || name === found.tag.like);
  if (typeof reference !== 'string' || fits) return found!;
  const wanted = tags.map((name) => `<${name}>`).join(' or ');
  const message = found
    ? `expected ${quote(reference)} to be the id of a ${wanted}, found a <${found.tag.name}>.`
    : `nothing in this canvas has the id ${quote(reference)}; expected a ${wanted}.`;
  const mistake = new Mistake('unknown-id', message, { culprit: user });
  throw found
    ? mistake
    : explain(mistake, 'suggest', reference, ids?.list(tags, watcher) ?? [], user.id);
}

/** A node and those that its `use` leads to, in order. The last one owns the resource. */
export function useChain<Node extends SceneNode>(
  node: Node,
  tags: readonly string[] = [node.tag.name],
): Node[] {
  const chain = [node];
  for (let use = useOf(node); use; use = useOf(chain.at(-1)!)) {
    const next = lookUp(chain.at(-1)!, use, tags, node) as Node;
    if (chain.includes(next)) throw useCycle(node, [...chain, next]);
    if (chain.length > LIMITS.nesting)
      throw new Mistake('limit', `a chain of use attributes may be ${LIMITS.nesting} long.`);
    next.check();
    chain.push(next);
  }
  return chain;
}

/** The node that holds a tag's resource: itself, or the end of its `use` chain. */
export const ownerOf = <Node extends SceneNode>(node: Node, tags?: readonly string[]): Node =>
  useOf(node) ? useChain(node, tags).at(-1)! : node;

/** The owner of the resource that some other attribute of `user` names. */
export function ownerNamed(
  user: SceneNode,
  reference: Reference,
  tags: readonly string[],
): SceneNode {
  const named = lookUp(user, reference, tags);
  named.check();
  const chain = useChain(named, tags);
  for (const node of chain) user.scene!.ids.find(node, user);
  return chain.at(-1)!;
}

/** The value from the first node of a chain that gives one. */
export const inherited = <Values, Key extends keyof Values>(
  chain: readonly SceneNode<Values>[],
  key: Key,
): Values[Key] => (chain.find(({ values }) => values[key] !== undefined) ?? chain[0]).values[key];

export function useCycle(culprit: SceneNode, path: readonly SceneNode[]): Mistake {
  const ids = path.map(({ id }) => id).filter(Boolean);
  return new Mistake('use-cycle', `use goes round in a circle: ${ids.join(' → ')}.`, { culprit });
}
