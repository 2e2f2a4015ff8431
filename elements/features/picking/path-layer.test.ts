import { expect } from 'chai';
import { mount } from '../../../test/support/scene.js';

describe('picking in a path-layer', () => {
  it('passes through the paths that are not pickable, to paths and to what is below', async () => {
    const bar = (x: number, attributes = '') =>
      `<vector-path d="M${x} 0h10v40h-10z" ${attributes}></vector-path>`;
    const canvas = await mount(
      `<clear-buffers id="ground" color="white" pickable></clear-buffers>
      <path-layer>${bar(0, 'id="a" pickable')}${bar(5, 'id="cover"')}${bar(20, 'id="b" pickable')}${bar(25)}</path-layer>`,
      'width="40" height="40"',
    );
    const idAt = async (x: number) => (await canvas.pick(x, 20)).element.id;
    expect([await idAt(7), await idAt(12), await idAt(27)]).to.deep.equal(['a', 'ground', 'b']);
    canvas.querySelector('#cover').pickable = true;
    expect(await idAt(7)).to.equal('cover');
  });
});
