import {
  asMistake,
  cached,
  type CanvasController,
  type CanvasHost,
  closest,
  type Dependent,
  LIMITS,
  Mistake,
  nodeOf,
  type NodeOf,
  registry,
  SceneNode,
  type Tag,
  unknownAttribute,
  WAITING,
} from '../../../src/index.js';
import { moduleLibrary } from './catalog.js';
import type { Definitions } from './definitions.js';
import { definesModules } from './module-tags.js';
import { type Library, Module } from './module.js';
import { ownNodeOf } from './own-node.js';
import { PageInvocation } from './page-invocation.js';
import { UnresolvedInvocation, unresolvedTag } from './unresolved-invocation.js';

/** What a name stands for. `WAITING` is for a module that has tags still on their way. */
type Outcome = Module | Error | undefined;

const isInvocation = (node?: SceneNode) =>
  node instanceof PageInvocation || node instanceof UnresolvedInvocation;

const byId = (root: ParentNode, id: string) =>
  root.querySelector(`#${CSS.escape(id)}`) ?? undefined;

/** Finds what the authors' own tags in one canvas stand for. It costs nothing until there is one. */
export class CanvasModules implements CanvasController, Dependent, Library {
  private library?: NodeOf<typeof moduleLibrary>;
  /** The definitions that the invocations were last matched with. */
  private applied?: Definitions;
  private outcomes = new Map<string, Outcome>();
  private readonly unresolvedTags = new Map<string, Tag>();
  /** Modules that were read before, with their source. One that has not changed keeps its invocations. */
  private readonly known = new Map<string, { module: Module; source: string }>();
  private readonly path: string[] = [];
  /** Nodes that have looked for a snippet among the imports. */
  private readonly borrowers = new WeakSet<SceneNode>();
  /** Those that have asked for a module by name since the definitions were last read. */
  private readonly users = new Set<Dependent>();
  private subjects = 0;

  private readonly canvas: Element;

  constructor(private readonly host: CanvasHost) {
    this.canvas = host.element;
  }

  private get definitions(): Definitions {
    return this.library!.resource.definitions;
  }

  connected(): void {
    this.retry();
  }

  /** Or it would hold the canvases that were beside it, and each of those the next. */
  disconnected(): void {
    if (!this.library) return;
    this.definitions.byName.clear();
    this.definitions.mistakes.length = 0;
    this.retry();
  }

  lacks(isComing: boolean): void {
    this.host.driver.scene.retryLater(this, isComing);
  }

  retry(): void {
    this.library?.resource.invalidate();
  }

  private start(): void {
    if (this.library) return;
    const { root } = this.host.driver.scene;
    this.library = new SceneNode(moduleLibrary, this.canvas);
    root.setInternals([...root.internals, this.library]);
    this.beforeRead();
  }

  beforeRead(): void {
    if (!this.library) return;
    this.library.resource.refresh();
    if (this.definitions !== this.applied) this.applyDefinitions(this.library);
  }

  private applyDefinitions(library: SceneNode): void {
    const { definitions, applied, canvas } = this;
    this.applied = definitions;
    // A tag that is registered later may be one that a template lacks, or take a module's name.
    this.lacks(false);
    const before = this.outcomes;
    this.outcomes = new Map();
    this.unresolvedTags.clear();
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
    for (const user of [...this.users]) if (this.users.delete(user)) user.retry();
    for (const [name, { module }] of this.known) {
      const outcome = this.outcomes.get(name);
      if (outcome !== module && outcome !== WAITING) this.known.delete(name);
    }
    library.setChildren(
      [...this.known.values()].flatMap(({ module }) => [...module.template.shared.values()]),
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

  private outcomeOf(name: string): Outcome {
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
      outcome = thrown === WAITING ? WAITING : asMistake(thrown);
    }
    path.pop();
    outcomes.set(name, outcome);
    return outcome;
  }

  private readonly find = (name: string): Module | undefined => {
    registry.modules.find(name, this);
    const outcome = this.outcomeOf(name);
    if (outcome instanceof Error) throw outcome;
    if (!outcome && this.definitions.waiting) throw WAITING;
    return outcome;
  };

  /** For a template that is no module's. */
  moduleFor(name: string, user: Dependent): Module | undefined {
    this.start();
    this.beforeRead();
    this.users.add(user);
    return this.find(name);
  }

  private read(name: string): Module | undefined {
    const definition = this.definitions.choose(name);
    if (!definition) return undefined;
    const source = definition.element.outerHTML;
    const last = this.known.get(name);
    const isSame =
      last?.source === source &&
      last.module.definition.anchor === definition.anchor &&
      last.module.definition.url === definition.url &&
      last.module.template.isCurrent();
    if (!isSame) this.known.set(name, { source, module: new Module(definition, this.find, this) });
    return this.known.get(name)!.module;
  }

  nodeFor(element: Element, present?: SceneNode): SceneNode | undefined {
    const name = element.localName;
    const own = ownNodeOf(element);
    if (own?.tag.givesWay) {
      this.start();
      // An attribute that the tag lacks suggests a module in a file that is on its way.
      if (!this.outcomeOf(name) && !(this.definitions.waiting && unknownAttribute(own))) {
        if (isInvocation(present)) present.retire();
        return own;
      }
    } else if (present && !isInvocation(present)) {
      if (definesModules(present.tag)) this.start();
      return present;
    }
    const isFree = !!own?.tag.givesWay || (name.includes('-') && !customElements.get(name));
    if (isFree) this.start();
    const outcome = isFree ? this.outcomeOf(name) : undefined;
    // Until all its tags are here, an edited module keeps its invocations and what is in their slots.
    const isKept =
      present instanceof PageInvocation &&
      present.belongsTo(this) &&
      (present.module === outcome || outcome === WAITING);
    if (isKept) return present;
    const failure =
      outcome instanceof Mistake
        ? outcome
        : isFree && !outcome
          ? this.misspelling(name)
          : undefined;
    const isUnresolved =
      !(outcome instanceof Module) &&
      (outcome || failure || (isFree && this.mayBeImported(element)));
    if (
      isUnresolved &&
      present instanceof UnresolvedInvocation &&
      present.failure?.message === failure?.message
    )
      return present;
    if (isInvocation(present)) present.retire();
    if (outcome instanceof Module) return new PageInvocation(outcome, element);
    if (!isUnresolved) return undefined;
    const tag = cached(this.unresolvedTags, name, () => unresolvedTag(name));
    return new UnresolvedInvocation(tag, element, failure);
  }

  private likelyName(name: string): string | undefined {
    return closest(name, [
      ...registry.tags.names(),
      ...registry.modules.names(),
      ...this.definitions.byName.keys(),
    ]);
  }

  /** The error for a name that is nearly that of a module. */
  private misspelling(name: string): Mistake | undefined {
    const likely = !this.definitions.waiting && this.likelyName(name);
    if (!likely || !this.definitions.byName.has(likely)) return undefined;
    return new Mistake('unknown-tag', `there is no such tag. Did you mean <${likely}>?`);
  }

  /** Whether a file that has not come may well define this element. */
  private mayBeImported({ localName, firstElementChild }: Element): boolean {
    const { waiting, isIncomplete } = this.definitions;
    return waiting || (isIncomplete && !firstElementChild && !this.likelyName(localName));
  }

  attributeChanged(element: Element, name: string): boolean {
    const node = nodeOf(element);
    if (isInvocation(node)) node.attributeChanged(name);
    return name === 'slot';
  }

  /** A snippet: a script in an imported file. */
  elementFor(node: SceneNode, id: string, inPage: boolean): Element | undefined {
    if (inPage || node === this.library) return undefined;
    this.start();
    const found = [...this.definitions.files].map((file) => byId(file, id)).find(Boolean);
    this.borrowers.add(node);
    if (!found && this.definitions.waiting) throw WAITING;
    return found;
  }

  hold(node: SceneNode): void {
    this.library!.setChildren([...this.library!.children, node]);
  }

  catchUp(): void {
    this.host.catchUp();
  }
}
