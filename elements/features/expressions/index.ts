// The language of `calc()`. It has no tags, and knows nothing of the page.

export { Evaluation, Expression, expressionOf, MOST_TERMS } from './expression.js';
export { format } from './format.js';
export type { Scope } from './scope.js';
export { fromScript, toScript } from './script-values.js';
export type { NameForm } from './syntax.js';
export {
  components,
  isList,
  isTrue,
  isVector,
  Matrix,
  Members,
  numbersIn,
  sameValue,
  typeName,
  UNDEFINED,
  type Value,
} from './values.js';
