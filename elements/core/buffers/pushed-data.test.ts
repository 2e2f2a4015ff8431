import { expect } from 'chai';
import { serve } from '../../../test/runner/commands.js';
import { draw, flat, mount } from '../../../test/support/scene.js';

async function buffer(attributes: string, text = '') {
  const markup = `<vertex-buffer name="position" ${attributes}>${text}</vertex-buffer>`;
  return (await mount(flat(markup + draw('', 'mode="points"')))).querySelector('vertex-buffer');
}
const contents = async (element) => [...(await element.read())];

describe('what a script wrote to a buffer', () => {
  for (const [name, value] of Object.entries({
    missing: '0',
    decimal: 'point',
    format: 'numbers',
    seed: '2',
    min: '1',
    vertices: '9',
    normalized: '',
    usage: 'dynamic',
  })) {
    it(`outlasts a change of ${name}`, async () => {
      for (const text of ['', '1 2']) {
        // With nothing else to give it numbers, vertices are new data.
        if (name === 'vertices' && !text) continue;
        const element = await buffer('', text);
        element.push(3, 4);
        element.setAttribute(name, value);
        expect(await contents(element)).to.deep.equal(text ? [1, 2, 3, 4] : [3, 4]);
      }
    });
  }

  it('lies over a table that is read anew, also after a bad reading', async () => {
    const element = await buffer('columns="x y" missing="0"', 'x,y,z\n1,,5\n3,4,6');
    element.write(2, 30);
    element.push(7, 8);
    element.missing = 9;
    expect(await contents(element)).to.deep.equal([1, 9, 30, 4, 7, 8]);
    element.columns = 'x nothing';
    await element.parentElement.parentElement.updateComplete;
    element.columns = 'z x';
    expect(await contents(element)).to.deep.equal([5, 1, 30, 3, 7, 8]);
  });

  it('outlasts a new child, and a source that its data goes before', async () => {
    const element = await buffer('', '1 2');
    element.push(3, 4);
    element.insertAdjacentHTML(
      'beforeend',
      '\n  <vertex-attribute name="position"></vertex-attribute>\n',
    );
    expect(await contents(element)).to.deep.equal([1, 2, 3, 4]);
    element.data = [5, 6];
    element.push(7, 8);
    element.src = '#nothing';
    element.firstChild.data = '9 9';
    expect(await contents(element)).to.deep.equal([5, 6, 7, 8]);
  });

  it('keeps the type of a typed array', async () => {
    const element = await buffer('');
    element.data = Uint8Array.of(1, 2);
    element.push(3, 4);
    element.missing = 0;
    element.normalized = true;
    expect(await element.read()).to.deep.equal(Uint8Array.of(1, 2, 3, 4));
  });

  it('follows a file that was still loading', async () => {
    const element = await buffer('', '0 0');
    element.src = await serve('1 2', { headers: { 'content-type': 'text/plain' } });
    element.push(3, 4);
    expect(await contents(element)).to.deep.equal([1, 2, 3, 4]);
  });

  it('goes with new data, new text or other generated numbers', async () => {
    const element = await buffer('vertices="1" size="2"');
    for (const [replace, expected] of [
      [() => (element.vertices = 2), [0, 0, 0, 0]],
      [() => (element.textContent = '1 2'), [1, 2]],
      [() => (element.textContent = '2 1'), [2, 1]],
      [() => (element.data = [5, 6]), [5, 6]],
      [() => (element.data = null), [2, 1]],
    ] as const) {
      element.push(8, 9);
      replace();
      expect(await contents(element)).to.deep.equal(expected);
    }
  });
});
