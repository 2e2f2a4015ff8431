/** A whole directive with its name, a word or number, or one other character. */
export const TOKENS = /^ *# *(\w*)[^]*?(?<!\\)$|\w+|\S/gm;

export interface Variable {
  name: string;
  isArray: boolean;
  /** The offset of the `=` of its initialiser, if it has one. */
  equals?: number;
  /** The offset of the `,` or `;` after it. */
  end: number;
}

/** A statement outside any function. A function's prototype counts as a variable. */
export interface Declaration {
  /** The words before the type, such as `layout`, `uniform`, `highp` and `struct`. */
  qualifiers: string[];
  /** A type, or the name of a block. */
  type: string;
  /** The value in `layout(location = …)`, as written. */
  location?: string;
  /** The fields of a block or a struct. */
  members: string[];
  variables: Variable[];
  start: number;
  /** The offset just after its `;`. */
  end: number;
}

const isWord = (token: string): boolean => /^[A-Za-z_]/.test(token);

/** The tokens of each statement outside a function, without directives. */
function* statements(text: string): Generator<RegExpExecArray[]> {
  let tokens: RegExpExecArray[] = [];
  let depth = 0;
  let inFunction = false;
  const depthsAtIf: number[] = [];
  for (const match of text.matchAll(TOKENS)) {
    const [token, directive] = match;
    if (directive !== undefined) {
      // Each arm of an #if may open the same function with a brace of its own.
      if (directive.startsWith('if')) depthsAtIf.push(depth);
      if (directive.startsWith('el')) depth = depthsAtIf.at(-1) ?? depth;
      if (directive === 'endif') depthsAtIf.pop();
      continue;
    }
    if (token === '{' && !depth++) inFunction = tokens.at(-1)?.[0] === ')';
    if (token === '}' && depth) depth--;
    if (inFunction && (depth || token === '}')) {
      tokens = [];
      continue;
    }
    inFunction = false;
    tokens.push(match);
    if (token === ';' && !depth) {
      yield tokens;
      tokens = [];
    }
  }
}

function parse(tokens: RegExpExecArray[]): Declaration {
  const words: string[] = [];
  const members: string[] = [];
  const variables: Variable[] = [];
  let location: string | undefined;
  // The latest word names a variable, unless another word or a brace comes after it.
  let latest: Omit<Variable, 'end'> | undefined;
  let depth = 0;
  let inBraces = false;
  tokens.forEach(({ 0: token, index }, at) => {
    const next = tokens[at + 1]?.[0];
    if (depth) {
      if (inBraces && depth === 1 && isWord(token) && ',;['.includes(next)) members.push(token);
      if (token === 'location' && next === '=') location = tokens[at + 2]?.[0];
    } else if (token === ',' || token === ';') {
      if (latest) variables.push({ ...latest, end: index });
      latest = undefined;
    } else if (latest?.equals === undefined) {
      if (isWord(token) || token === '{') {
        if (latest) words.push(latest.name);
        inBraces = token === '{';
        latest = inBraces ? undefined : { name: token, isArray: !!latest?.isArray };
      }
      if (latest && token === '[') latest.isArray = true;
      if (latest && token === '=') latest.equals = index;
    }
    if ('([{'.includes(token)) depth++;
    if (')]}'.includes(token) && depth) depth--;
  });
  const type = words.pop() ?? '';
  const [start, end] = [tokens[0].index, tokens[tokens.length - 1].index + 1];
  return { qualifiers: words, type, location, members, variables, start, end };
}

/** The top-level declarations of comment-free GLSL, in every arm of each `#if`. */
export const findDeclarations = (text: string): Declaration[] =>
  Array.from(statements(text), parse);

/** The declarations that have a qualifier such as `uniform`. */
export const withQualifier = (declarations: Declaration[], qualifier: string): Declaration[] =>
  declarations.filter(({ qualifiers }) => qualifiers.includes(qualifier));

/** The names that code can use unqualified: variables, and the members of a block with no instance. */
export const globalNames = (declarations: Declaration[]): string[] =>
  declarations.flatMap(({ qualifiers, members, variables }) =>
    variables.length || qualifiers.includes('struct') ? variables.map(({ name }) => name) : members,
  );
