import { Mistake, warning } from '../diagnostics/mistake.js';
import type { SceneNode } from './scene-node.js';

/** What is wrong with `child` standing in `parent`, if anything. */
export function misplacement(child: SceneNode, parent: SceneNode): Mistake | undefined {
  const { kind, name, within } = child.tag;
  const outer = parent.tag;
  const fits =
    kind === 'part'
      ? (within?.includes(outer.name) ?? true)
      : outer.kind === 'scope' ||
        (kind === 'setting' && outer.kind === 'command') ||
        outer.holds?.includes(name);
  if (fits) return undefined;
  if (outer.kind === 'scope') {
    return new Mistake(
      'misplaced-tag',
      `it belongs in <${within!.join('> or <')}>, not in <${outer.name}>.`,
      { culprit: child },
    );
  }
  return new Mistake(
    'misplaced-tag',
    `it cannot hold a <${name}>. Its end tag may be missing: HTML does not close <${outer.name} />, so write <${outer.name}></${outer.name}>.`,
    { culprit: parent },
  );
}

function holdsCommand({ tag, children }: SceneNode): boolean {
  // A scope with a `body` may bring commands from elsewhere.
  return tag.kind === 'command' || !!tag.body || children.some(holdsCommand);
}

/** A warning for a scope that is there to draw, and has no tag that could. */
export function drawsNothing(scope: SceneNode): Mistake | undefined {
  if (holdsCommand(scope)) return undefined;
  return warning(
    'draws-nothing',
    'there is no draw tag in it. Add one, such as <draw-arrays></draw-arrays>.',
    scope,
  );
}
