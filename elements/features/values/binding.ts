import {
  type Attribute,
  boolean,
  type Call,
  readWithStyles,
  type SceneNode,
  type ValueType,
} from '../../../src/index.js';
import {
  Evaluation,
  type Expression,
  expressionOf,
  format,
  isTrue,
  isVector,
  Matrix,
  Members,
  numbersIn,
  type Value,
} from '../expressions/index.js';
import { Reader } from './dependencies.js';
import { NodeScope } from './node-scope.js';
import { NodeValues } from './node-values.js';

const run = <T>(reader: Reader, work: () => T): T => reader.run(work);
const markStale = (reader: Reader): void => void reader.markStale();

/** Runs a node's expressions, with the colours of its element. `reader` hears when they may differ. */
export function readFor<T>(node: SceneNode, reader: Reader, work: () => T): T {
  const values = NodeValues.of(node);
  values.underway++;
  try {
    return readWithStyles(node, run<T>, reader, markStale, work);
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
  return isVector(value) ? value : format(value);
}

/** One call of an expression, which has its attribute read again when its result may differ. */
export class Binding extends Reader {
  private readonly expression: Expression;
  private readonly evaluation: Evaluation;
  private readonly attribute: Attribute | undefined;
  private readonly isWhole: boolean;

  constructor(
    text: string,
    private readonly node: SceneNode,
    { attribute, isWhole }: Call,
  ) {
    super();
    this.expression = expressionOf(text);
    this.evaluation = new Evaluation(new NodeScope(node));
    this.attribute = attribute;
    this.isWhole = isWhole;
  }

  result(): unknown {
    // With no attribute, the caller follows what is read.
    if (!this.attribute) return this.evaluate();
    return readFor(this.node, this, this.evaluate);
  }

  private readonly evaluate = (): unknown => {
    const { attribute } = this;
    const value = this.expression.evaluate(this.evaluation.restart());
    return !this.isWhole ? format(value) : attribute ? forType(value, attribute.type) : value;
  };

  override markStale(): boolean {
    if (!super.markStale()) return false;
    this.node.reread(this.attribute!);
    if (this.node.tag.isRoot) this.applySoon();
    return true;
  }

  /** The canvas's size is the page's layout, which must follow while no frame comes. */
  private applySoon(): void {
    queueMicrotask(() => this.node.applyEdits());
  }
}
