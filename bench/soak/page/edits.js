// The kinds of edit. Each takes a canvas and a tag in it.
import { between, chance, newWord, pick, times, whole } from './dice.js';
import { newColor, newFile } from './files.js';
import { newFragment } from './fragments.js';
import { liveContexts, loseContext } from './live-gl.js';
import {
  addSection,
  attributesFor,
  canvases,
  isResident,
  noteProperty,
  restoreAttributes,
  sections,
  tagsIn,
} from './stage.js';
import { newText, newValue, varied } from './vocabulary.js';

const MOST_GUESTS = 5;
const MOST_GUEST_CANVASES = 2;
const MOST_UNMENDED = 6;

/** How to undo each edit that is likely to be a mistake, oldest first. */
export const mends = [];

function mendLater(mend) {
  if (mends.push(mend) > MOST_UNMENDED) mends.shift()();
}

function setForAWhile(element, name, value) {
  const before = element.getAttribute(name);
  element.setAttribute(name, value);
  mendLater(() =>
    before === null ? element.removeAttribute(name) : element.setAttribute(name, before),
  );
}

const asText = (value) => [value].flat().join(' ');

/** Mostly one that the tag has already, as its scene then stays right. */
function pickAttribute(element) {
  const all = attributesFor(element);
  const present = all.filter(({ name }) => name !== 'name' && element.hasAttribute(name));
  return pick(present.length && chance(0.7) ? present : all);
}

function place(child, canvas) {
  const scopes = [canvas, ...canvas.querySelectorAll('draw-group, model-transform, path-layer')];
  const parent = chance(0.7) ? canvas : pick(scopes.filter((scope) => !child.contains(scope)));
  parent.insertBefore(child, pick([null, ...parent.children]));
}

function insert(canvas) {
  const guests = canvas.querySelectorAll('.guest');
  if (guests.length >= MOST_GUESTS) pick(guests).remove();
  const guest = document.createElement(pick(['draw-group', 'div']));
  guest.className = 'guest';
  guest.innerHTML = newFragment();
  place(guest, canvas);
}

/** Adds a tag like another beside it, or takes such a one away. */
function twin(canvas, element) {
  const twins = canvas.querySelectorAll('.twin');
  if (twins.length >= MOST_GUESTS || element.childElementCount > 2) return pick(twins)?.remove();
  const copy = element.cloneNode(true);
  copy.className = 'twin';
  if (copy.id) copy.id = newWord();
  element.after(copy);
}

function text(canvas) {
  const element = pick(canvas.querySelectorAll('text-label, vertex-buffer, texture-2d'));
  const node = element?.lastChild;
  if (!(node instanceof Text)) return;
  const data = element.localName === 'text-label' ? newText() : varied(node.data);
  if (chance(0.5)) node.data = data;
  else node.replaceWith(data);
}

function shader(canvas) {
  const script = pick(canvas.querySelectorAll('script[type=glsl]'));
  if (!script) return;
  const before = script.text;
  const line = chance(0.3) ? `${newWord()};` : `const float ${newWord()} = ${between(0, 1)}e0;`;
  script.text = `${before}\n${line}`;
  mendLater(() => (script.text = before));
}

function rename(canvas) {
  const element = pick(canvas.querySelectorAll('[id]'));
  if (!element) return;
  const [before, id] = [element.id, newWord()];
  for (const user of canvas.querySelectorAll(`[use="${before}"]`)) user.setAttribute('use', id);
  element.id = id;
}

function template(canvas) {
  const shape = pick(canvas.querySelectorAll('shader-module > template'))?.content.children[0];
  shape?.setAttribute('stroke', newColor());
}

function mistake(canvas, element) {
  const { name } = pickAttribute(element);
  const stray = () => {
    const tag = element.appendChild(document.createElement(`tag-${newWord()}`));
    mendLater(() => tag.remove());
  };
  pick([
    () => setForAWhile(element, name, newWord()),
    () => setForAWhile(element, name, `input(${newWord()})`),
    () => setForAWhile(element, newWord(), ''),
    () => setForAWhile(element, 'src', newFile.missing()),
    stray,
  ])();
}

function control(canvas) {
  const input = pick(canvas.parentNode.querySelectorAll('input'));
  if (input.type === 'checkbox') input.checked = !input.checked;
  else input.value = input.type === 'color' ? newColor() : between(1, 9);
  input.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Ties an attribute to a control: one that stays, or one that comes and goes with the tie. */
function bind(canvas, element) {
  if (chance(0.3)) return setForAWhile(element, 'if', 'input(switch)');
  const attribute = pickAttribute(element);
  const input = Object.assign(document.createElement('input'), { id: newWord() });
  input.value = asText(newValue(element, attribute));
  canvas.after(input);
  setForAWhile(element, attribute.name, `input(${input.id})`);
  mendLater(() => input.remove());
}

function attribute(canvas, element) {
  const attribute = pickAttribute(element);
  const value = asText(newValue(element, attribute));
  if (element.hasAttribute(attribute.name)) element.setAttribute(attribute.name, value);
  else setForAWhile(element, attribute.name, value);
}

function property(canvas, element) {
  const attribute = pickAttribute(element);
  const value = newValue(element, attribute);
  noteProperty(element, attribute.name);
  const isList = Array.isArray(value);
  element[attribute.fieldName] = isList && chance(0.5) ? new Float32Array(value) : value;
}

const point = () => [between(0, 90), between(0, 60)];

/** These add to a tag's contents, so only guests get them. */
const writes = {
  'vertex-buffer': (buffer) => buffer.push(point()),
  'infinite-grid': (grid) => grid.setCell(whole(-999, 999), whole(-999, 999), newColor()),
  'vector-path': (path) => path.lineTo(...point()),
  'paint-surface': (surface) => surface.undo(),
};

function method(canvas) {
  const element = pick(canvas.querySelectorAll(`${Object.keys(writes)}`));
  const reader = pick(canvas.querySelectorAll('read-pixels, image-difference, vertex-buffer'));
  const call = pick([
    () => element && !isResident(element) && writes[element.localName](element),
    () => reader?.read(),
    () => canvas.pick(...point()),
    () => canvas[pick(['draw', 'step', 'reset', 'trace', 'toImageData'])](),
  ]);
  // A tag that is mistaken just now refuses.
  new Promise((resolve) => resolve(call())).catch(() => {});
}

function pointer(canvas) {
  const { left, top } = canvas.getBoundingClientRect();
  for (const type of ['pointerdown', ...times(3, () => 'pointermove'), 'pointerup']) {
    const [x, y] = point();
    const buttons = type === 'pointerup' ? 0 : 1;
    const init = { clientX: left + x, clientY: top + y, buttons, pointerId: 1, isPrimary: true };
    canvas.dispatchEvent(new PointerEvent(type, { ...init, bubbles: true, composed: true }));
  }
}

function wholeCanvas() {
  const guests = sections().filter((section) => !isResident(section));
  if (guests.length >= MOST_GUEST_CANVASES) pick(guests).remove();
  addSection(chance(0.5));
}

function lose() {
  const [which, restores] = [whole(0, 999), chance(0.7)];
  const contexts = liveContexts().filter((gl) => !gl.getContextAttributes().antialias);
  return contexts.length && loseContext(contexts[which % contexts.length], restores);
}

/** Each kind with how often it comes, in a thousand. */
const kinds = {
  attribute: [230, attribute],
  property: [110, property],
  unset: [20, (_, element) => element.removeAttribute(pickAttribute(element).name)],
  text: [100, text],
  shader: [8, shader],
  rename: [30, rename],
  template: [15, template],
  insert: [70, insert],
  twin: [60, twin],
  move: [20, (canvas, element) => place(element, canvas)],
  'move across': [10, (_, element) => isResident(element) || place(element, pick(canvases()))],
  remove: [20, (_, element) => element.remove()],
  hide: [20, (_, element) => setForAWhile(element, 'hidden', '')],
  control: [50, control],
  bind: [40, bind],
  mistake: [50, mistake],
  restore: [80, (_, element) => isResident(element) && restoreAttributes(element)],
  method: [35, method],
  pointer: [15, pointer],
  resize: [12, (canvas) => canvas.setAttribute(pick(['width', 'height']), whole(40, 140))],
  canvas: [4, wholeCanvas],
  'lost context': [1, lose],
};

const lots = Object.entries(kinds).flatMap(([name, [share]]) => times(share, () => name));

/** Makes one edit, and returns its kind and its tag. */
export async function editAtRandom() {
  const canvas = pick(canvases());
  const element = pick(tagsIn(canvas));
  const kind = element ? pick(lots) : 'insert';
  await kinds[kind][1](canvas, element);
  return [kind, element?.localName];
}
