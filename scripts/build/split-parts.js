// Divides a bundle's statements among the auto script and its parts. Bundlers divide by module, which
// would leave in the auto script every function of the kernel's files that only a feature calls.
import { withNeeds } from './statement-graph.js';

/** What one more file costs a page, in headers and lost compression, as characters of source. */
const FILE_COST = +(process.env.FC ?? 3000);

const sizeOf = (nodes) => nodes.reduce((sum, { size }) => sum + size, 0);

/** One group for each set of features that needs the same nodes. */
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

/** What the features would save in all if two groups were one file. */
function mergeOf(a, b) {
  const users = [...new Set([...a.users, ...b.users])].sort();
  const waste = (group) => group.size * (users.length - group.users.length);
  const common = a.users.length + b.users.length - users.length;
  const saving = common * FILE_COST - waste(a) - waste(b);
  const bringsMore = (group) =>
    group !== a && group !== b && !users.every((user) => group.users.includes(user));
  if (saving <= 0 || [...a.needs, ...b.needs].some(bringsMore)) return [];
  return { users, saving, nodes: [...a.nodes, ...b.nodes] };
}

function mergeSmallGroups(usersByNode) {
  for (;;) {
    const groups = grouped(usersByNode);
    const [best] = groups
      .flatMap((a, index) => groups.slice(0, index).flatMap((b) => mergeOf(a, b)))
      .sort((a, b) => b.saving - a.saving);
    if (!best) return groups;
    for (const node of best.nodes) usersByNode.set(node, best.users);
  }
}

/** Names a part for the biggest of its features, or else for the module that gives it the most. */
function nameOf({ nodes, features }) {
  const biggest = (names, holds) =>
    names
      .map((name) => ({
        name,
        size: sizeOf(nodes.filter(({ moduleId }) => holds(name, moduleId))),
      }))
      .sort((a, b) => b.size - a.size)[0].name;
  const segments = (id) => id.split(/[\\/]/);
  const moduleName = (id) => segments(id).at(-1).split('.')[0];
  return features.length
    ? biggest(features, (name, id) => segments(id).at(-2) === name)
    : `shared-${biggest([...new Set(nodes.map(({ moduleId }) => moduleName(moduleId)))], (name, id) => moduleName(id) === name)}`;
}

/**
 * The auto script and then its parts, each after those that it `needs`. `root` is the node of the
 * script's entry, and `featureRoots` has that of each feature, by name.
 */
export function splitParts(root, featureRoots) {
  const inBase = new Set();
  const base = { name: '', nodes: withNeeds([root], inBase), needs: new Set() };
  const usersByNode = new Map();
  for (const name of [...featureRoots.keys()].sort()) {
    for (const node of withNeeds([featureRoots.get(name)], new Set(inBase)))
      usersByNode.set(node, [...(usersByNode.get(node) ?? []), name]);
  }
  const parts = [base, ...withNeeds(mergeSmallGroups(usersByNode))];
  const featureNames = new Map([...featureRoots].map(([name, node]) => [node, name]));
  const taken = new Set();
  for (const part of parts) {
    part.features = part.nodes.flatMap((node) => featureNames.get(node) ?? []);
    if (part === base) continue;
    part.needs = new Set([base, ...part.needs]);
    const name = (part.name = nameOf(part));
    for (let count = 2; taken.has(part.name); count++) part.name = `${name}-${count}`;
    taken.add(part.name);
  }
  return parts;
}
