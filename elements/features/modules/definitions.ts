import {
  absolute,
  asMistake,
  type Derived,
  isHidden,
  isLoadable,
  LIMITS,
  Mistake,
  nearest,
  nodeOf,
  quote,
  registry,
  retold,
  rootsOf,
  WAITING,
} from '../../../src/index.js';
import { fragmentsOf } from '../templates/index.js';
import { fetchDocument } from './fetch-document.js';
import type { Definition } from './module.js';
import { importModule, shaderModule } from './module-tags.js';
import { lastRead, modulesChanged } from './readers.js';
import { elementOf } from './shipped.js';

const MODULE_TAGS = `${shaderModule.name}, ${importModule.name}`;
const NAME = /^[a-z][a-z0-9]*(-[a-z0-9]+)+$/;

/** Where a definition comes from. */
type Source = Omit<Definition, 'element' | 'name'>;

/** The attribute or the property, whichever was set last. */
function valueOf(element: Element, key: 'name' | 'src'): string {
  const value = nodeOf(element) ? Reflect.get(element, key) : element.getAttribute(key);
  lastRead.set(element, value);
  return String(value ?? '').trim();
}

/** Whether it is registered, or would be if it were asked for. */
const isIn = (tags: typeof registry.tags, name: string): boolean =>
  tags.has(name) || isLoadable(tags.keyOf(name));

const watchedNames = new Set<string>();

/** A custom element that takes a module's name later must get its elements' properties back. */
function watchName(name: string): void {
  if (watchedNames.has(name)) return;
  watchedNames.add(name);
  // It is refused for the few names that HTML reserves, which no element can then take.
  customElements.whenDefined(name).then(modulesChanged, () => {});
}

/** The modules that one canvas can see: those in the page, and those that it imports. */
export class Definitions {
  /** By name, and in the order of the page. */
  readonly byName = new Map<string, Definition[]>();
  /** Where GLSL snippets may be. */
  readonly files = new Set<ParentNode>();
  /** With the element in the page that each is about. */
  readonly mistakes: [Element, Mistake][] = [];
  waiting = false;

  /** Some file has not come, so a name that is missing may well be in it. */
  get isIncomplete(): boolean {
    return this.mistakes.some(([, { code }]) => code === 'load-failed');
  }

  constructor(
    private readonly canvas: Element,
    private readonly loader: Derived,
    /** Told of everything in the page that was read. */
    private readonly watch: (node: Node) => void,
  ) {
    for (const root of rootsOf(canvas))
      for (const anchor of root.querySelectorAll(MODULE_TAGS))
        this.read(anchor, { anchor }, new Set());
  }

  private read(element: Element, from: Source, seen: Set<unknown>): void {
    if (!from.url) this.watch(element);
    if (isHidden(element)) return;
    try {
      if (element.localName === importModule.name) this.import(valueOf(element, 'src'), from, seen);
      else this.define({ ...from, element, name: valueOf(element, 'name').toLowerCase() });
    } catch (thrown) {
      if (thrown === WAITING) return void (this.waiting = true);

      this.mistakes.push([
        from.anchor,
        retold(from.file ? `in ${from.file}: ` : '', asMistake(thrown)),
      ]);
    }
  }

  private define(definition: Definition): void {
    const { name, element, url } = definition;
    if (!NAME.test(name))
      throw new Mistake(
        'bad-value',
        `expected a name with a hyphen, such as "my-shape", found ${quote(name)}.`,
      );
    const isBuiltIn = isIn(registry.tags, name);
    if (isBuiltIn ? !isIn(registry.yieldingTags, name) : customElements.get(name)) {
      const owner = isBuiltIn ? 'a built-in tag' : 'a custom element of this page';
      throw new Mistake(
        'name-clash',
        `<${name}> is already ${owner}. Give the module another name.`,
      );
    }
    watchName(name);
    if (!url) fragmentsOf(element).forEach(this.watch);
    if (!this.byName.get(name)?.push(definition)) this.byName.set(name, [definition]);
  }

  private import(src: string, from: Source, seen: Set<unknown>): void {
    if (!src) throw new Mistake('missing-value', 'expected a src attribute, and found none.');
    const asked = src[0] === '#' ? undefined : absolute(src, from.url);
    // Files may import each other, and each counts once.
    if (seen.has(asked ?? src)) return;
    if (seen.add(asked ?? src).size > LIMITS.nesting)
      throw new Mistake('limit', `an import may bring ${LIMITS.nesting} files.`);
    const holder = asked ? undefined : this.loader.element(src.slice(1));
    const root: ParentNode = holder
      ? ((holder as HTMLTemplateElement).content ?? holder)
      : this.loader.load(asked, () => fetchDocument(asked!));
    // After a redirect, addresses in the file count from where it led.
    const url = holder ? undefined : (root as Document).URL;
    if (holder) this.watch(root);
    const file = src.startsWith('data:') ? 'the data: URL' : src;
    const elements = [...root.querySelectorAll(MODULE_TAGS)];
    if (holder?.matches(MODULE_TAGS)) elements.push(holder);
    if (!elements.length && !root.querySelector('script[id]')) {
      throw new Mistake(
        'bad-file',
        `expected a <shader-module> or a GLSL <script id> in ${file}, and found none.${holder ? ' Write the modules in a <template id>.' : ''}`,
      );
    }
    this.files.add(root);
    for (const element of elements) this.read(element, { anchor: from.anchor, url, file }, seen);
  }

  /**
   * Names are not global. Of several modules with one name, the nearest counts, as with form controls,
   * so that two demos on a page each keep their own.
   */
  choose(name: string): Definition | undefined {
    const all = this.byName.get(name) ?? [];
    let from = this.canvas;
    for (const root of rootsOf(from)) {
      const here = all.filter(({ anchor }) => root.contains(anchor));
      if (here.length) {
        const scope = nearest(
          from,
          here.map(({ anchor }) => anchor),
        );
        const near = here.filter(({ anchor }) => scope.contains(anchor));
        if (near.length === 1) return near[0];
        const canvases = [...scope.querySelectorAll(from.localName)].filter((each) =>
          each.querySelector(name),
        );
        if (canvases.length === near.length && canvases.includes(from))
          return near[canvases.indexOf(from)];
        const rival = near.find(({ element }) => element.outerHTML !== near[0].element.outerHTML);
        if (!rival) return near[0];
        const [first, second] = [near[0], rival].map(({ file }) => file ?? 'the page');
        throw new Mistake(
          'name-clash',
          `two different modules are named ${name}, in ${first} and in ${second}. Rename one, or put each inside the canvas that uses it.`,
        );
      }
      from = (root as ShadowRoot).host;
    }
    return this.shipped(name);
  }

  /** The page's own module or element goes first, even one that may be in a file on its way. */
  private shipped(name: string): Definition | undefined {
    const module = registry.modules.get(name);
    if (!module || this.waiting || customElements.get(name)) return undefined;
    watchName(name);
    return { element: elementOf(module), name, anchor: this.canvas, shipped: module };
  }
}
