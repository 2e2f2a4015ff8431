import {
  type Attribute,
  cssColor,
  Mistake,
  parseNumbers,
  plural,
  quote,
} from '../../../src/index.js';

export interface Keyframes {
  /** How many equal spans the duration has. */
  spans: number;
  /** The value at `share` of the way through a span, as a property takes it. */
  at(span: number, share: number): unknown;
}

function numbersIn(text: string): readonly number[] | undefined {
  const numbers = parseNumbers(text, () => [NaN]);
  return numbers.length && !numbers.includes(NaN) ? numbers : undefined;
}

/** As in CSS, colours mix premultiplied, so that a fade to `transparent` does not pass through grey. */
function premultiplied(text: string): number[] | undefined {
  const color = cssColor(text);
  return color?.map((part, i) => (i < 3 ? part * color[3] : part));
}

/** An easing may overshoot. */
const hexByte = (part: number): string =>
  (256 + Math.round(Math.min(Math.max(part, 0), 1) * 255)).toString(16).slice(1);

/** Text, since only the shader knows whether it takes three numbers or four. */
const colorText = (color: number[]): string =>
  color.reduce((text, part, i) => text + hexByte(i < 3 ? part / color[3] || 0 : part), '#');

/** Reads `a; b; c` for an attribute. Numbers and colours glide; anything else is shown in turn. */
export function readKeyframes(values: string, { type }: Attribute, round: boolean): Keyframes {
  const texts = values
    .split(';')
    .map((text) => text.trim())
    .filter(Boolean);
  if (!texts.length)
    throw new Mistake('missing-value', 'expected values="a; b; c", and found none.');
  const parsed = texts.map((text) => type.parse(text));

  const arePercentages = texts.every((text) => text.endsWith('%'));
  const numbers = texts.map((text) => numbersIn(arePercentages ? text.slice(0, -1) : text));
  const areColors = !numbers.every(Boolean);
  // A label's text or a font stays as it is written, even if it could be read as a colour.
  const isText = !type.opaque && typeof parsed[0] === 'string';
  const frames = areColors && !isText ? texts.map(premultiplied) : numbers;
  const odd = frames.findIndex((frame) => !frame || frame.length !== frames[0]?.length);
  const isWords = type.options || (areColors && odd >= 0);
  // A shader's value is checked late, so a misspelt colour would only show when its turn came.
  if (isWords && !(type.opaque && frames.some(Boolean)))
    return { spans: texts.length, at: (span) => texts[span] };
  if (odd >= 0) {
    const expected = areColors
      ? 'all colours or all numbers'
      : `${plural(frames[0]!.length, 'number')} in each, as in the first`;
    throw new Mistake('bad-value', `expected ${expected}, found ${quote(texts[odd])}.`);
  }

  const mixed = [...frames[0]!];
  const last = frames.length - 1;
  round = !areColors && (round || !!type.isWhole);
  const [least, most] = type.range ?? [-Infinity, Infinity];
  return {
    spans: last || 1,
    at(span, share) {
      const from = frames[span]!;
      const to = frames[Math.min(span + 1, last)]!;
      for (let i = 0; i < mixed.length; i++) {
        const eased = share === 1 ? to[i] : from[i] + (to[i] - from[i]) * share;
        const number = Math.min(Math.max(eased, Math.min(least, from[i], to[i])), most);
        mixed[i] = round ? Math.round(number) : number;
      }
      if (arePercentages && !areColors) return `${mixed.join(' ')}%`;
      return areColors ? colorText(mixed) : mixed.length > 1 ? mixed : mixed[0];
    },
  };
}
