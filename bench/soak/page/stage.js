// The page: long-lived canvases with the fixed scene, and the guests that come and go.
import { attributesOf } from './vocabulary.js';

const fixedScene = document.querySelector('#fixed').content;

/** How each node of the long-lived scenes stood at first. */
const residents = new Map();

/** Adds a canvas with the fixed scene and its controls. */
export function addSection(antialias) {
  const section = document.createElement('section');
  section.append(document.importNode(fixedScene, true));
  section.firstElementChild.setAttribute('antialias', antialias);
  return document.body.appendChild(section);
}

function remember(node) {
  const children = [...(node.content ?? node).childNodes];
  const attributes = new Map([...(node.attributes ?? [])].map(({ name, value }) => [name, value]));
  residents.set(node, { children, attributes, data: node.data, properties: new Set() });
  children.forEach(remember);
}

/**
 * The first two canvases get a context each, and the others share. Only contexts without
 * antialiasing are ever lost, since a loss also frees whatever had leaked on that context.
 */
export function setStage() {
  for (const antialias of [true, false, true, false]) remember(addSection(antialias));
}

export const isResident = (node) => residents.has(node);
export const noteProperty = (element, name) => residents.get(element)?.properties.add(name);

/** Gives a long-lived element its first attributes, which also undoes its properties. */
export function restoreAttributes(element) {
  const { attributes, properties } = residents.get(element);
  for (const name of properties) element.setAttribute(name, '');
  properties.clear();
  for (const name of element.getAttributeNames())
    if (!attributes.has(name)) element.removeAttribute(name);
  for (const [name, value] of attributes)
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** Undoes every edit in and under a long-lived node, and keeps the nodes themselves. */
export function restore(node) {
  const { children, data } = residents.get(node);
  if (node instanceof Text && node.data !== data) node.data = data;
  if (node instanceof HTMLInputElement) {
    Object.assign(node, { value: node.defaultValue, checked: node.defaultChecked });
    node.dispatchEvent(new Event('input', { bubbles: true }));
  }
  if (node instanceof Element) restoreAttributes(node);
  const parent = node.content ?? node;
  const present = parent.childNodes;
  if (present.length !== children.length || children.some((child, at) => child !== present[at]))
    parent.replaceChildren(...children);
  children.forEach(restore);
}

export const sections = () => [...document.querySelectorAll('section')];
export const canvases = () => [...document.querySelectorAll('shader-canvas')];

/** The tags in a canvas that the script defines, and the uses of modules. */
export const tagsIn = (canvas) =>
  [...canvas.querySelectorAll('*')].filter(({ localName }) => localName.includes('-'));

/** A use of a module takes these. */
const parameters = [
  { name: 'x', fieldName: 'x', type: { text: 'number' }, description: 'Takes a number.' },
  { name: 'fill', fieldName: 'fill', type: { text: 'string' }, description: 'Takes a CSS colour.' },
];

export const attributesFor = ({ localName }) => attributesOf.get(localName) ?? parameters;
