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

let resolver: StyleResolver | undefined;

/** A colour can stand deep inside a list, a table or a struct, so parsers ask this and pass no tag down. */
export function setResolver(next: StyleResolver): void {
  resolver = next;
}

/** The value as the tag that is being read has it. */
export const resolveStyle: StyleResolver = (property, text) => resolver?.(property, text) ?? text;
