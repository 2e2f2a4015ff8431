import { expect } from 'chai';
import { nodeOf } from '../../../src/page/element-nodes.js';
import { BLUE, expectClean, mount, RED } from '../../../test/support/scene.js';

const dot = (fill: string) =>
  `<sdf-shape x="4" y="4" fill="${fill}"><sdf-circle radius="9"></sdf-circle></sdf-shape>`;

/** Counts how often the layout reads the room of the items that are there now. */
function watchRooms(canvas): { reads: number } {
  const seen = { reads: 0 };
  for (const element of canvas.children) {
    const item: any = nodeOf(element).resource;
    let { room } = item;
    Object.defineProperty(item, 'room', {
      get: () => (seen.reads++, room),
      set: (next) => (room = next),
    });
  }
  return seen;
}

describe('the layout of quads', () => {
  for (const [name, markup] of Object.entries({
    shape: dot('red'),
    label: '<text-label y="8">a</text-label>',
  }))
    it(`visits no sibling when the last ${name} comes or goes`, async () => {
      const canvas = await mount(markup.repeat(100));
      const seen = watchRooms(canvas);
      canvas.insertAdjacentHTML('beforeend', markup);
      canvas.draw();
      canvas.lastChild.remove();
      canvas.draw();
      expect(seen.reads).to.equal(0);
    });

  it('writes a shape that was edited while it had another structure', async () => {
    const canvas = await mount(dot('lime') + dot('red'));
    const shape = canvas.lastChild;
    shape.shadow = 'black';
    await expectClean(canvas, RED);
    shape.fill = 'blue';
    canvas.draw();
    shape.shadow = null;
    await expectClean(canvas, BLUE);
  });
});
