import { explain } from '../extensions/explainer.js';
import { type Mistake, warning } from '../diagnostics/mistake.js';
import type { SceneNode } from './scene-node.js';

/** What a `use` holds: an id or, among a tag's internals, the node itself. */
export type Reference = string | SceneNode;

/** What those who were given the whole list depend on. */
const ANY_ID = '';

/** Of each contested id, the node that stands first. */
function firstHolders(root: SceneNode, ids: ReadonlyMap<string, unknown>): Map<string, SceneNode> {
  const firsts = new Map<string, SceneNode>();
  const visit = (node: SceneNode): void => {
    if (ids.has(node.id) && !firsts.has(node.id)) firsts.set(node.id, node);
    node.forEachChild(visit);
  };
  visit(root);
  return firsts;
}

/** The ids of one canvas, and who must be compiled again when what an id names changes. */
export class IdTable {
  private readonly nodes = new Map<string, Set<SceneNode>>();
  private readonly users = new Map<Reference, Set<SceneNode>>();
  private readonly used = new Map<SceneNode, Set<Reference>>();
  /** For ids that several nodes have, the one that counts. */
  private readonly firsts = new Map<string, SceneNode | undefined>();
  /** What `list` has answered since the last change. */
  private readonly lists = new Map<string, string[]>();

  add(node: SceneNode): void {
    if (!node.id) return;
    const nodes = (this.nodes.get(node.id) ?? new Set<SceneNode>()).add(node);
    this.nodes.set(node.id, nodes);
    if (nodes.size > 1) this.firsts.set(node.id, undefined);
    this.idChanged(node);
  }

  remove(node: SceneNode): void {
    const nodes = this.nodes.get(node.id);
    if (!nodes?.delete(node)) return;
    if (!nodes.size) this.nodes.delete(node.id);
    if (nodes.size > 1) this.firsts.set(node.id, undefined);
    else this.firsts.delete(node.id);
    this.idChanged(node);
  }

  private idChanged(node: SceneNode): void {
    if (this.lists.size) this.lists.clear();
    this.restructureUsers(node, true);
    this.users.get(ANY_ID)?.forEach((user) => user.restructure());
  }

  forget(node: SceneNode): void {
    this.remove(node);
    this.forgetUses(node);
  }

  /** @internal For a node that will be compiled again, and will then look up what it still needs. */
  forgetUses(node: SceneNode): void {
    const references = this.used.get(node);
    if (!references) return;
    for (const reference of references) {
      const users = this.users.get(reference)!;
      if (users.delete(node) && !users.size) this.users.delete(reference);
    }
    this.used.delete(node);
  }

  /** With a `user`, that node is compiled again whenever the answer, or the node found, changes. */
  find(reference: Reference, user?: SceneNode): SceneNode | undefined {
    if (user) {
      this.users.set(reference, (this.users.get(reference) ?? new Set<SceneNode>()).add(user));
      this.used.set(user, (this.used.get(user) ?? new Set<Reference>()).add(reference));
    }
    if (typeof reference !== 'string') return reference;
    return this.firsts.get(reference) ?? this.nodes.get(reference)?.values().next().value;
  }

  /** The ids of the nodes that have one of these tags. `user` is compiled again when any id changes. */
  list(tags: readonly string[], user: SceneNode): readonly string[] {
    this.find(ANY_ID, user);
    const key = tags.join();
    if (!this.lists.has(key))
      this.lists.set(
        key,
        [...this.nodes.keys()].filter((id) => tags.includes(this.find(id)!.tag.name)),
      );
    return this.lists.get(key)!;
  }

  /** @internal */
  restructureUsers(node: SceneNode, own: boolean): void {
    if (!this.users.size) return;
    if (node.id) this.users.get(node.id)?.forEach((user) => user.restructure(own));
    this.users.get(node)?.forEach((user) => user.restructure(own));
  }

  /** @internal Lets the first in tree order have each contested id. */
  settleDuplicates(root: SceneNode): void {
    if (!this.firsts.size) return;
    for (const [id, first] of firstHolders(root, this.firsts)) {
      if (first === this.firsts.get(id)) continue;
      this.firsts.set(id, first);
      this.idChanged(first);
    }
  }

  /** @internal */
  duplicateWarnings(): Mistake[] {
    return [...this.firsts].flatMap(([id, first]) =>
      [...this.nodes.get(id)!]
        .filter((node) => node !== first)
        .map((node) => explain(warning('duplicate-id', '', node), 'duplicateId', id)),
    );
  }
}
