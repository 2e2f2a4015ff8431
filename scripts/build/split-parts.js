// Divides a bundle's statements among the auto script and its parts. Bundlers divide by module, which
// would leave in the auto script every function of the kernel's files that only a feature calls.
import { basename, dirname } from 'node:path';
import { withNeeds } from './statement-graph.js';

/** What one more file costs a page, in headers and lost compression, as characters of source. */
const FILE_COST = 3000;

/** How much more one of the common pages counts than a page with any one feature. */
const COMMON_PAGE_WEIGHT = 15;

const union = (a, b) => [...new Set([...a, ...b])].sort();

/** One group for each set of pages that needs the same nodes. */
function grouped(usersByNode) {
  const groups = new Map();
  const groupOf = new Map();
  for (const [node, users] of usersByNode) {
    const key = users.join();
    if (!groups.has(key)) groups.set(key, { users, nodes: [], size: 0, needs: new Set() });
    const group = groups.get(key);
    group.nodes.push(node);
    group.size += node.size;
    groupOf.set(node, group);
  }
  for (const [node, group] of groupOf) {
    for (const needed of node.needs) group.needs.add(groupOf.get(needed));
    group.needs.delete(group);
    group.needs.delete(undefined);
  }
  return [...groups.values()];
}

/** What pages would save in all if two groups were one file, whose needs then go to all its users. */
function mergeOf(a, b, weightOf) {
  const common = weightOf(a.users.filter((user) => b.users.includes(user)));
  if (!common) return [];
  const users = union(a.users, b.users);
  const groups = withNeeds([a, b]);
  const waste = groups.reduce(
    (sum, group) =>
      sum + group.size * weightOf(users.filter((user) => !group.users.includes(user))),
    0,
  );
  return waste < common * FILE_COST ? { users, groups, saving: common * FILE_COST - waste } : [];
}

function mergeSmallGroups(usersByNode, weightOf) {
  for (;;) {
    const groups = grouped(usersByNode);
    const [best] = groups
      .flatMap((a, index) => groups.slice(0, index).flatMap((b) => mergeOf(a, b, weightOf)))
      .sort((a, b) => b.saving - a.saving);
    if (!best) return groups;
    for (const { nodes, users } of best.groups)
      for (const node of nodes) usersByNode.set(node, union(users, best.users));
  }
}

/** The feature that has the most code in a part. */
function biggestFeature({ nodes, features }) {
  const sizeOf = (name) =>
    nodes.reduce((sum, node) => sum + (basename(dirname(node.moduleId)) === name && node.size), 0);
  return features.toSorted((a, b) => sizeOf(b) - sizeOf(a))[0];
}

/**
 * The auto script and then its parts, each after those that it `needs`. `root` is the node of the
 * script's entry, and `featureRoots` has that of each feature, by name. `commonPages` are lists
 * of features that often come together.
 */
export function splitParts(root, featureRoots, commonPages) {
  const inBase = new Set();
  const base = { name: '', nodes: withNeeds([root], inBase), needs: new Set() };
  const usersByNode = new Map();
  const pages = [...commonPages, ...[...featureRoots.keys()].map((name) => [name])];
  pages.forEach((features, page) => {
    const roots = features.map((name) => featureRoots.get(name));
    for (const node of withNeeds(roots, new Set(inBase)))
      usersByNode.set(node, union(usersByNode.get(node) ?? [], [page]));
  });
  const weightOf = (users) =>
    users.reduce((sum, page) => sum + (page < commonPages.length ? COMMON_PAGE_WEIGHT : 1), 0);
  const parts = [base, ...withNeeds(mergeSmallGroups(usersByNode, weightOf))];
  const featureNames = new Map([...featureRoots].map(([name, node]) => [node, name]));
  let sharedParts = 0;
  for (const part of parts) {
    part.features = part.nodes.flatMap((node) => featureNames.get(node) ?? []);
    if (part === base) continue;
    part.needs = new Set(parts.filter((other) => other === base || part.needs.has(other)));
    part.name = biggestFeature(part) ?? `shared-${++sharedParts}`;
  }
  return parts;
}
