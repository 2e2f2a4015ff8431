import type { BuiltIn } from '../render/draws/built-ins.js';
import type { DefinedTag, Member } from '../scene/define-tag.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { ValueFunction } from '../scene/value-functions.js';
import { announceChange } from './changes.js';
import type { CanvasController, CanvasHost } from './controller.js';
import { type Dependent, ExtensionPoint } from './extension-point.js';
import type { Loader } from './loader.js';
import type { ShippedModule } from './shipped-module.js';

/** All that is registered, by kind and then by name. */
export const registry = {
  tags: new ExtensionPoint<DefinedTag>('tag'),
  /** Those of `tags` that are `standalone`, so that this is known of them before they are fetched. */
  standaloneTags: new ExtensionPoint<DefinedTag>('standalone'),
  /** Likewise, those that give way. */
  yieldingTags: new ExtensionPoint<DefinedTag>('yielding'),
  modules: new ExtensionPoint<ShippedModule>('module'),
  valueFunctions: new ExtensionPoint<ValueFunction>('function'),
  uniforms: new ExtensionPoint<BuiltIn>('uniform'),
  loaders: new ExtensionPoint<Loader>('loader'),
  readables: new ExtensionPoint<(node: SceneNode) => unknown>('readable'),
  glslLibraries: new ExtensionPoint<string>('glsl'),
  controllers: new ExtensionPoint<(canvas: CanvasHost) => CanvasController>('controller'),
  canvasMembers: new ExtensionPoint<Member<CanvasHost>>('member'),
  services: new ExtensionPoint<unknown>('service'),
};

/** What a feature adds to the library. */
export interface Extension {
  /** Tags from `defineTag`. Each becomes a custom element. */
  tags?: readonly DefinedTag[];
  /** By the name of their tag: modules that need no import. They need the `modules` feature. */
  modules?: Record<string, ShippedModule>;
  /** By name: functions that any attribute may call, as it calls `input(id)`. */
  valueFunctions?: Record<string, ValueFunction>;
  /** By name: uniforms that fill themselves in any shader that declares them. */
  uniforms?: Record<string, BuiltIn>;
  /** By the ending of a file's name, without its dot: readers of what `src` names. */
  loaders?: Record<string, Loader>;
  /** By name: what expressions may read of any tag. After a change, call `node.observer?.changed(name)`. */
  readables?: Record<string, (node: SceneNode) => unknown>;
  /** By name: GLSL for `#include <name>`. */
  glslLibraries?: Record<string, string>;
  /** By name: each is called once for each canvas, and hears of that canvas's life. */
  controllers?: Record<string, (canvas: CanvasHost) => CanvasController>;
  /** By name: methods and read-only properties for `<shader-canvas>`. */
  canvasMembers?: Record<string, Member<CanvasHost>>;
  /** What other features can do without, from `Service.providedBy`. */
  services?: readonly (readonly [name: string, implementation: unknown])[];
}

/**
 * Adds a feature, at any time: canvases that are in the page already catch up. It throws, and adds
 * nothing, if one of the names is taken by something else.
 */
export function register({ tags = [], services = [], ...named }: Extension): void {
  const byTagName = (list: readonly DefinedTag[]) =>
    Object.fromEntries(list.map((tag) => [tag.name, tag]));
  const entries = Object.entries({
    tags: byTagName(tags),
    standaloneTags: byTagName(tags.filter(({ standalone }) => standalone)),
    yieldingTags: byTagName(tags.filter(({ givesWay }) => givesWay)),
    services: Object.fromEntries(services),
    ...named,
  }).flatMap(([kind, byName]) => {
    const point = (registry as Record<string, ExtensionPoint<unknown>>)[kind];
    if (!point)
      throw new TypeError(`register() takes ${Object.keys(registry).join(', ')}, not ${kind}.`);
    return Object.entries(byName ?? {}).map(([name, entry]) => ({ point, name, entry }));
  });
  for (const { point, name, entry } of entries) {
    if ((point.get(name) ?? entry) !== entry)
      throw new TypeError(`The ${point.kind} "${name}" is registered already.`);
  }
  for (const { point, name, entry } of entries) point.set(name, entry);
  announceChange();
}

/** A job that one feature asks for and another does, so that the first need not import the second. */
export class Service<T> {
  /** `what` starts the message for a page that lacks it, as in "sort needs". */
  constructor(
    readonly name: string,
    private readonly what: string,
  ) {}

  /** An entry for an extension's `services`. */
  providedBy(implementation: T): [string, T] {
    return [this.name, implementation];
  }

  /** The implementation, if it is registered by now. */
  get present(): T | undefined {
    return registry.services.get(this.name) as T | undefined;
  }

  /** The implementation if it is here. If not, it is asked for, and no frame waits for it. */
  prefetch(): T | undefined {
    registry.services.prefetch(this.name);
    return this.present;
  }

  /** The implementation. It throws `WAITING` while that is on its way, and an error if there is none. */
  need(dependent: Dependent): T {
    return registry.services.need(this.name, dependent, this.what) as T;
  }
}
