import { closingBracket, LIMITS, Mistake, quote } from '../../../src/index.js';
import { mistakeIn, type Span } from './pointing.js';

/** How a name is written: bare, as `input(name)`, or as `attr(name)`. */
export type NameForm = 'bare' | 'input' | 'attr';

export type Syntax = Span &
  (
    | { kind: 'literal'; value: number | string }
    | { kind: 'name'; name: string; form: NameForm; fallback?: string }
    | { kind: 'unary'; operator: string; operand: Syntax }
    | { kind: 'binary'; operator: string; left: Syntax; right: Syntax }
    | { kind: 'choice'; condition: Syntax; yes: Syntax; no: Syntax }
    | { kind: 'call'; name: string; args: Syntax[] }
    | { kind: 'member'; object: Syntax; name: string; args?: Syntax[] }
    | { kind: 'index'; object: Syntax; index: Syntax }
  );

const LONGEST_EXPRESSION = 10_000;

/** GLSL's binary operators, the loosest first. */
const PRECEDENCE = new Map(
  ['||', '^^', '&&', '|', '^', '&', '== !=', '< > <= >=', '<< >>', '+ -', '* / %'].flatMap(
    (operators, level) => operators.split(' ').map((operator) => [operator, level + 1] as const),
  ),
);

/** A number takes no `u` or `f` after it, since `2u` is more likely meant as `2 * u`. */
const TOKEN =
  /0x[\da-f]+|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|[\p{L}_][\p{L}\p{N}_]*|"[^"]*"|'[^']*'|\|\||\^\^|&&|[=!<>]=|<<|>>|\*\*|[^]|$/iuy;
const COMPARISON = /^[<>]=?$/;
const NAME = /^[\p{L}_]/u;
/** What people paste from typeset text. */
const TYPESET: Record<string, string> = { '−': '-', '×': '*', '·': '*', '÷': '/' };
const ADVICE: Record<string, string> = {
  '**': ' Write a power as pow(x, y).',
  '=': ' To compare, write ==.',
  '#': ' Write a colour in quotes.',
  '"': ' Its closing quote is missing.',
  "'": ' Its closing quote is missing.',
};

/** A parser by precedence climbing. Libraries for this keep no places, which the messages need. */
class Parser {
  private token = '';
  private start = 0;
  private end = 0;
  /** Where the token before this one ended. */
  private lastEnd = 0;
  private depth = 0;

  constructor(private readonly text: string) {
    this.advance();
  }

  private advance(): string {
    const { text, token } = this;
    this.start = this.lastEnd = this.end;
    while (/\s/.test(text[this.start] ?? '')) this.start++;
    TOKEN.lastIndex = this.start;
    const [next] = TOKEN.exec(text)!;
    this.token = Object.hasOwn(TYPESET, next) ? TYPESET[next] : next;
    this.end = this.start + next.length;
    return token;
  }

  private fail(expected: string, advice = ''): never {
    const { token, start, end } = this;
    const found = token ? quote(token) : 'the end';
    if (Object.hasOwn(ADVICE, token)) advice = ADVICE[token];
    const cause = new Mistake('bad-expression', `expected ${expected}, found ${found}.${advice}`);
    throw mistakeIn(this.text, { start, end }, cause);
  }

  private take(token: string): boolean {
    return this.token === token && !!this.advance();
  }

  private expect(token: string): void {
    if (this.token === token) return void this.advance();
    const followsValue = NAME.test(this.token) || this.token === '(';
    this.fail(token ? quote(token) : 'an operator', followsValue ? ' To multiply, write *.' : '');
  }

  private descend(): void {
    if (++this.depth <= LIMITS.nesting) return;
    const cause = new Mistake('limit', `an expression may nest ${LIMITS.nesting} deep.`);
    throw mistakeIn(this.text, { start: this.start, end: this.end }, cause);
  }

  whole(): Syntax {
    const syntax = this.choice();
    this.expect('');
    return syntax;
  }

  private choice(): Syntax {
    const { depth, start } = this;
    this.descend();
    let syntax = this.binary(0);
    if (this.take('?')) {
      const yes = this.choice();
      this.expect(':');
      const no = this.choice();
      syntax = { kind: 'choice', condition: syntax, yes, no, start, end: this.lastEnd };
    }
    this.depth = depth;
    return syntax;
  }

  private binary(looser: number): Syntax {
    const { depth, start } = this;
    let left = this.unary();
    for (let level; (level = PRECEDENCE.get(this.token) ?? 0) > looser;) {
      // Each operator of a chain nests what came before it.
      this.descend();
      const operator = this.advance();
      const right = this.binary(level);
      if (COMPARISON.test(operator) && COMPARISON.test(this.token))
        this.fail('one comparison', ' Write a < b < c as a < b && b < c.');
      left = { kind: 'binary', operator, left, right, start, end: this.lastEnd };
    }
    this.depth = depth;
    return left;
  }

  private unary(): Syntax {
    const { start, token } = this;
    if (!/^[-+!~]$/.test(token)) return this.postfix();
    this.descend();
    this.advance();
    const operand = this.unary();
    this.depth--;
    return { kind: 'unary', operator: token, operand, start, end: this.lastEnd };
  }

  private postfix(): Syntax {
    const { depth, start } = this;
    let object = this.primary();
    while (this.token === '.' || this.token === '[') {
      this.descend();
      if (this.advance() === '[') {
        const index = this.choice();
        this.expect(']');
        object = { kind: 'index', object, index, start, end: this.lastEnd };
      } else {
        if (!NAME.test(this.token)) this.fail('a name');
        // Its place is that of the name, which is what a mistake is about.
        const { start } = this;
        const name = this.advance();
        const args = this.take('(') ? this.argumentList() : undefined;
        object = { kind: 'member', object, name, args, start, end: this.lastEnd };
      }
    }
    this.depth = depth;
    return object;
  }

  private argumentList(): Syntax[] {
    const args: Syntax[] = [];
    if (this.token !== ')')
      do args.push(this.choice());
      while (this.take(','));
    this.expect(')');
    return args;
  }

  private primary(): Syntax {
    const { token, start, end } = this;
    if (this.take('(')) {
      const inner = this.choice();
      this.expect(')');
      return inner;
    }
    const isNumber = /^\.?\d/.test(token);
    if (isNumber || /^["']./s.test(token)) {
      this.advance();
      return { kind: 'literal', value: isNumber ? +token : token.slice(1, -1), start, end };
    }
    if (!NAME.test(token)) this.fail('a value');
    this.advance();
    if (this.token !== '(') return { kind: 'name', name: token, form: 'bare', start, end };
    if (token === 'input' || token === 'attr') return this.reference(token, start);
    this.advance();
    return { kind: 'call', name: token, args: this.argumentList(), start, end: this.lastEnd };
  }

  /** What stands in `input()` or `attr()` is an id or an attribute's name, and may hold hyphens. */
  private reference(form: NameForm, start: number): Syntax {
    const close = closingBracket(this.text, this.start) ?? this.text.length;
    const [first, ...rest] = this.text.slice(this.end, close).split(',');
    const name = first.trim().replace(/^#/, '');
    const fallback = rest.length ? rest.join().trim() : undefined;
    this.end = close;
    this.advance();
    this.expect(')');
    return { kind: 'name', name, form, fallback, start, end: this.lastEnd };
  }
}

export function parse(text: string): Syntax {
  if (text.length <= LONGEST_EXPRESSION) return new Parser(text).whole();
  throw new Mistake(
    'limit',
    `an expression may have ${LONGEST_EXPRESSION} characters. Give its parts names with <named-value>.`,
  );
}
