// The tags and their attributes, from the editors' data, and new values for them.
import { between, chance, newWord, pick, times, whole } from './dice.js';
import { fileFor, newColor } from './files.js';

/** The attributes of each tag that the script defines. */
export const attributesOf = new Map();

export async function loadVocabulary() {
  const { modules } = await (await fetch('/editors/custom-elements.json')).json();
  for (const { tagName, attributes = [] } of modules.flatMap(({ declarations }) => declarations))
    if (customElements.get(tagName)) attributesOf.set(tagName, attributes);
}

/** Mostly Latin, with a letter from a large range, so that a glyph is new too. */
export const newText = () => `${newWord()} ${String.fromCodePoint(whole(0xc0, 0x2bff))}`;

const numbers = (length, low, high) => times(length, () => between(low, high));

/** The text with other numbers and colours, and sometimes with twice as many. */
export function varied(text) {
  const other = text.replace(
    /(-?[\d.]*\.\d+)|#\w+|\b(\d+)\b|[a-z]{3,}(?![\w(])/g,
    (_, real, count) =>
      real ? between(-1, 1) : count ? whole(0, Math.min(Number(count) + 1, 255)) : newColor(),
  );
  return other.length < 200 && chance(0.2) ? `${other} ${other}` : other;
}

/** These multiply the work of a frame, and stay small. */
const SMALL = /^(repeat|samples|pixel-ratio|scale|levels?|layer|target|divisor|zoom|size|first)$/;

const byName = {
  src: (element) => fileFor(element.localName),
  name: (element) => (element.localName === 'shader-module' ? `tag-${newWord()}` : newWord()),
  d: () => `M ${numbers(2, 0, 90)} ${times(whole(1, 6), () => `Q ${numbers(4, 0, 90)}`).join(' ')}`,
  text: newText,
  font: () =>
    `${between(6, 30)}px ${chance(0.2) ? `${newWord()}, ` : ''}${pick(['serif', 'monospace'])}`,
  points: () => numbers(2 * whole(3, 5), 0, 90),
  easing: () => `cubic-bezier(${numbers(4, 0, 1)})`,
  values: () => numbers(whole(2, 4), 1, 40).join('; '),
  data: (element) => varied(element.textContent.trim() || '0.1 0.2 0.3 0.4 0.5 0.6'),
};

/** A value that the attribute's type allows, though the scene may not. Numbers come as numbers. */
export function newValue(element, { name, type, description }) {
  const takes = /Takes (.*)/.exec(description)?.[1] ?? '';
  const most = SMALL.test(name) ? 2 : 48;
  if (name in byName) return byName[name](element);
  if (type.text === 'boolean' || /^true/.test(takes)) return chance(0.6);
  if (type.text[0] === "'") return pick(type.text.match(/[\w-]+/g));
  if (/^an id/.test(takes))
    return pick([...element.closest('shader-canvas').querySelectorAll('[id]')])?.id ?? newWord();
  if (/^a CSS colour/.test(takes)) return newColor();
  if (/^a whole number/.test(takes)) return whole(1, most);
  if (/^a number from 0 to 1/.test(takes)) return between(0, 1);
  if (/^\d/.test(takes)) return numbers(Number(pick(takes.split('.')[0].match(/\d+/g))), 0.1, most);
  if (/^(numbers|text|$)/.test(takes)) return varied(element.getAttribute(name) ?? '0.5');
  return between(0.1, most);
}
