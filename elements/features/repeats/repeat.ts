import {
  asMistake,
  budgetOf,
  Derived,
  type LocalName,
  Mistake,
  type Resource,
  type Scene,
  type SceneNode,
  WAITING,
} from '../../../src/index.js';
import { ROWS, type Rows } from '../../core/buffers/index.js';
import { Copy, type Repeater, type Template, TemplateNode } from '../templates/index.js';
import { PageTemplate } from './page-template.js';

type RepeatNode = SceneNode<{
  count?: number;
  items?: ArrayLike<unknown>;
  src?: string;
  as: string;
}>;

/** What all the items of a list have in common. If any of it changes, they are made anew. */
interface Shape {
  node: RepeatNode;
  template: Template;
  name: string;
  /** The items are their own places, and so never change. */
  isCount: boolean;
}

/** The copy of the template for one item, and the name by which its expressions read that. */
class ItemCopy extends Copy implements LocalName {
  readonly node: SceneNode;
  readonly part: string | undefined;
  readonly nodes: SceneNode[];

  constructor(
    private readonly shape: Shape,
    private readonly place: number,
    public value: unknown,
    outer?: Copy,
  ) {
    super(shape.template, shape.node.element, outer, outer?.parameters);
    this.node = shape.node;
    this.part = shape.isCount ? undefined : String(place);
    this.nodes = this.build();
  }

  override get index(): number {
    return this.place;
  }

  read(): unknown {
    return this.value ?? null;
  }

  override find(name: string, form: 'bare' | 'input' | 'attr', reader: SceneNode) {
    return form === 'bare' && name === this.shape.name ? this : super.find(name, form, reader);
  }

  override names(): string[] {
    return [this.shape.name, ...super.names()];
  }
}

/** The parents that will place their children anew once the lists in them have been brought up to date. */
const unarranged = new WeakMap<SceneNode, Scene>();

/** The items of one `for-each`. Their nodes are its followers, and so children of its parent. */
export class Repeat implements Resource, Repeater {
  private items: ItemCopy[] = [];
  private shape?: Shape;
  /** The list that the items were last taken from. */
  private taken?: Rows;
  private isStale = false;
  private pageTemplate?: PageTemplate;
  private file?: Derived<Rows>;
  private given?: Rows;

  constructor(readonly node: RepeatNode) {}

  /** The copy in which the tag is written. */
  private get outer(): Copy | undefined {
    return this.node instanceof TemplateNode ? this.node.copy : undefined;
  }

  attached(): void {
    this.isStale = false;
    this.pageTemplate?.retry();
    this.invalidate();
  }

  edited(key: string): void {
    if (key === 'src') this.file?.invalidate();
    if (key === 'items') this.given = undefined;
    this.invalidate();
  }

  changed(key: string): boolean {
    if (key === 'page') this.file?.pageChanged();
    // The repeated tags say for themselves whether the picture changes.
    return false;
  }

  update(key: string): void {
    const template = this.shape?.template;
    if (!template?.parameters.size) return;
    // A list that was refused may fit now.
    if (this.node.mistakes) this.invalidate();
    // First, so that a value that is too large is never written out.
    if (template.textSize.dependsOn(key) && this.node.scene && this.claim(this.items.length))
      return this.refresh();
    for (const item of this.items) item.update(key);
  }

  private readonly invalidate = (): void => {
    const { scene, parent } = this.node;
    if (this.isStale || !scene) return;
    this.isStale = true;
    // The last to be queued runs first, so many lists in one parent have it arranged once.
    if (parent && unarranged.get(parent) !== scene) {
      unarranged.set(parent, scene);
      scene.rebuildLater({
        node: scene.root,
        refresh: () => unarranged.delete(parent) && parent.arrange(),
      });
    }
    scene.rebuildLater(this);
  };

  refresh(): void {
    const { node } = this;
    this.isStale = false;
    const before = this.items;
    let mistake: Mistake | undefined;
    try {
      this.follow();
    } catch (thrown) {
      // Until the new list or the new template is here, the old items stay.
      if (thrown === WAITING) return node.setMistake('list');
      mistake = asMistake(thrown);
      this.items = [];
    }
    node.setMistake('list', mistake);
    if (this.items === before) return;
    node.followers = this.items.flatMap(({ nodes }) => nodes);
    if (node.parent && unarranged.get(node.parent) !== node.scene) node.parent.arrange();
  }

  private claim(count: number): Mistake | undefined {
    const { size, textSize } = this.shape!.template;
    return budgetOf(this.node.scene!).claim(this.node, {
      tags: count * Math.max(1, size),
      characters: count * textSize.of(this.outer?.parameters?.values ?? {}),
    });
  }

  /** Brings the items up to date, and keeps those that stay. */
  private follow(): void {
    const { node, outer } = this;
    const { count, as: name } = node.values;
    if (node.isDisabled) return this.clear();
    let template: Template | undefined, rows: Rows | undefined;
    try {
      template = this.template();
      rows = this.rows();
    } catch (thrown) {
      if (thrown !== WAITING) this.clear();
      throw thrown;
    }
    if (!template || (!rows && count === undefined)) return this.clear();

    const { shape } = this;
    if (shape?.template !== template || shape.name !== name || shape.isCount !== !rows) {
      this.shape = { node, template, name, isCount: !rows };
      this.items = [];
    }
    const length = Math.min(count ?? Infinity, rows?.length ?? Infinity);
    const refusal = this.claim(length);
    if (refusal) throw refusal;

    if (length !== this.items.length) this.items = this.items.slice(0, length);
    const { items } = this;
    if (rows && rows !== this.taken)
      for (const item of items) {
        const value = rows.record(item.index);
        // An object may have been edited in place.
        if (value === item.value && typeof value !== 'object') continue;
        item.value = value;
        node.observer?.changed(item.part);
      }
    this.taken = rows;
    for (let i = items.length; i < length; i++)
      items.push(new ItemCopy(this.shape!, i, rows ? rows.record(i) : i, outer));
  }

  private clear(): void {
    budgetOf(this.node.scene!).release(this.node);
    if (this.items.length) this.items = [];
  }

  private template(): Template | undefined {
    const { node } = this;
    if (node instanceof TemplateNode) return node.plan!.repeated;
    return (this.pageTemplate ??= new PageTemplate(node, this.invalidate)).get(node.values.as);
  }

  /** The list, unless the tag only counts. */
  private rows(): Rows | undefined {
    const { node } = this;
    const { count, items, src } = node.values;
    if (items) return (this.given ??= { length: items.length, record: (i) => items[i] });
    if (src) return (this.file ??= new Derived(node, (files) => this.load(files))).get();
    if (count !== undefined || node.mistakes?.has('count') || node.mistakes?.has('items'))
      return undefined;
    throw new Mistake('missing-value', 'expected a count, items or src attribute, and found none.');
  }

  private load(files: Derived): Rows {
    const { src } = this.node.values;
    this.invalidate();
    return src ? ROWS.need(files)(src, files) : { length: 0, record: () => undefined };
  }
}
