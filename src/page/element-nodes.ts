import type { CanvasHost } from '../extensions/controller.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { Scene } from '../scene/scene.js';
import type { Attribute, Tag } from '../scene/tag.js';
import type { Driver } from '../scheduler/driver.js';

/** The keys under which an element holds its node, and a canvas its driver. Other scripts share them. */
export const NODE = Symbol.for('shader-elements.node');
export const DRIVER = Symbol.for('shader-elements.driver');
/** The node of an element's own tag, which is also under `NODE` unless a module has taken its name. */
export const OWN_NODE = Symbol('own node');
export const HOST = Symbol('host');

/** An element that has a node. */
export interface NodeHolder extends Element {
  [NODE]: SceneNode;
}

/** An element's node, if it is one of our tags. */
export const nodeOf = (element: Element): SceneNode | undefined =>
  (element as Partial<NodeHolder>)[NODE];

/** The driver of the canvas that an element is in. */
export const driverOf = (element: Element): Driver | undefined =>
  (element.closest('shader-canvas') as { [DRIVER]?: Driver } | null)?.[DRIVER];

/** The canvas of a scene, as its controllers see it. */
export const hostOf = ({ root }: Scene): CanvasHost =>
  (root.element as Element & { [HOST]: CanvasHost })[HOST];

const attributeTables = new WeakMap<Tag, Map<string, Attribute>>();

/** The attributes that can be written in markup, by name. */
export function markupAttributes(tag: Tag): Map<string, Attribute> {
  if (!attributeTables.has(tag)) {
    attributeTables.set(
      tag,
      new Map(
        tag.attributes.filter(({ propertyOnly }) => !propertyOnly).map((each) => [each.name, each]),
      ),
    );
  }
  return attributeTables.get(tag)!;
}

/** Marks the class of a tag that came with a second script, and so cannot be drawn. */
export const FROM_SECOND_SCRIPT = Symbol.for('shader-elements.fromSecondScript');

/** Like any boolean of ours, `hidden` also takes "false". */
export const isHidden = (element: Element): boolean =>
  (element.getAttribute('hidden') ?? 'false') !== 'false';
