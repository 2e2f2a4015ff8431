import { expect } from 'chai';
import { BLACK, CLEAR, expectClean, messages, mount } from '../../../test/support/scene.js';

const SQUARE = 'd="M-8-8H16V16H-8z"';

describe('opacity', () => {
  for (const [tag, name, inside = ''] of [
    [`vector-path ${SQUARE}`, 'opacity'],
    [`vector-path ${SQUARE}`, 'fill-opacity'],
    ['vector-path d="M0 4H8" stroke="black" stroke-width="8"', 'stroke-opacity'],
    ['sdf-shape x="4" y="4"', 'opacity', '<sdf-circle radius="20"></sdf-circle>'],
  ])
    it(`stops at 0 and 1, and takes percentages: ${name} of ${tag}`, async () => {
      const canvas = await mount(`<${tag} ${name}="1.2">${inside}</${tag.split(' ')[0]}>`);
      await expectClean(canvas, BLACK);
      canvas.firstChild.setAttribute(name, '-0.2');
      await expectClean(canvas, CLEAR);
      canvas.firstChild.setAttribute(name, '50%');
      await expectClean(canvas, [0, 0, 0, 128]);
    });

  it('stops before it is multiplied', async () => {
    const path = `<vector-path ${SQUARE} opacity="0.5"></vector-path>`;
    await expectClean(await mount(`<path-layer opacity="2">${path}</path-layer>`), [0, 0, 0, 128]);
  });

  it('is no error on a label', async () => {
    const canvas = await mount('<text-label y="8" opacity="1.2">H</text-label>');
    expect((await canvas.toImageData()).data.some(Boolean)).to.equal(true);
    expect(messages(canvas)).to.equal('');
  });
});

describe('an easing that overshoots', () => {
  for (const [attribute, values] of [
    ['opacity', '0; 1'],
    ['stroke-width', '4; 0'],
    ['stroke-dasharray', '4 4; 0 4'],
    ['curve-samples', '9; 0'],
  ])
    it(`stops at the end of the range of ${attribute}`, async () => {
      // Half-way through, this easing is at 2.
      const animation = `<animate-value attribute="${attribute}" values="${values}" duration="2000" delay="-1000" easing="cubic-bezier(0.5, 2.5, 0.5, 2.5)"></animate-value>`;
      const path = `<vector-path ${SQUARE} stroke="red">${animation}</vector-path>`;
      await expectClean(await mount(path), BLACK);
    });
});
