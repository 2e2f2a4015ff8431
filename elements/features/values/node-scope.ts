import { idReference, Mistake, quote, type SceneNode, suggest } from '../../../src/index.js';
import { fromScript, type NameForm, type Scope, type Value } from '../expressions/index.js';
import { CanvasValues } from './canvas-values.js';
import type { Computed } from './dependencies.js';
import { Control } from './page-names.js';
import { PageView } from './page-view.js';
import { StandingValue, TagMembers, trackNode } from './tag-members.js';

/** The resource of a tag that works its value out for itself, as `named-value` does. */
export interface ValueHolder {
  readonly computed: Computed<Value>;
}

/** A value that a name was found to mean. It holds for as long as the search gives that element. */
interface Link {
  name: string;
  search: Computed<Element | undefined>;
  element: Element;
  value: Pick<Computed<Value | undefined>, 'get'>;
  next?: Link;
}

const UNIFORMS = ['u_time', 'u_resolution', 'u_pixelRatio'];

const views = new WeakMap<SceneNode, PageView>();

/** The page as a node sees it: from its canvas, or else from its own place. */
export function pageViewOf(node: SceneNode): PageView {
  if (node.scene) return CanvasValues.of(node.scene).page;
  return views.get(node) ?? views.set(node, new PageView(node)).get(node)!;
}

/** What the id in a parameter means to the tag that it was written on. */
function tagNamed(text: string, writer: SceneNode, parameter: string): Value {
  const id = idReference.parse(text);
  const scope = new NodeScope(writer);
  const found = scope.read(id, 'input');
  if (found !== undefined) return found;
  const advice = suggest(id, scope.ids());
  throw new Mistake(
    'unknown-id',
    `${parameter} is ${quote(id)}, and nothing has that id.${advice}`,
  );
}

/** What names mean to one node: those of the templates around it, and then the page's. */
export class NodeScope implements Scope {
  private links: Link | undefined = undefined;

  constructor(private readonly node: SceneNode) {}

  read(name: string, form: NameForm): Value | undefined {
    const { node } = this;
    let local = node.findLocal?.(name, form);
    if (local?.read) {
      if (local.part) trackNode(local.node, local.part);
      const given = local.read();
      if (local.holdsId && typeof given === 'string') return tagNamed(given, local.node, name);
      if (given !== undefined) return fromScript(given);
      // A parameter that is left out leaves its name to the ids.
      local = node.findLocal!(name, 'input');
    }
    if (form === 'attr') return undefined;
    if (local) return this.sourceOf(local.node).get();
    for (let link = this.links; link; link = link.next) {
      if (link.name !== name) continue;
      if (link.search.isStill(link.element)) return link.value.get();
      this.links = undefined;
    }
    if (name === 'u_time') return this.time();
    if (node.scene && (name === 'u_resolution' || name === 'u_pixelRatio')) {
      const { width, height, pixelRatio } = node.scene.view;
      CanvasValues.of(node.scene).trackSize();
      return name === 'u_pixelRatio' ? pixelRatio : [width, height];
    }
    const page = pageViewOf(node);
    const found = page.find(name);
    if (found instanceof Control) {
      const text = found.get();
      return text && fromScript(text);
    }
    if (!found) return undefined;
    const value = this.sourceOf(found);
    this.links = {
      name,
      search: page.searchFor(name),
      element: found.element,
      value,
      next: this.links,
    };
    return value.get();
  }

  private time(): number {
    const { scene } = this.node;
    if (scene) return CanvasValues.of(scene).readTime();
    throw new Mistake(
      'unknown-id',
      'u_time is the clock of a canvas. Give it a name there, with <named-value id="t" value="calc(u_time)">.',
    );
  }

  private sourceOf(other: SceneNode): Link['value'] {
    const { standsFor, byKey } = other.tag;
    if (!standsFor) return { get: () => new TagMembers(other, this.node) };
    // The kernel leaves the calls in such an attribute alone.
    if (byKey.get(standsFor)?.type.literal) return (other.resource as ValueHolder).computed;
    return StandingValue.of(other);
  }

  indexOf(name: string): number | undefined {
    return this.node.findLocal?.(name, 'bare')?.index;
  }

  names(): string[] {
    const { node } = this;
    return [...(node.localNames?.() ?? []), ...UNIFORMS];
  }

  ids(): readonly string[] {
    return pageViewOf(this.node).ids();
  }
}
