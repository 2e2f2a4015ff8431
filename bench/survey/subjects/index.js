/**
 * What the survey times, by name.
 *
 * @typedef {object} Subject
 * @property {string} tag What it is about; `tags` names any others that it covers.
 * @property {number} [least] The small size, 10 by default. The others are 10 and 100 times that.
 * @property {boolean} [isBulk] The size is that of one item, and not a number of items.
 * @property {Function} around Takes the items' markup, and gives a scene in which they are the
 *   children of `.holder`.
 * @property {Function} item Takes the edited attribute as markup, and an index or the size.
 * @property {string} attribute The one that is edited, on each `selector`, or by default each `tag`.
 * @property {Function} value Takes an index or the size, and the turn.
 * @property {string[]} [ways] Where not all apply.
 */
import { built } from './built.js';
import { bulks } from './bulk.js';
import { core } from './core.js';
import { methods } from './methods.js';

export const subjects = Object.fromEntries(
  Object.entries({ ...core, ...built, ...bulks, ...methods }).map(([name, subject]) => [
    name,
    { least: 10, ...subject },
  ]),
);
