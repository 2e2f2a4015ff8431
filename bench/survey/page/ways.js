// The ways in. Each takes a subject, a size and a copy of the scene, and readies that copy. It gives
// a function that readies one turn, untimed, and returns the edit to time.
import { lit, react } from './frameworks.js';

const range = (length) => Array.from({ length }, (_, index) => index);
const textOf = (value) => (typeof value === 'object' ? value.join(' ') : String(value));

/** A subject at one size: `count` like items, or one item that is as large. */
export function sized(subject, size) {
  const { item, value, isBulk, attribute, around } = subject;
  const count = isBulk ? 1 : size;
  const values = (turn) => range(count).map((index) => value(isBulk ? size : index, turn));
  const markupOf = (index, text) => item(`${attribute}="${text}"`, isBulk ? size : index);
  const markup = (texts = values(0).map(textOf)) =>
    texts.map((text, index) => markupOf(index, text)).join('');
  const property = attribute?.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const frame = (items) => around(items, size);
  return { ...subject, size, count, property, values, markupOf, markup, frame };
}

function filled({ frame, markup, tag, selector = tag }, side, texts) {
  side.fill(frame(markup(texts)));
  return side.find(selector).filter((element) => side.holder.contains(element));
}

const rendered = (framework) => (subject, side) => {
  side.fill(subject.frame(''));
  const selector = side.rename(subject.selector ?? subject.tag);
  const view = framework(side.holder, side.rename(subject.markup()), selector, subject);
  view.update(subject.values(0));
  side.cleanUp = view.stop;
  return (turn) => {
    const values = subject.values(turn);
    return () => view.update(values);
  };
};

export const ways = {
  markup(subject, side) {
    side.fill(subject.frame(''));
    return (turn) => {
      side.holder.replaceChildren();
      side.draw();
      const markup = side.rename(subject.markup(subject.values(turn).map(textOf)));
      return () => (side.holder.innerHTML = markup);
    };
  },

  removal(subject, side) {
    side.fill(subject.frame(''));
    const markup = side.rename(subject.markup());
    return () => {
      side.holder.innerHTML = markup;
      side.draw();
      return () => side.holder.replaceChildren();
    };
  },

  unchanged(subject, side) {
    filled(subject, side);
    return () => () => {};
  },

  setAttribute(subject, side) {
    const elements = filled(subject, side);
    return (turn) => {
      const texts = subject.values(turn).map(textOf);
      return () => elements.forEach((each, i) => each.setAttribute(subject.attribute, texts[i]));
    };
  },

  property(subject, side) {
    const elements = filled(subject, side);
    return (turn) => {
      const values = subject.values(turn);
      return () => elements.forEach((each, i) => (each[subject.property] = values[i]));
    };
  },

  'input()'(subject, side) {
    side.control.value = textOf(subject.values(0)[0]);
    filled(subject, side, Array(subject.count).fill('input(control)'));
    return (turn) => {
      const text = textOf(subject.values(turn)[0]);
      return () => {
        side.control.value = text;
        side.control.dispatchEvent(new Event('input', { bubbles: true }));
      };
    };
  },

  Lit: rendered(lit),
  React: rendered(react),

  'one property'(subject, side) {
    const element = filled(subject, side)[subject.count >> 1];
    return (turn) => {
      const value = subject.value(subject.count >> 1, turn);
      return () => (element[subject.property] = value);
    };
  },

  /** One item comes in the middle, and the one that was there goes. */
  'one replaced'(subject, side) {
    filled(subject, side);
    const index = subject.count >> 1;
    return (turn) => {
      const old = side.holder.children[index];
      const markup = side.rename(subject.markupOf(index, textOf(subject.value(index, turn))));
      return () => (old.outerHTML = markup);
    };
  },

  /** The DOM part of its floor is fetching the file. */
  file(subject, side) {
    side.fill(subject.frame(subject.item('', subject.size)));
    const element = side.find(subject.selector ?? subject.tag).at(-1);
    return async (turn) => {
      const url = URL.createObjectURL(await subject.file(subject.size, turn));
      return () => {
        element.setAttribute('src', url);
        return side.canvas.hidden ? subject.read(url) : side.draw(true);
      };
    };
  },

  method(subject, side) {
    side.fill(subject.scene(subject.size));
    const [element = side.canvas] = side.find(subject.tag);
    return async (turn) => {
      if (side.canvas.hidden) return () => {};
      const prepared = await subject.prepare?.(element, subject.size, turn);
      side.draw();
      return () => subject.call(element, subject.size, turn, prepared);
    };
  },
};

export function waysOf(subject) {
  if (subject.ways) return subject.ways;
  if (subject.call) return ['method'];
  const shared = ['markup', 'setAttribute', 'property', 'input()', 'Lit', 'React'];
  if (subject.isBulk) return subject.file ? [...shared, 'file'] : shared;
  return [...shared, 'removal', 'unchanged', 'one property', 'one replaced'];
}
