import type { NameForm } from './syntax.js';
import type { Value } from './values.js';

/** What the names of an expression mean. */
export interface Scope {
  read(name: string, form: NameForm): Value | undefined;
  /** The place in its list of the item that has this name. */
  indexOf(name: string): number | undefined;
  /** What a misspelt name may have been meant for: the few names nearby, and all the page's ids. */
  names(): Iterable<string>;
  ids(): readonly string[];
}
