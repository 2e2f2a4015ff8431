/** Markup for tests of values, and a count of their work. */
import { Expression } from '../../elements/features/expressions/index.js';
import { Reader } from '../../elements/features/values/dependencies.js';
import { SceneNode } from '../../src/scene/scene-node.js';
import { pass, uniform } from './scene.js';

export const tinted = (value: string) => pass('tint', 'uniform vec4 tint;', uniform('tint', value));
export const named = (id: string, value: string) =>
  `<named-value id="${id}" value='${value}'></named-value>`;
export const output = (value: string, attributes = '') =>
  `<value-output value='${value}' ${attributes}></value-output>`;
export const slider = (id: string, value: number) =>
  `<input id="${id}" type="range" step="any" value="${value}">`;

export function slide(id: string, value: number, root: NonElementParentNode = document) {
  const control: any = root.getElementById(id);
  control.value = value;
  control.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Lists the objects whose method is called, until the function that it returns is. */
function spy(prototype: any, name: string): () => any[] {
  const real = prototype[name];
  const seen: any[] = [];
  prototype[name] = function (...args) {
    seen.push(this);
    return real.apply(this, args);
  };
  return () => ((prototype[name] = real), seen);
}

/** The expressions that are worked out while `action` runs, and how many readers and nodes are visited. */
export async function workDuring(action: () => Promise<unknown>) {
  const spies = [
    spy(Expression.prototype, 'evaluate'),
    spy(Reader.prototype, 'markStale'),
    spy(SceneNode.prototype, 'applyEdits'),
  ];
  const stop = () => spies.map((end) => end());
  await action().finally(stop);
  const [expressions, readers, nodes] = stop();
  return {
    evaluated: expressions.map(({ text }) => text),
    readers: readers.length,
    nodes: new Set(nodes).size,
  };
}
