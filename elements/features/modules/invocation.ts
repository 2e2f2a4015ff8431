import {
  asMistake,
  type Attribute,
  idReference,
  Mistake,
  quote,
  type Scene,
  type SceneNode,
  suggest,
  warning,
} from '../../../src/index.js';
import type { Content, Module, Plan, PlannedAttribute } from './module.js';
import { fillPattern, type Pattern, type Reference, referencesIn } from './parameters.js';
import { TemplateNode } from './template-node.js';

/** A child or a piece of text, and the slot that it asks for. */
export interface Item {
  into: string;
  node?: SceneNode;
  text?: string;
}

/** What stands in a template, as one invocation has made it. */
type Piece =
  Item | { into: string; pattern: Pattern } | { into: string; slot: string; fallback: Piece[] };

/** What an invocation needs from its canvas. */
export interface Library {
  /** Keeps a node in the scene without drawing it. */
  hold(node: SceneNode): void;
  /** Reports attribute edits that an observer has yet to. */
  catchUp(): void;
}

const NONE: unknown[] = [];
const isBlank = ({ node, text }: Item): boolean => !node && !text!.trim();
const isAnimation = (node?: SceneNode): boolean => !!node?.tag.actsOnParent;
const mayChange = (piece: Piece): boolean =>
  'slot' in piece || ('pattern' in piece && referencesIn(piece.pattern).length > 0);
let serials = 0;

/** A module's tag: a scope whose children are made from the template, with the invocation's own in its slots. */
export class Invocation extends TemplateNode<Record<string, unknown>> {
  private readonly serial = ++serials;
  /** The nodes whose attributes take parameters, by their plan's index. */
  private bound = NONE as SceneNode[];
  /** What to do again when its children change, or a parameter that stands in text. */
  private fillers = NONE as (() => void)[];
  private slotPieces?: Map<string, Piece>;
  private items = NONE as Item[];
  /** Those written inside it, which follow the children from its template. */
  private animations = NONE as SceneNode[];

  constructor(
    readonly module: Module,
    element: Element,
    protected readonly library: Library,
    /** The invocation in whose template it stands. */
    private readonly outer?: Invocation,
  ) {
    super(module.tag as never, element);
  }

  /** Makes its children, once it has its first values. */
  protected expand(): void {
    const { boundTags, contents } = this.module;
    this.bound = new Array<SceneNode>(boundTags);
    this.compose(this, this.pieces(contents));
  }

  protected get isExpanded(): boolean {
    return this.bound !== NONE;
  }

  /** Undoes `expand`. What is written inside the tag waits for the next one. */
  protected collapse(): void {
    this.bound = this.fillers = NONE as never[];
    this.slotPieces = undefined;
    this.place(this, []);
  }

  private pieces(contents: Content[]): Piece[] {
    return contents.map((content): Piece => {
      const { into } = content;
      if ('plan' in content) return { into, node: this.build(content.plan) };
      if ('text' in content) return { into, pattern: content.text };
      const piece = { into, slot: content.slot, fallback: this.pieces(content.fallback) };
      // As in a shadow root, the first slot of a name gets the children.
      this.slotPieces ??= new Map();
      if (!this.slotPieces.has(piece.slot)) this.slotPieces.set(piece.slot, piece);
      return piece;
    });
  }

  private build(plan: Plan): SceneNode {
    const { element } = this;
    const { tag, inner, mistake, shared } = plan;
    const node = inner
      ? new Invocation(inner, element, this.library, this)
      : new TemplateNode(tag, element);
    node.plan = plan;
    if (mistake)
      node.setMistake(
        'template',
        new Mistake(mistake.code, mistake.message, { severity: mistake.severity }),
      );
    if (plan.index !== undefined) this.bound[plan.index] = node;
    for (const attribute of plan.attributes) this.apply(node, attribute);
    if (shared) node.set(tag.byKey.get('use')!, this.sharedNode(shared).id);
    if (node instanceof Invocation) {
      node.applyEdits();
      node.expand();
    }
    if (plan.contents.length) this.compose(node, this.pieces(plan.contents));
    return node;
  }

  private sharedNode(plan: Plan): SceneNode {
    const { shared, definition } = this.module;
    if (!shared.has(plan)) {
      // It outlives this invocation, so its mistakes are the definition's.
      const maker = new Invocation(this.module, definition.anchor, this.library);
      const node = maker.build(plan);
      node.setId(`${definition.name}@${maker.serial}`);
      shared.set(plan, node);
      this.library.hold(node);
    }
    return shared.get(plan)!;
  }

  private valueFor({ name, key, fallback }: Reference): unknown {
    return this.values[key] ?? fallback ?? this.module.defaultOf(name);
  }

  /** An id as the scene knows it: this invocation's own if the template has it, or else that of an invocation around it. */
  private scoped(id: string): string {
    return this.module.ids.has(id) ? `${id}@${this.serial}` : (this.outer?.scoped(id) ?? id);
  }

  private apply(node: SceneNode, { attribute, pattern }: PlannedAttribute): void {
    const first = pattern[0];
    const isWhole = pattern.length === 1 && typeof first !== 'string';
    // A parameter that is the whole value keeps its type, and one that is left out leaves the attribute out.
    let value = isWhole ? this.valueFor(first) : this.fill(node, attribute, pattern);
    // An id that was passed in means what it does where it was written.
    const scope = isWhole && this.values[first.key] !== undefined ? this.outer : this;
    if (attribute === 'hidden')
      return node.setHidden(value !== undefined && String(value) !== 'false');
    if (attribute === 'id')
      return node.setId(value ? (scope?.scoped(String(value)) ?? String(value)) : '');
    if (attribute.key === 'if') value ??= false;
    if (typeof value === 'string' && scope) {
      if (attribute.type === idReference) value = scope.scoped(idReference.parse(value));
      else if (value.includes('camera('))
        value = value.replace(/(?<=camera\()[^()]*/, (id) => scope.scoped(idReference.parse(id)));
    }
    node.set(attribute, value);
  }

  private fill(node: SceneNode, subject: Attribute | string, pattern: Pattern): string | undefined {
    const name = `attr ${typeof subject === 'string' ? subject : subject.key}`;
    try {
      const text = fillPattern(pattern, (reference) => this.valueFor(reference));
      if (node.mistakes) node.setMistake(name);
      return text;
    } catch (thrown) {
      return void node.setMistake(name, asMistake(thrown));
    }
  }

  /** Gives a node its children and text, now and whenever a slot or a parameter among them changes. */
  private compose(node: SceneNode, pieces: Piece[]): void {
    // Most tags hold only other tags, which never change.
    if (!(node instanceof Invocation && node !== this) && pieces.every((piece) => 'node' in piece))
      return this.place(
        node,
        pieces.map((piece) => (piece as Item).node!),
      );
    const filler = () => {
      const items = this.resolve(node, pieces);
      if (node !== this && node instanceof Invocation) return node.receive(items);
      this.place(
        node,
        items.flatMap((item) => item.node ?? []),
      );
      // A snippet may end in a comment or a directive, so each starts a line.
      const text = items
        .flatMap((item) => item.text ?? [])
        .join(node.tag.text === 'glsl' ? '\n' : '');
      if (node.tag.text) node.setText(text);
    };
    if (pieces.some(mayChange)) this.fillers = this.fillers.concat(filler);
    filler();
  }

  /** What the pieces in a node are now, with slots and parameters filled. */
  private resolve(node: SceneNode, pieces: Piece[], into?: string, path = ''): Item[] {
    return pieces.flatMap((piece, index): Item[] => {
      const goes = into ?? piece.into;
      const place = `${path} ${index}`;
      if ('pattern' in piece)
        return [{ into: goes, text: this.fill(node, place, piece.pattern) ?? '' }];
      if (!('slot' in piece)) return [{ ...piece, into: goes }];
      const given =
        this.slotPieces!.get(piece.slot) === piece
          ? this.items.filter((item) => item.into === piece.slot && !isAnimation(item.node))
          : [];
      return this.resolve(node, given.every(isBlank) ? piece.fallback : given, goes, place);
    });
  }

  private place(node: SceneNode, children: SceneNode[]): void {
    if (node === this) super.setChildren(children.concat(this.animations));
    else node.setChildren(children);
  }

  /** Takes what is written inside the tag. */
  protected receive(given: Item[]): void {
    const { module } = this;
    if (!(given.length + this.items.length)) return;
    // As in any other tag, an animation is of the tag's own attribute, and so goes in no slot.
    const made = this.children.slice(0, this.children.length - this.animations.length);
    this.animations = given.flatMap(({ node }) => (isAnimation(node) ? node! : []));
    // A child that has left its slot may have its new parent already.
    this.place(
      this,
      made.filter(({ parent }) => parent === this),
    );

    this.items = given;
    for (const filler of this.fillers) filler();
    const lost = given.find(
      (item) => !isBlank(item) && !isAnimation(item.node) && !module.slots.has(item.into),
    );
    const slot = lost?.into ? `<slot name=${quote(lost.into)}>` : '<slot>';
    const others = [...module.slots].filter(Boolean);
    this.setMistake(
      'slots',
      lost &&
        warning(
          'misplaced-tag',
          `${module.place} has no ${slot}, so some of what is inside is left out.${suggest(lost.into, others)}`,
        ),
    );
  }

  /** A parameter only matters through the tags that take it, which say for themselves what has changed. */
  override notify(key: string): void {
    const { module, bound } = this;
    if (!this.isExpanded) return;
    const bindings = module.bindings.get(key);
    if (bindings)
      for (let i = 0; i < bindings.length; i++) this.apply(bound[bindings[i].index], bindings[i]);
    if (module.inText.has(key)) for (const filler of this.fillers) filler();
  }

  override setText(): void {}

  override attach(scene: Scene): void {
    if (this.scene === scene) return;
    super.attach(scene);
    this.module.invocations++;
  }

  override detach(): void {
    const { module, scene } = this;
    super.detach();
    if (scene && !--module.invocations) for (const node of module.shared.values()) node.release();
  }
}
