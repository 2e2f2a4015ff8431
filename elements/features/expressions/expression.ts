import { memo, Mistake, plural, quote, suggest } from '../../../src/index.js';
import { FUNCTIONS } from './functions.js';
import { BINARY, UNARY } from './operators.js';
import { item, member, swizzleOf } from './selection.js';
import { mistakeIn, type NameForm, parse, type Span, type Syntax } from './syntax.js';
import { isTrue, mismatch, numeric, scalar, type Value } from './values.js';

/** What the names of an expression mean. */
export interface Scope {
  read(name: string, form: NameForm): Value | undefined;
  /** The place in its list of the item that has this name. */
  indexOf(name: string): number | undefined;
  /** The names that a misspelt one may have been meant for. */
  names(): Iterable<string>;
}

/** How many terms all the sums of one expression may add up, each time that it is worked out. */
export const MOST_TERMS = 1_000_000;
const CONSTANTS = new Map([
  ['PI', Math.PI],
  ['true', 1],
  ['false', 0],
]);

/** One working-out of an expression, which may be repeated for other values of its variables. */
export class Evaluation {
  /** The variables, and then the names as far as they have been read, by slot. */
  readonly slots: (Value | undefined)[] = [];
  /** The part that is being worked out, for a mistake to point at. */
  at: Span = { start: 0, end: 0 };

  constructor(
    readonly scope: Scope,
    public termsLeft = MOST_TERMS,
  ) {}
}

type Step = (evaluation: Evaluation) => Value;
type Of<Kind> = Extract<Syntax, { kind: Kind }>;

/** An expression as a tree of closures. It is never turned into script, so it reaches nothing but values. */
export class Expression {
  private readonly root: Step;
  /** The slots of the names that the scope gives, and those of the variables that are in reach. */
  private readonly nameSlots = new Map<string, number>();
  private variables: [name: string, slot: number][];
  private slotCount: number;

  /** `variables` take the first slots of an evaluation. */
  constructor(
    readonly text: string,
    variables: readonly string[] = [],
  ) {
    this.variables = variables.map((name, slot) => [name, slot]);
    this.slotCount = variables.length;
    this.root = this.compile(parse(text));
  }

  evaluate(evaluation: Evaluation): Value {
    try {
      return this.root(evaluation);
    } catch (thrown) {
      // One with a culprit belongs to another expression, which it quotes already.
      if (!(thrown instanceof Mistake) || thrown.culprit) throw thrown;
      throw mistakeIn(this.text, evaluation.at, thrown);
    }
  }

  private fail(at: Span, cause: Mistake): never {
    throw mistakeIn(this.text, at, cause);
  }

  private compile(syntax: Syntax): Step {
    switch (syntax.kind) {
      case 'literal':
        return () => syntax.value;
      case 'name':
        return this.name(syntax);
      case 'call':
        return this.call(syntax);
      case 'binary':
        return this.binary(syntax);
      case 'unary':
        return this.applying(syntax, UNARY[syntax.operator], [syntax.operand]);
      case 'index':
        return this.applying(syntax, item, [syntax.object, syntax.index]);
      case 'member': {
        const { name, object, args } = syntax;
        const swizzle = swizzleOf(name);
        const apply = args
          ? (value: Value, ...given: Value[]) => member(value, name, swizzle, given)
          : (value: Value) => member(value, name, swizzle);
        return this.applying({ start: object.end, end: syntax.end }, apply, [
          object,
          ...(args ?? []),
        ]);
      }
      case 'choice': {
        const holds = this.condition(syntax.condition);
        const [yes, no] = [this.compile(syntax.yes), this.compile(syntax.no)];
        return (evaluation) => (holds(evaluation) ? yes : no)(evaluation);
      }
    }
  }

  /** Works out the operands, and then a function of them. The usual counts need no list. */
  private applying(at: Span, apply: (...args: Value[]) => Value, operands: Syntax[]): Step {
    const steps = operands.map((operand) => this.compile(operand));
    const [first, second] = steps;
    if (steps.length === 1)
      return (evaluation) => {
        const a = first(evaluation);
        evaluation.at = at;
        return apply(a);
      };
    if (steps.length === 2)
      return (evaluation) => {
        const a = first(evaluation);
        const b = second(evaluation);
        evaluation.at = at;
        return apply(a, b);
      };
    return (evaluation) => {
      const args = steps.map((step) => step(evaluation));
      evaluation.at = at;
      return apply(...args);
    };
  }

  private condition(syntax: Syntax): Step {
    return this.applying(syntax, (value) => +isTrue(value), [syntax]);
  }

  private binary(syntax: Of<'binary'>): Step {
    const { operator, left, right } = syntax;
    if (operator !== '&&' && operator !== '||')
      return this.applying(syntax, BINARY[operator], [left, right]);
    const [a, b] = [this.condition(left), this.condition(right)];
    return operator === '&&' ? (each) => a(each) && b(each) : (each) => a(each) || b(each);
  }

  private name(syntax: Of<'name'>): Step {
    const { name, form, fallback } = syntax;
    const variable = form === 'bare' && this.variables.find(([other]) => other === name);
    if (variable) return ({ slots }) => slots[variable[1]]!;
    const constant = form === 'bare' ? CONSTANTS.get(name) : undefined;
    if (constant !== undefined) return () => constant;

    const key = `${form} ${name} ${fallback}`;
    if (!this.nameSlots.has(key)) this.nameSlots.set(key, this.slotCount++);
    const slot = this.nameSlots.get(key)!;
    const known = [...this.variables.map(([other]) => other), 'PI'];
    function read(evaluation: Evaluation): Value {
      const { scope } = evaluation;
      evaluation.at = syntax;
      const value = scope.read(name, form) ?? fallback;
      if (value !== undefined) return value;
      const names = [...known, ...scope.names()];
      const hyphenated = names.find((other) => other.split('-').includes(name));
      const advice = hyphenated
        ? ` Write an id with a hyphen as input(${hyphenated}).`
        : suggest(name, names);
      throw new Mistake('unknown-id', `nothing here is called ${quote(name)}.${advice}`);
    }
    return (evaluation) => (evaluation.slots[slot] ??= read(evaluation));
  }

  private call(syntax: Of<'call'>): Step {
    const { name, args, start } = syntax;
    if (name === 'sum') return this.sum(syntax);
    if (name === 'index') return this.index(syntax);
    // As in CSS, one calc() inside another is only brackets.
    if (name === 'calc' && args.length === 1) return this.compile(args[0]);
    const found = FUNCTIONS.get(name);
    if (!found) {
      const advice =
        name === 'atan2'
          ? ' Write atan(y, x).'
          : suggest(name, [...FUNCTIONS.keys(), 'sum', 'index']);
      const cause = new Mistake('unknown-name', `there is no function ${quote(name)}.${advice}`);
      this.fail({ start, end: start + name.length }, cause);
    }
    const { least, most, apply } = found;
    if (args.length < least || args.length > most) {
      const wanted = (least < most ? `${least} to ` : '') + plural(most, 'argument');
      this.fail(syntax, mismatch(`${name} takes ${wanted}, and was given ${args.length}.`));
    }
    return this.applying(syntax, apply, args);
  }

  private index(syntax: Of<'call'>): Step {
    const [item] = syntax.args;
    const cause = () => mismatch('index() takes the name of an item of a <for-each>.');
    if (syntax.args.length !== 1 || item.kind !== 'name') this.fail(syntax, cause());
    return (evaluation) => {
      evaluation.at = syntax;
      const index = evaluation.scope.indexOf(item.name);
      if (index === undefined) throw cause();
      return index;
    };
  }

  private sum(syntax: Of<'call'>): Step {
    const [counter, from, to, body] = syntax.args;
    if (syntax.args.length !== 4 || counter.kind !== 'name')
      this.fail(syntax, mismatch('write a sum as sum(k, from, to, expression).'));
    const [first, last] = [from, to].map((end) => this.applying(end, scalar, [end]));
    const slot = this.slotCount++;
    const outer = this.variables;
    this.variables = [[counter.name, slot], ...outer];
    const term = this.applying(body, numeric, [body]);
    this.variables = outer;

    return (evaluation) => {
      const start = first(evaluation) as number;
      const count = Math.max(0, Math.floor((last(evaluation) as number) - start) + 1);
      evaluation.at = syntax;
      if (!((evaluation.termsLeft -= count) >= 0))
        throw new Mistake(
          'limit',
          'its sums have too many terms. Use fewer, or move the work to a shader.',
        );
      let total: Value = 0;
      for (let i = 0; i < count; i++) {
        evaluation.slots[slot] = start + i;
        const next = term(evaluation);
        evaluation.at = syntax;
        total = BINARY['+'](total, next);
      }
      return total;
    };
  }
}

const parsed = memo<Expression>(4096);

/** The expression for a text. Copies of a template share it, so each text is parsed once. */
export const expressionOf = (text: string): Expression => parsed(text, () => new Expression(text));
