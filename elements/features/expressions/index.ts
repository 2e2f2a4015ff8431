// The language of `calc()`. It has no tags, and knows nothing of the page.

export { Evaluation, Expression, expressionOf, MOST_TERMS, type Scope } from './expression.js';
export { UNDEFINED } from './operators.js';
export type { NameForm } from './syntax.js';
export {
  components,
  format,
  fromScript,
  isList,
  isTrue,
  Matrix,
  Members,
  numbersIn,
  sameValue,
  toScript,
  typeName,
  type Value,
} from './values.js';
