// What tags tell picking, and learn from it, without bringing it to a page that picks nothing.
export { DRAWS_IDS, drawsIds } from './draws-ids.js';
export { asPaint, isPaint, keepThroughRecoloring, recolor } from './recolor.js';
