/** The CSS properties whose values an attribute may hold. */
export type StyledProperty = 'color' | 'font';

/** Gives a CSS value with all that depends on an element's style worked out. */
export type StyleResolver = (property: StyledProperty, text: string) => string;

const SYSTEM_COLORS =
  '(?:accentcolor|canvas|field|highlight|mark|menu|selecteditem|window)(?:text)?|(?:active|caption|gray|link|visited)text|(?:active|inactive|button|info|threed|window)[a-z]+|appworkspace|background|scrollbar';
const STYLED_COLOR = new RegExp(
  `(?<![\\w-])(?:(?:var|light-dark)\\(|(?:currentcolor|${SYSTEM_COLORS})(?![\\w-]))`,
  'i',
);

/** Whether some colour in this text may differ from one element, or one theme, to the next. */
export const hasStyledColor = (text: string): boolean => STYLED_COLOR.test(text);

/** False for a number or a flat list of them, which change most often and need no styles. */
export function mayHoldText(value: unknown): boolean {
  if (!Array.isArray(value)) return typeof value !== 'number' && !ArrayBuffer.isView(value);
  // A plain loop: `some()` is slower on this hot path.
  for (let i = 0; i < value.length; i++) if (typeof value[i] !== 'number') return true;
  return false;
}

let resolver: StyleResolver | undefined;

/**
 * Runs `read` with the styles of one tag. A colour can stand deep inside a list, a table or a struct,
 * so the parsers find the tag here and need not pass it down.
 */
export function withResolver<T>(inner: StyleResolver, read: () => T): T {
  const outer = resolver;
  resolver = inner;
  try {
    return read();
  } finally {
    resolver = outer;
  }
}

/** The value as the tag that is being read has it. */
export const resolveStyle: StyleResolver = (property, text) => resolver?.(property, text) ?? text;
