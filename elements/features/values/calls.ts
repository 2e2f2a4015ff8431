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
  isTrue,
  isVector,
  Matrix,
  Members,
  numbersIn,
  type Value,
} from '../expressions/index.js';
import { belongsToCss } from './css-calc.js';
import { Reader } from './dependencies.js';
import { NodeScope } from './node-scope.js';
import { type Calls, NodeValues } from './node-values.js';

/** Makes a function that runs a node's expressions, with the colours of its element. `reader` hears when they may differ. */
export function reading<T>(node: SceneNode, reader: Reader, work: () => T): () => T {
  const values = NodeValues.of(node);
  const run = () => reader.run(work);
  const restyled = () => reader.markStale();
  return () => {
    values.underway++;
    try {
      return readWithStyles(node, run, reader, restyled);
    } finally {
      values.underway--;
    }
  };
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
  return isVector(value) ? value : format(value);
}

/** Makes the function that gives the result of a call whose expression has this text. */
function prepare(text: string, node: SceneNode, call: Call, calls: Calls): () => unknown {
  const { attribute, isWhole, start } = call;
  const expression = expressionOf(text);
  const scope = new NodeScope(node);
  let result = (): unknown => {
    const value = expression.evaluate(new Evaluation(scope));
    return !isWhole ? format(value) : attribute ? forType(value, attribute.type) : value;
  };
  // With no attribute, the caller follows what is read.
  if (attribute) {
    const reader = new Reader(() => {
      node.reread(attribute);
      // The canvas's size is the page's layout, which must follow while no frame comes.
      if (node.tag.isRoot) queueMicrotask(() => node.applyEdits());
    });
    calls.readers.push(reader);
    result = reading(node, reader, result);
  }
  if (isWhole) calls.whole = result;
  else (calls.parts ??= new Map()).set(start + text, result);
  return result;
}

const callsAround = (node: SceneNode, { attribute, text }: Call): Calls =>
  NodeValues.of(node).callsIn(attribute, text);

const prepared = (text: string, { isWhole, start }: Call, { whole, parts }: Calls) =>
  isWhole ? whole : parts?.get(start + text);

/** Even in a `calc()` that is CSS's, a module's parameter is ours. */
const PARAMETER = /\battr\([^()]*\)/g;

export function calc(argument: string, node: SceneNode, call: Call): unknown {
  const calls = callsAround(node, call);
  const known = prepared(argument, call, calls);
  if (known) return known();
  if (!belongsToCss(argument, call)) return prepare(argument, node, call, calls)();
  const text = ` ${argument.replace(PARAMETER, 'calc($&)')}`;
  return `calc(${(expandCalls(text, node, call.attribute, call) as string).slice(1)})`;
}

/** `input(id)`, for anything but a form control that a canvas can read by itself. */
export function reference(id: string, node: SceneNode, call: Call): unknown {
  const text = `input(${id})`;
  const calls = callsAround(node, call);
  return (prepared(text, call, calls) ?? prepare(text, node, call, calls))();
}
