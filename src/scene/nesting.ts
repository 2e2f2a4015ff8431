import { explain } from '../extensions/explainer.js';
import { Mistake, warning } from '../diagnostics/mistake.js';
import type { SceneNode } from './scene-node.js';
import type { TagFacts } from './tag.js';

/** Whether a tag may stand in another. */
export function fits({ kind, name, within }: TagFacts, outer: TagFacts): boolean {
  if (kind === 'part') return within?.includes(outer.name) ?? true;
  return (
    outer.kind === 'scope' ||
    (kind === 'setting' && outer.kind === 'command') ||
    !!outer.holds?.includes(name)
  );
}

/** Whether a tag would fit if this one, and any others round it that are no scopes, had been closed. */
const fitsBeside = (tag: TagFacts, { tag: inner, parent }: SceneNode): boolean =>
  inner.kind !== 'scope' && !!parent && (fits(tag, parent.tag) || fitsBeside(tag, parent));

/** What is wrong with `child` standing in `parent`, if anything. */
export function misplacement(child: SceneNode, parent: SceneNode): Mistake | undefined {
  const { name, within } = child.tag;
  const outer = parent.tag.name;
  if (fits(child.tag, parent.tag)) return undefined;
  if (within && !fitsBeside(child.tag, parent)) {
    return new Mistake(
      'misplaced-tag',
      `it belongs in <${within.join('> or <')}>, not in <${outer}>.`,
      { culprit: child },
    );
  }
  return new Mistake(
    'misplaced-tag',
    `it cannot hold a <${name}>. Move that tag out, to stand beside it. If you wrote <${outer} />, which HTML does not close, write <${outer}></${outer}>.`,
    { culprit: parent },
  );
}

function holdsCommand({ tag, parent, children, mistakes }: SceneNode): boolean {
  // A scope with a `body` may bring commands from elsewhere, and one with a mistake may lack its own.
  const isUnknown = tag.body || (tag.kind === 'scope' && parent && mistakes && !children.length);
  return tag.kind === 'command' || !!isUnknown || children.some(holdsCommand);
}

/** A warning for a scope that is there to draw, and has no tag that could. */
export function drawsNothing(scope: SceneNode): Mistake | undefined {
  if (holdsCommand(scope)) return undefined;
  return explain(warning('draws-nothing', '', scope), 'missingDraw');
}
