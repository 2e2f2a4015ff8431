import {
  ABSENT,
  checkBufferSize,
  type Derived,
  type LoadedNumbers,
  Mistake,
  plural,
  retold,
  type SceneNode,
  warning,
} from '../../../src/index.js';
import { components, Evaluation, Expression, MOST_TERMS, UNDEFINED } from '../expressions/index.js';
import { readFor } from './binding.js';
import { Reader } from './dependencies.js';
import { NodeScope } from './node-scope.js';
import { NodeValues } from './node-values.js';

/** The sums of a formula run once for each vertex, so together they may have more terms. */
const MOST_FORMULA_TERMS = 20 * MOST_TERMS;
/** Each is worked out on the main thread, at each change. */
const MOST_VERTICES = 1_000_000;

type FormulaNode = SceneNode<{ formula?: string; vertices?: number }>;

const readers = new WeakMap<
  Derived,
  { reader: Reader; release(): void; expression?: Expression }
>();

function fill(expression: Expression, node: FormulaNode, count: number): LoadedNumbers {
  const evaluation = new Evaluation(new NodeScope(node), MOST_FORMULA_TERMS);
  let numbers: Float64Array | undefined;
  let size = 0;
  let gaps = 0;
  let firstGap = '';
  for (let i = 0; i < count; i++) {
    evaluation.slots[0] = i;
    evaluation.slots[1] = count > 1 ? i / (count - 1) : 0;
    try {
      const vertex = components(expression.evaluate(evaluation));
      if (!numbers) {
        checkBufferSize(4 * count * (size = vertex.length));
        numbers = new Float64Array(count * size).fill(NaN);
      }
      if (vertex.length !== size)
        throw new Mistake(
          'bad-expression',
          `it gives ${plural(vertex.length, 'number')} for vertex ${i}, and ${size} before that.`,
        );
      numbers.set(vertex, i * size);
    } catch (thrown) {
      // The graph of 1 / x has a gap, and is no less a graph for it.
      if (!(thrown instanceof Mistake) || thrown.code !== UNDEFINED || thrown.culprit) throw thrown;
      if (!gaps++) firstGap = `At vertex ${i}, ${thrown.message}`;
    }
  }
  if (!gaps) return { numbers: numbers ?? [], vertexSize: size || undefined };
  if (!numbers) throw new Mistake(UNDEFINED, `it has no value at any vertex. ${firstGap}`);
  const message = `formula: it has no value at ${plural(gaps, 'vertex', 'vertices')}, which are NaN and leave a gap. ${firstGap}`;
  return { numbers, vertexSize: size, warning: warning(UNDEFINED, message) };
}

/** A buffer's numbers from its `formula`. They are worked out again when a value that it names changes. */
export function readFormula(node: FormulaNode, files: Derived): LoadedNumbers {
  const { formula, vertices } = node.values;
  if (vertices === undefined)
    throw new Mistake('missing-value', 'formula needs a number of vertices, as in vertices="200".');
  if (vertices > MOST_VERTICES)
    throw new Mistake(
      'limit',
      `a formula may fill ${MOST_VERTICES} vertices. For more, work them out in the vertex shader, from gl_VertexID.`,
    );
  if (!readers.has(files)) {
    const reader = new Reader(() => files.invalidate());
    readers.set(files, { reader, release: () => (reader.markStale(), reader.release()) });
  }
  const state = readers.get(files)!;
  NodeValues.of(node).onRelease(state.release);
  try {
    if (state.expression?.text !== formula) state.expression = new Expression(formula!, ['i', 'u']);
    return readFor(node, state.reader, () => fill(state.expression!, node, vertices));
  } catch (thrown) {
    if (thrown === ABSENT) return { numbers: [] };
    throw thrown instanceof Mistake && !thrown.culprit ? retold('formula: ', thrown) : thrown;
  }
}
