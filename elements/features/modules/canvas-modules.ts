import { asMistake, Mistake } from '../../../src/diagnostics/mistake.js';
import { closest } from '../../../src/diagnostics/suggest.js';
import type { CanvasController, CanvasHost } from '../../../src/extensions/controller.js';
import { registry } from '../../../src/extensions/registry.js';
import { nodeOf } from '../../../src/page/element-nodes.js';
import { Derived, WAITING } from '../../../src/scene/derived.js';
import { SceneNode } from '../../../src/scene/scene-node.js';
import { LIMITS } from '../../../src/values/limits.js';
import { Definitions } from './definitions.js';
import type { Library } from './invocation.js';
import { shaderModule } from './module-tags.js';
import { Module } from './module.js';
import { PageInvocation } from './page-invocation.js';
import { modulesChanged, readers } from './readers.js';
import { TemplateNode } from './template-node.js';

let observer: MutationObserver | undefined;
const watch = (node: Node): void =>
  (observer ??= new MutationObserver(modulesChanged)).observe(node, {
    subtree: true,
    childList: true,
    characterData: true,
    attributes: true,
  });

const byId = (root: ParentNode, id: string) =>
  root.querySelector(`#${CSS.escape(id)}`) ?? undefined;

/** Finds what the authors' own tags in one canvas stand for. It costs nothing until there is one. */
export class CanvasModules implements CanvasController, Library {
  private loader?: Derived;
  private definitions!: Definitions;
  /** The definitions that the uses were last matched with. */
  private applied?: Definitions;
  /** Holds the nodes that uses share. */
  private holder!: SceneNode;
  private outcomes = new Map<string, Module | Mistake | undefined>();
  /** Modules that were read before, with their source. One that has not changed keeps its uses. */
  private readonly known = new Map<string, { module: Module; source: string }>();
  private readonly path: string[] = [];
  /** Nodes that have looked for a snippet among the imports. */
  private readonly borrowers = new WeakSet<SceneNode>();
  private subjects = 0;

  private readonly canvas: Element;

  constructor(private readonly host: CanvasHost) {
    this.canvas = host.element;
  }

  connected(): void {
    this.invalidate();
  }

  /** Or it would hold the canvases that were beside it, and each of those the next. */
  disconnected(): void {
    if (!this.loader) return;
    this.definitions.byName.clear();
    this.definitions.mistakes.length = 0;
    this.invalidate();
  }

  invalidate(): void {
    this.loader?.invalidate();
  }

  private start(): void {
    if (this.loader) return;
    const root = this.host.driver.scene.root;
    const changed = (_: unknown, key: string) => key === 'page' && this.invalidate();
    this.holder = new SceneNode({ ...shaderModule, kind: 'scope', changed }, this.canvas);
    root.setInternals([...root.internals, this.holder]);
    this.loader = new Derived(this.holder, (loader) => {
      this.definitions = new Definitions(this.canvas, loader, watch);
      // A load may end in the middle of a frame, after the document has been read.
      this.host.driver.wake();
      if (this.definitions.waiting) throw WAITING;
    });
    readers.add(new WeakRef(this));
    this.beforeRead();
  }

  beforeRead(): void {
    if (!this.loader) return;
    if (observer?.takeRecords().length) modulesChanged();
    this.loader.refresh();
    const { definitions, applied, canvas } = this;
    if (definitions === applied) return;
    this.applied = definitions;
    const before = this.outcomes;
    this.outcomes = new Map();
    const differs = ([name, old]: [string, unknown]) => {
      const next = this.outcomeOf(name);
      return next instanceof Mistake && old instanceof Mistake
        ? next.message !== old.message
        : next !== old;
    };
    if (
      applied &&
      ([...before].filter(differs).length ||
        applied.waiting !== definitions.waiting ||
        applied.isIncomplete !== definitions.isIncomplete)
    )
      this.host.rescan();
    for (const [name, { module }] of this.known)
      if (this.outcomes.get(name) !== module) this.known.delete(name);
    this.holder.setChildren(
      [...this.known.values()].flatMap(({ module }) => [...module.shared.values()]),
    );
    const remind = (node: SceneNode): void => {
      if (this.borrowers.delete(node)) node.notify('page');
      node.forEachChild(remind);
    };
    if (applied) remind(this.host.driver.scene.root);

    // What is wrong inside another canvas is that one's to say.
    const mistakes = definitions.mistakes.filter(
      ([anchor]) => (anchor.closest(canvas.localName) ?? canvas) === canvas,
    );
    for (let i = 0; i < Math.max(mistakes.length, this.subjects); i++) {
      const [anchor, mistake] = mistakes[i] ?? [];
      this.host.driver.scene.root.setMistake(
        `module ${i}`,
        mistake && asMistake(mistake, nodeOf(anchor)),
      );
    }
    this.subjects = mistakes.length;
  }

  private outcomeOf(name: string): Module | Mistake | undefined {
    const { outcomes, path } = this;
    if (outcomes.has(name)) return outcomes.get(name);
    if (path.includes(name)) {
      const circle = [...path.slice(path.indexOf(name)), name].join(' → ');
      return new Mistake(
        'use-cycle',
        `a module cannot hold itself, and these go round in a circle: ${circle}.`,
      );
    }
    if (path.length > LIMITS.nesting)
      return new Mistake('limit', `tags and modules may nest ${LIMITS.nesting} deep.`);
    let outcome;
    path.push(name);
    try {
      outcome = this.read(name);
    } catch (thrown) {
      outcome = thrown === WAITING ? undefined : asMistake(thrown);
    }
    path.pop();
    outcomes.set(name, outcome);
    return outcome;
  }

  private read(name: string): Module | undefined {
    const definition = this.definitions.choose(name);
    if (!definition) return undefined;
    const find = (inner: string) => {
      const outcome = this.outcomeOf(inner);
      if (outcome instanceof Mistake) throw outcome;
      if (!outcome && inner.includes('-') && this.definitions.waiting) throw WAITING;
      return outcome;
    };
    const source = definition.element.outerHTML;
    const last = this.known.get(name);
    const isSame =
      last?.source === source &&
      last.module.definition.anchor === definition.anchor &&
      last.module.definition.url === definition.url &&
      [...last.module.names].every(([inner, module]) => find(inner) === module);
    if (!isSame) this.known.set(name, { source, module: new Module(definition, find) });
    return this.known.get(name)!.module;
  }

  nodeFor(element: Element, present?: SceneNode): SceneNode | undefined {
    const name = element.localName;
    if (present && !(present instanceof PageInvocation)) {
      if (name.endsWith('-module')) this.start();
      return present;
    }
    if (!name.includes('-') || customElements.get(name)) return undefined;
    this.start();
    const { waiting, isIncomplete, byName } = this.definitions;
    const outcome = this.outcomeOf(name);
    const module = outcome instanceof Module ? outcome : undefined;
    let failure = outcome instanceof Mistake ? outcome : undefined;
    const likely =
      !outcome && !waiting && closest(name, [...registry.tags.keys(), ...byName.keys()]);
    if (likely && byName.has(likely))
      failure = new Mistake('unknown-tag', `there is no such tag. Did you mean <${likely}>?`);
    const isOurs =
      module || failure || waiting || (isIncomplete && !likely && !element.firstElementChild);
    if (
      isOurs &&
      present?.belongsTo(this) &&
      present.module === module &&
      present.failure?.message === failure?.message
    )
      return present;
    present?.retire();
    return isOurs ? new PageInvocation(module, element, this, failure) : undefined;
  }

  attributeChanged(element: Element, name: string): boolean {
    const node = nodeOf(element);
    if (node instanceof PageInvocation) node.attributeChanged(name);
    return name === 'slot';
  }

  /** A snippet: a script in the module that the node comes from, or in an imported file. */
  elementFor(node: SceneNode, id: string, inPage: boolean): Element | undefined {
    const module = node instanceof TemplateNode ? node.plan?.module : undefined;
    const { element, url } = module?.definition ?? {};
    const own =
      module && (byId(module.template, id) ?? (url ? byId(element!.ownerDocument, id) : undefined));
    if (own || inPage || node === this.holder) return own;
    this.start();
    const found = [...this.definitions.files].map((file) => byId(file, id)).find(Boolean);
    this.borrowers.add(node);
    if (!found && this.definitions.waiting) throw WAITING;
    return found;
  }

  hold(node: SceneNode): void {
    this.holder.setChildren([...this.holder.children, node]);
  }

  catchUp(): void {
    this.host.catchUp();
  }
}
