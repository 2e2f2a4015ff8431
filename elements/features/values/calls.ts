import {
  boolean,
  type Call,
  expandCalls,
  readWithStyles,
  type SceneNode,
  type ValueType,
} from '../../../src/index.js';
import {
  Evaluation,
  expressionOf,
  format,
  isList,
  isTrue,
  Matrix,
  Members,
  numbersIn,
  type Value,
} from '../expressions/index.js';
import { belongsToCss } from './css-calc.js';
import type { Reader } from './dependencies.js';
import { NodeScope } from './node-scope.js';
import { NodeValues } from './node-values.js';

/** Runs a node's expressions, with the colours of its element. `reader` hears when they may differ. */
export function readFor<T>(node: SceneNode, reader: Reader, work: () => T): T {
  const values = NodeValues.of(node);
  values.underway++;
  try {
    return readWithStyles(
      node,
      () => reader.run(work),
      reader,
      () => reader.markStale(),
    );
  } finally {
    values.underway--;
  }
}

/** A value in the form that a type of attribute takes from a property. */
function forType(value: Value, type: ValueType<unknown>): unknown {
  if (type.keepsValues) return value;
  if (type.isWhole && typeof value === 'string') value = numbersIn(value) ?? value;
  if (type === boolean) return isTrue(value);
  if (typeof value === 'number')
    return type.isWhole ? Math.round(value) : type.isText ? format(value) : value;
  const takesLists = type.capture ?? type.opaque;
  if (!takesLists || typeof value === 'string' || value instanceof Members) return format(value);
  if (value instanceof Matrix) return value.numbers;
  return isList(value) && value.every((item) => typeof item === 'number') ? value : format(value);
}

/** The result of a call whose expression has this text. */
function evaluate(text: string, node: SceneNode, call: Call): unknown {
  const { attribute, isWhole } = call;
  const expression = expressionOf(text);
  const scope = new NodeScope(node);
  const work = () => {
    const value = expression.evaluate(new Evaluation(scope));
    return !isWhole ? format(value) : attribute ? forType(value, attribute.type) : value;
  };
  // With no attribute, the caller follows what is read.
  if (!attribute) return work();
  const binding = NodeValues.of(node).binding(attribute, call.text, call.start);
  const read = () => readFor(node, binding, work);
  if (isWhole) binding.whole = read;
  return read();
}

/** Even in a `calc()` that is CSS's, a module's parameter is ours. */
const PARAMETER = /\battr\([^()]*\)/g;

export function calc(argument: string, node: SceneNode, call: Call): unknown {
  if (!belongsToCss(argument, call)) return evaluate(argument, node, call);
  const inner = expandCalls(
    ` ${argument.replace(PARAMETER, 'calc($&)')}`,
    node,
    call.attribute,
    call,
  );
  return `calc(${(inner as string).slice(1)})`;
}

/** `input(id)`, for anything but a form control that a canvas can read by itself. */
export const reference = (id: string, node: SceneNode, call: Call): unknown =>
  evaluate(`input(${id})`, node, call);
