import {
  asMistake,
  type Attribute,
  hasCalls,
  idReference,
  type LocalName,
  retold,
  type SceneNode,
} from '../../../src/index.js';
import { fillPattern, type Pattern, type Reference, referencesIn } from './parameters.js';
import type { CalleeNode, Content, Plan, PlannedAttribute, Repeater } from './plan.js';
import { TemplateNode } from './template-node.js';
import type { Template } from './template.js';

/** A child or a piece of text, and the slot that it asks for. */
export interface Item {
  into: string;
  node?: SceneNode;
  text?: string;
}

/** What stands in a template, as one copy has made it. */
type Piece =
  Item | { into: string; pattern: Pattern } | { into: string; slot: string; fallback: Piece[] };

/** The invocation whose attributes a copy takes. */
export interface Parameters {
  readonly values: Record<string, unknown>;
  /** The copy in which it is written. */
  readonly copy: Copy | undefined;
  /** What is written inside it. */
  readonly items: readonly Item[];
  /** Whether an expression gave the parameter its value. */
  isWorkedOut(key: string): boolean;
  /** The parameter, for an expression of `reader`. */
  local(name: string, reader: SceneNode): LocalName | undefined;
}

const NONE: never[] = [];
export const isBlank = ({ node, text }: Item): boolean => !node && !text!.trim();
export const isAnimation = (node?: SceneNode): boolean => !!node?.tag.actsOnParent;
const mayChange = (piece: Piece): boolean =>
  'slot' in piece || ('pattern' in piece && referencesIn(piece.pattern).length > 0);
const nodesOf = (items: Item[]): SceneNode[] => items.flatMap((item) => item.node ?? []);
let serials = 0;

/** The nodes that one invocation, or one item of a list, makes from a template; and what names mean to them. */
export class Copy {
  private readonly serial = ++serials;
  /** The nodes that take parameters or have ids, by their plan's index. */
  private readonly kept: SceneNode[];
  /** What to do again when a slot's contents change, or a parameter that stands in text. */
  private fillers: (() => void)[] = NONE;
  private slotPieces: Map<string, Piece> | undefined = undefined;

  constructor(
    readonly template: Template,
    private readonly element: Element,
    /** The copy in which the tag that makes this one is written. */
    readonly outer?: Copy,
    readonly parameters?: Parameters,
  ) {
    this.kept = template.keptTags ? new Array<SceneNode>(template.keptTags) : NONE;
  }

  /** The place in its list of the innermost item that it belongs to. */
  get index(): number | undefined {
    return this.outer?.index;
  }

  /** Innermost first. A module sees the ids around it, but not the items or the parameters. */
  find(name: string, form: 'bare' | 'input' | 'attr', reader: SceneNode): LocalName | undefined {
    const { template, outer, parameters } = this;
    const isOutermost = outer === parameters?.copy && !!parameters;
    const parameter = isOutermost && form !== 'input' && parameters.local(name, reader);
    if (parameter) return parameter;
    if (form === 'attr') return isOutermost ? undefined : outer?.find(name, form, reader);
    const index = template.ids.get(name);
    if (index !== undefined) return { node: this.kept[index] };
    return outer?.find(name, isOutermost ? 'input' : form, reader);
  }

  names(): string[] {
    const { template, outer, parameters } = this;
    return [
      ...Object.keys(parameters?.values ?? {}).filter((key) => parameters!.values[key] != null),
      ...template.ids.keys(),
      ...((outer !== parameters?.copy && outer?.names()) || []),
    ];
  }

  /** Makes the nodes of a template that has no slots. */
  build(contents = this.template.contents): SceneNode[] {
    return contents.map((content) => this.make((content as { plan: Plan }).plan));
  }

  /** Makes the nodes, and hands over the outermost ones now and whenever a slot among them changes. */
  expand(owner: SceneNode, place: (children: SceneNode[]) => void): void {
    this.compose(owner, this.template.contents, (items) => place(nodesOf(items)));
  }

  /** A parameter has changed. */
  update(key: string): void {
    const { template, kept } = this;
    const bindings = template.bindings.get(key);
    if (bindings)
      for (let i = 0; i < bindings.length; i++) this.apply(kept[bindings[i].index], bindings[i]);
    if (template.inText.has(key)) this.refill();
    for (let i = 0; i < template.repeaters.length; i++)
      (kept[template.repeaters[i].index!].resource as Repeater).update(key);
  }

  refill(): void {
    for (const filler of this.fillers) filler();
  }

  private pieces(contents: Content[]): Piece[] {
    return contents.map((content): Piece => {
      const { into } = content;
      if ('plan' in content) return { into, node: this.make(content.plan) };
      if ('text' in content) return { into, pattern: content.text };
      const piece = { into, slot: content.slot, fallback: this.pieces(content.fallback) };
      // As in a shadow root, the first slot of a name gets the children.
      this.slotPieces ??= new Map();
      if (!this.slotPieces.has(piece.slot)) this.slotPieces.set(piece.slot, piece);
      return piece;
    });
  }

  private make(plan: Plan): SceneNode {
    const { tag, inner, mistake, shared, contents } = plan;
    const callee = inner?.invoke(this.element);
    const node = callee ?? new TemplateNode(tag, this.element);
    node.plan = plan;
    node.copy = this;
    if (mistake) node.setMistake('template', retold('', mistake, { severity: mistake.severity }));
    if (plan.index !== undefined) this.kept[plan.index] = node;
    for (const attribute of plan.attributes) this.apply(node, attribute);
    if (shared) node.set(tag.byKey.get('use')!, this.sharedNode(shared).id);
    callee?.expand();
    if (!contents.length) return node;
    // Most tags hold only other tags, which never change.
    if (!callee && contents.every((content) => 'plan' in content))
      node.setChildren(this.build(contents));
    else this.fill(node, contents, callee);
    return node;
  }

  private fill(node: SceneNode, contents: Content[], callee?: CalleeNode): void {
    this.compose(node, contents, (items) => {
      if (callee) return callee.receive(items);
      node.setChildren(nodesOf(items));
      // A snippet may end in a comment or a directive, so each starts a line.
      const separator = node.tag.text === 'glsl' ? '\n' : '';
      if (node.tag.text) node.setText(items.flatMap((item) => item.text ?? []).join(separator));
    });
  }

  private sharedNode(plan: Plan): SceneNode {
    const { shared, origin } = this.template;
    if (!shared.has(plan)) {
      // It outlives this copy, so its mistakes are the definition's.
      const maker = new Copy(this.template, origin.anchor);
      const node = maker.make(plan);
      node.setId(`${plan.tag.name}@${maker.serial}`);
      shared.set(plan, node);
      origin.hold(node);
    }
    return shared.get(plan)!;
  }

  /**
   * With the attribute that it is for, a result of an expression is handed on as an expression. It then
   * takes the form that the attribute wants, and text in it is not read for calls again.
   */
  private valueFor({ name, key, fallback }: Reference, attribute?: Attribute | string): unknown {
    const value = this.parameters?.values[key];
    if (value == null) return fallback ?? this.template.origin.defaultOf!(name);
    if (typeof attribute !== 'object') return value;
    const { literal, keepsValues } = attribute.type;
    const isResult =
      typeof value === 'string' ? hasCalls(value) : this.parameters!.isWorkedOut(key);
    return isResult && (!literal || keepsValues) ? `calc(attr(${name}))` : value;
  }

  /** An id as the scene knows it: this copy's own if the template has it, or else that of a copy around it. */
  private scoped(id: string): string {
    return this.template.ids.has(id) ? `${id}@${this.serial}` : (this.outer?.scoped(id) ?? id);
  }

  private apply(node: SceneNode, { attribute, pattern }: PlannedAttribute): void {
    const first = pattern[0];
    const isWhole = pattern.length === 1 && typeof first !== 'string';
    // A parameter that is the whole value keeps its type, and one that is left out leaves the attribute out.
    let value = isWhole ? this.valueFor(first, attribute) : this.spell(node, attribute, pattern);
    // An id that was passed in means what it does where it was written.
    const isPassed = isWhole && this.parameters?.values[first.key] !== undefined;
    const scope = isPassed ? this.parameters!.copy : this;
    if (attribute === 'hidden')
      return node.setHidden(value !== undefined && value !== 0 && String(value) !== 'false');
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

  private spell(
    node: SceneNode,
    subject: Attribute | string,
    pattern: Pattern,
  ): string | undefined {
    if (pattern.length === 1 && typeof pattern[0] === 'string') return pattern[0];
    const name = `attr ${typeof subject === 'string' ? subject : subject.key}`;
    try {
      const text = fillPattern(pattern, (reference) => this.valueFor(reference, subject));
      if (node.mistakes) node.setMistake(name);
      return text;
    } catch (thrown) {
      return void node.setMistake(name, asMistake(thrown));
    }
  }

  /** Hands over what stands in a node, now and whenever a slot or a parameter among it changes. */
  private compose(node: SceneNode, contents: Content[], take: (items: Item[]) => void): void {
    const pieces = this.pieces(contents);
    const filler = () => take(this.resolve(node, pieces));
    if (pieces.some(mayChange)) this.fillers = this.fillers.concat(filler);
    filler();
  }

  /** What the pieces in a node are now, with slots and parameters filled. */
  private resolve(node: SceneNode, pieces: readonly Piece[], into?: string, path = ''): Item[] {
    return pieces.flatMap((piece, index): Item[] => {
      const goes = into ?? piece.into;
      const place = `${path} ${index}`;
      if ('pattern' in piece)
        return [{ into: goes, text: this.spell(node, place, piece.pattern) ?? '' }];
      if (!('slot' in piece)) return [{ ...piece, into: goes }];
      const given =
        this.slotPieces!.get(piece.slot) === piece
          ? this.parameters!.items.filter(
              (item) => item.into === piece.slot && !isAnimation(item.node),
            )
          : [];
      return this.resolve(node, given.every(isBlank) ? piece.fallback : given, goes, place);
    });
  }
}
