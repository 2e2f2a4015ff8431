import assert from 'node:assert/strict';
import { test } from 'node:test';
import { judge } from './verdict.js';

/** The verdict on 40 checkpoints of this many DOM nodes. */
const isGrowing = (nodesAt) =>
  judge(Array.from({ length: 40 }, (_, at) => ({ nodes: nodesAt(at) }))).some(
    (verdict) => verdict.isGrowing,
  );

test('the soak calls steady growth growing, and a warm-up or a bounded cache flat', () => {
  assert.equal(
    isGrowing((at) => 500 + 10 * at),
    true,
  );
  assert.equal(
    isGrowing((at) => 500 + 10 * at + (at % 2) * 10),
    true,
  );
  assert.equal(
    isGrowing((at) => 100 * Math.min(at, 12)),
    false,
  );
  assert.equal(
    isGrowing((at) => 100 * (at % 7)),
    false,
  );
});
