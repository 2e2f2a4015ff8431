import { expect } from 'chai';
import { nodeOf } from '../../../src/page/element-nodes.js';
import { seededRandom } from '../../../src/values/random.js';
import { named, recordGl } from '../../../test/support/gl-spy.js';
import { codes, mount } from '../../../test/support/scene.js';

const dot = (x: number, y: number, fill = 'red') =>
  `<sdf-shape fill="${fill}"><sdf-circle x="${x}" y="${y}" radius="5"></sdf-circle></sdf-shape>`;
const cell = (column: number, color = 'red') =>
  `<grid-cell column="${column}" color="${color}"></grid-cell>`;
const many = (count: number, make: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => make(i)).join('');

/** How often anything looks at an element's node, or at its place in the document, during `action`. */
function visitsTo(element: Element, action: () => void): number {
  let visits = 0;
  const spy = (object: object, key: string) => {
    let value = object[key];
    Object.defineProperty(object, key, {
      get: () => (visits++, value),
      set: (next) => (value = next),
    });
  };
  for (const key of ['nextSibling', 'nextElementSibling']) spy(element, key);
  for (const key of ['tag', 'parent']) spy(nodeOf(element)!, key);
  action();
  return visits;
}

describe('an edit among many children', () => {
  const BUFFER = '<vertex-buffer id="data"></vertex-buffer>';

  for (const parent of ['div', 'draw-group', 'model-transform']) {
    it(`leaves the others in a ${parent} alone when a method is called`, async () => {
      const canvas = await mount(
        `${BUFFER}<${parent} id="list">${many(200, (i) => dot(i, 0))}</${parent}>`,
      );
      const [buffer, list] = canvas.children;
      const edit = () => {
        list.insertAdjacentHTML('beforeend', `\n${dot(0, 0)}`);
        list.insertAdjacentHTML('afterbegin', dot(0, 0));
        buffer.push(1);
        list.lastElementChild.remove();
        buffer.push(2);
      };
      edit();
      expect(visitsTo(list.children[100], edit)).to.equal(0);
    });
  }

  it('leaves the other cells of a grid alone', async () => {
    const grid = (await mount(`<infinite-grid>${many(200, (i) => cell(i))}</infinite-grid>`))
      .firstChild;
    const visits = visitsTo(grid.children[100], () => {
      grid.insertAdjacentHTML('beforeend', cell(300, 'blue'));
      expect(grid.getCell(300, 0)).to.equal('#0000ff');
      grid.insertAdjacentHTML('beforeend', cell(7, 'lime'));
      expect(grid.getCell(7, 0)).to.equal('#00ff00');
      grid.children[3].column = -1;
      grid.firstChild.remove();
      expect([-1, 0, 3].map((column) => grid.getCell(column, 0))).to.deep.equal([
        '#ff0000',
        null,
        null,
      ]);
    });
    expect(visits).to.equal(0);
  });

  for (const [name, make] of Object.entries({
    shape: (i: number) => dot(i, 0),
    label: (i: number) => `<text-label x="${i}">a</text-label>`,
  })) {
    it(`uploads one record for a ${name} that is appended`, async () => {
      const canvas = await mount(many(300, make));
      const calls = await recordGl(() => {
        canvas.insertAdjacentHTML('beforeend', make(300));
        canvas.draw();
      });
      const texels = named(calls, 'texSubImage2D').map(({ args }) => args[4] * args[5]);
      expect(texels).to.deep.equal([name === 'shape' ? 6 : 3]);
    });
  }

  it('gives what a fresh load does', async () => {
    const random = seededRandom(3);
    const below = (limit: number) => Math.floor(random() * limit);
    const pick = <T>(list: ArrayLike<T>) => list[below(list.length)];
    const color = () => pick(['red', 'lime', 'blue', 'gold', 'teal']);
    const shape = () => dot(below(32), below(32), color());
    const anything = () =>
      pick([
        shape,
        shape,
        shape,
        () => `<text-label y="${below(32)}" fill="${color()}">${10 ** below(4)}</text-label>`,
        () => `<div>${shape()}${shape()}</div>`,
        () => `<span hidden>${shape()}</span>`,
        () => '<br>',
        () => '<sdf-shap></sdf-shap>',
      ])();
    const anyCell = () => cell(below(400), color());
    const SIZE = 'width="32" height="32"';
    const canvas = await mount(
      `<infinite-grid>${many(150, anyCell)}</infinite-grid>${many(150, anything)}<draw-group>${many(150, anything)}</draw-group>`,
      SIZE,
    );
    const grid = canvas.firstChild;
    const order = (root) => {
      const all = [root, ...root.querySelectorAll('*')];
      const walk = (node) => [all.indexOf(node.element), node.hidden, node.children.map(walk)];
      return JSON.stringify(walk(nodeOf(root)));
    };

    for (let round = 0; round < 25; round++) {
      for (let edit = 0; edit < 12; edit++) {
        const places = canvas.querySelectorAll('sdf-shape, text-label, div, br, span');
        const [one, other] = [pick<any>(places), pick<any>(places)];
        pick([
          () => one.insertAdjacentHTML(pick(['beforebegin', 'afterend']), anything()),
          () => canvas.insertAdjacentHTML('beforeend', anything()),
          () => one.remove(),
          () => one.contains(other) || other.after(one),
          () => one.matches('sdf-shape') && one.setAttribute('fill', color()),
          () => pick<any>(grid.children).insertAdjacentHTML('afterend', anyCell()),
          () => grid.insertAdjacentHTML('beforeend', anyCell()),
          () => pick<any>(grid.children).remove(),
          () => pick<any>(grid.children).setAttribute('column', below(400)),
          () => pick<any>(grid.children).toggleAttribute('hidden'),
        ])();
        if (below(2)) grid.getCell(0, 0);
      }
      const fresh = await mount(canvas.innerHTML, SIZE);
      const [{ data }, expected] = [await canvas.toImageData(), await fresh.toImageData()];
      expect(order(canvas)).to.equal(order(fresh));
      expect(grid.listCells()).to.deep.equal(fresh.firstChild.listCells());
      expect(codes(canvas)).to.deep.equal(codes(fresh));
      expect(data.every((byte, i) => Math.abs(byte - expected.data[i]) <= 2)).to.equal(true);
      fresh.remove();
    }
  });
});
