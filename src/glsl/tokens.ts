/** A `#define`, by places in the list of tokens. */
export interface Macro {
  name: string;
  parameters: string[];
  /** Its `#`, the first token of its body, and the line end after that. */
  start: number;
  body: number;
  end: number;
}

const BASIC_TYPE = /^(void|float|u?int|bool|[biu]?vec\d|mat\d(x\d)?|[iu]?sampler(\dD|Cube)\w*)$/;

/** Comment-free GLSL as words and signs. A `\n` ends each directive, and stands nowhere else. */
export class Tokens {
  readonly words: string[] = [];
  readonly offsets: number[] = [];
  readonly macros: Macro[] = [];
  /** For each token in a `#define`, that macro. */
  readonly macroAt: (Macro | undefined)[] = [];
  /** The names of structs, and of macros that stand for a type. */
  private readonly ownTypes = new Set<string>();
  private readonly closers = new Map<number, number>();

  constructor(text: string) {
    const { words, offsets } = this;
    let directive = -1;
    const open: number[][] = [[], [], []];
    for (const { 0: word, index } of `${text}\n`.matchAll(/\w+|\\\n|[^ ]/g)) {
      if (word === '\\\n' || (word === '\n' && directive < 0)) continue;
      if (word === '#' && directive < 0) directive = words.length;
      if (words.at(-1) === 'struct') this.ownTypes.add(word);
      open['([{'.indexOf(word)]?.push(words.length);
      const opener = open[')]}'.indexOf(word)]?.pop();
      if (opener !== undefined) this.closers.set(opener, words.length);
      words.push(word);
      offsets.push(index);
      if (word !== '\n') continue;
      if (words[directive + 1] === 'define') this.addMacro(directive, words.length - 1);
      directive = -1;
    }
  }

  private addMacro(start: number, end: number): void {
    const { words, offsets } = this;
    const name = words[start + 2];
    let body = start + 3;
    if (words[body] === '(' && offsets[body] === offsets[start + 2] + name.length)
      body = this.closing(body) + 1;
    const macro = { name, parameters: words.slice(start + 3, body), start, body, end };
    this.macros.push(macro);
    for (let at = start; at < end; at++) this.macroAt[at] = macro;
    if (body < end && end - body <= 2 && this.isType(end - 1)) this.ownTypes.add(name);
  }

  isType(at: number): boolean {
    return BASIC_TYPE.test(this.words[at]) || this.ownTypes.has(this.words[at]);
  }

  /** Whether a type comes before a word. The body of a macro is not declared by the macro's name. */
  isDeclared(at: number): boolean {
    return this.isType(at - 1) && this.macroAt[at]?.body !== at;
  }

  /** The bracket that closes the one at `at`, or else the last token. */
  closing(at: number): number {
    return this.closers.get(at) ?? this.words.length - 1;
  }

  /** The words of each parameter in the brackets that open at `at`, from its type on. */
  parameters(at: number): string[][] {
    return this.words
      .slice(at + 1, this.closing(at))
      .filter((word) => !/^(const|in|out|inout|highp|mediump|lowp)$/.test(word))
      .join(' ')
      .split(',')
      .map((parameter) => parameter.trim().split(' '));
  }
}
