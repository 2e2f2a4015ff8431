import { expect } from 'chai';
import { SECTION_LENGTH } from '../../../src/compile/long-lists.js';
import { seededRandom } from '../../../src/values/random.js';
import { divide, type Section } from './sections.js';

describe('dividing a list into sections', () => {
  it('makes few anew for each edit, and never lets them crumble', () => {
    const random = seededRandom(1);
    const items = Array.from({ length: 5000 }, () => ({}));
    let sections: Section<object>[] = divide(items, [], (items) => ({ items }));
    for (let edit = 0; edit < 2000; edit++) {
      const at = [0, items.length, Math.floor(random() * items.length)][edit % 3];
      if (random() < 0.5) items.splice(at, 0, {});
      else items.splice(at, Math.ceil(random() * 3));
      let made = 0;
      sections = divide(items, sections, (items) => ((made += items.length), { items }));
      const held = sections.flatMap((section) => section.items);
      expect(held.length === items.length && held.every((item, i) => item === items[i])).to.equal(
        true,
      );
      expect(made).to.be.at.most(3 * SECTION_LENGTH);
      expect(sections.length).to.be.at.most(1 + (2 * items.length) / SECTION_LENGTH);
    }
  });
});
