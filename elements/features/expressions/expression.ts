import { memo, Mistake, plural } from '../../../src/index.js';
import { FUNCTIONS } from './functions.js';
import { BINARY, join, UNARY } from './operators.js';
import { mistakeIn, type Span } from './pointing.js';
import type { Scope } from './scope.js';
import { item, member, swizzleOf } from './selection.js';
import { parse, type Syntax } from './syntax.js';
import { unknownFunction, unknownName } from './unknown-names.js';
import { isTrue, mismatch, numeric, scalar, type Value } from './values.js';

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
  readonly slots = new Array<Value | undefined>(4);
  /** The part that is being worked out, for a mistake to point at. */
  at: Span | undefined = undefined;

  constructor(
    readonly scope: Scope,
    public termsLeft = MOST_TERMS,
  ) {}

  /** Forgets what it has read, so that it can serve again. */
  restart(): this {
    const { slots } = this;
    for (let i = 0; i < slots.length; i++) slots[i] = undefined;
    this.termsLeft = MOST_TERMS;
    return this;
  }
}

type Step = (evaluation: Evaluation) => Value;
type Of<Kind> = Extract<Syntax, { kind: Kind }>;

/** A text that `+` has begun stays text, though `x + ", "` alone would read as a number. */
const addOrJoinOn = (a: Value, b: Value): Value =>
  typeof a === 'string' ? join(a, b) : BINARY['+'](a, b);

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
      throw mistakeIn(this.text, evaluation.at!, thrown);
    }
  }

  private fail(at: Span, cause: Mistake): never {
    throw mistakeIn(this.text, at, cause);
  }

  private compile(syntax: Syntax): Step {
    switch (syntax.kind) {
      case 'literal': {
        const { value } = syntax;
        return () => value;
      }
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
        if (args) {
          const apply = (value: Value, ...given: Value[]) => member(value, name, swizzle, given);
          return this.applying(syntax, apply, [object, ...args]);
        }
        const whole = this.compile(object);
        return (evaluation) => {
          const value = whole(evaluation);
          evaluation.at = syntax;
          return member(value, name, swizzle);
        };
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
    const [first, second, third] = steps;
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
    if (steps.length === 3)
      return (evaluation) => {
        const a = first(evaluation);
        const b = second(evaluation);
        const c = third(evaluation);
        evaluation.at = at;
        return apply(a, b, c);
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
    if (operator === '+' && left.kind === 'binary' && left.operator === '+')
      return this.applying(syntax, addOrJoinOn, [left, right]);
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
    const { text, variables } = this;
    return (evaluation) => {
      const { slots, scope } = evaluation;
      evaluation.at = syntax;
      const value = (slots[slot] ??= scope.read(name, form) ?? fallback);
      if (value !== undefined) return value;
      throw unknownName(
        text,
        syntax,
        scope,
        variables.map(([other]) => other),
      );
    };
  }

  private call(syntax: Of<'call'>): Step {
    const { name, args, start } = syntax;
    if (name === 'sum') return this.sum(syntax);
    if (name === 'index') return this.index(syntax);
    // As in CSS, one calc() inside another is only brackets.
    if (name === 'calc' && args.length === 1) return this.compile(args[0]);
    const found = FUNCTIONS.get(name);
    if (!found) this.fail({ start, end: start + name.length }, unknownFunction(name));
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
