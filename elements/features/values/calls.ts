import { type Call, expandCalls, type SceneNode } from '../../../src/index.js';
import { Binding } from './binding.js';
import { belongsToCss } from './css-calc.js';
import { NodeValues } from './node-values.js';

const boundAt = (text: string, node: SceneNode, call: Call): Binding | undefined =>
  NodeValues.of(node).callsIn(call.attribute, call.text).find(text, call);

const bind = (text: string, node: SceneNode, call: Call): Binding =>
  NodeValues.of(node)
    .callsIn(call.attribute, call.text)
    .add(text, call, new Binding(text, node, call));

/** Even in a `calc()` that is CSS's, a module's parameter is ours. */
const PARAMETER = /\battr\([^()]*\)/g;

export function calc(argument: string, node: SceneNode, call: Call): unknown {
  const known = boundAt(argument, node, call);
  if (known || !belongsToCss(argument, call)) return (known ?? bind(argument, node, call)).result();
  const text = ` ${argument.replace(PARAMETER, 'calc($&)')}`;
  return `calc(${(expandCalls(text, node, call.attribute, call) as string).slice(1)})`;
}

/** `input(id)`, for anything but a form control that a canvas can read by itself. */
export function reference(id: string, node: SceneNode, call: Call): unknown {
  const text = `input(${id})`;
  return (boundAt(text, node, call) ?? bind(text, node, call)).result();
}
