import { describe, it } from 'node:test';
import { fromRoot } from '../../scripts/lib/paths.js';
import { references } from '../pictures/references.js';
import { WEAK_PHONE } from '../weak-phone/profile.js';
import { EXAMPLE_PIXEL_RATIO, examples } from './example-list.js';
import { visitor } from './visitor.js';

/** Its first canvas is there to show the limit on uniforms, and its caption says so. */
const EXPECTED_ERRORS = { 'examples/circle-lesson': /more uniforms than this device takes/ };

/** These rightly differ by a fraction of a pixel, and so have references of their own. */
const DIFFERENT = [
  // Without the font's own box, labels are centred by the ink of its tallest letters.
  'examples/interface-panel',
  'examples/line-chart',
  'examples/scatter-plot',
  'examples/slides',
  // Sprites are drawn as quads, whose corners are rounded otherwise than a point's.
  'examples/million-rings',
  // Turned triangles pick the other texel where a pixel lies just between two.
  'examples/stroke-strategies',
];
const ownName = (name) => name.replace('examples/', 'weak-phone/');

describe('the examples, on a weak phone', () => {
  const reader = visitor({ pixelRatio: EXAMPLE_PIXEL_RATIO, prelude: WEAK_PHONE });
  const usual = references({ records: false, failures: fromRoot('.cache/pictures/weak-phone') });
  const own = references();

  for (const { name, path } of examples) {
    it(`${name} shows what it does without the limits`, { timeout: 180_000 }, async () => {
      await reader.open(path);
      const pictures = await reader.assertDrew({ mayFailWith: EXPECTED_ERRORS[name] });
      if (DIFFERENT.includes(name)) own.assertMatch(ownName(name), pictures);
      else usual.assertMatch(name, pictures);
    });
  }

  it('no picture is left of an example that is gone, or no longer differs', () => {
    const names = examples.map(({ name }) => name).filter((name) => DIFFERENT.includes(name));
    own.assertOnly('weak-phone', names.map(ownName));
  });
});
