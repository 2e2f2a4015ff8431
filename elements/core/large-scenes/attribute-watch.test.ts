import { expect } from 'chai';
import {
  BLUE,
  codes,
  expectClean,
  flat,
  mount,
  positions,
  RED,
  tinted,
  until,
} from '../../../test/support/scene.js';

/** Sets an attribute a thousand times in each of some frames, and counts the last frame's records. */
function flood(canvas, element, name: string, value: string): number {
  const { takeRecords } = MutationObserver.prototype;
  let count = 0;
  MutationObserver.prototype.takeRecords = function () {
    const records = takeRecords.call(this);
    count += records.length;
    return records;
  };
  for (let frame = 0; frame < 4; frame++) {
    count = 0;
    for (let i = 0; i < 1000; i++) element.setAttribute(name, value);
    canvas.draw();
  }
  MutationObserver.prototype.takeRecords = takeRecords;
  return count;
}

describe('a flood of attribute edits', () => {
  it('makes no mutation records, and loses no edit or mistake', async () => {
    const canvas = await mount(flat(positions() + tinted('red') + tinted('lime')));
    const top = canvas.querySelectorAll('draw-arrays')[1];
    expect(flood(canvas, top.firstChild, 'value', 'blue')).to.equal(0);
    await expectClean(canvas, BLUE);
    top.hidden = true;
    await expectClean(canvas, RED);
    top.hidden = false;
    top.setAttribute('cuont', '3');
    await until(() => codes(canvas).includes('unknown-attribute'));
    top.removeAttribute('cuont');
    await expectClean(canvas, BLUE);
  });

  it("still reaches a module's tag", async () => {
    const canvas = await mount(
      '<flooded-fill paint="red"></flooded-fill>',
      '',
      '<shader-module name="flooded-fill"><template><clear-buffers color="attr(paint)"></clear-buffers></template></shader-module>',
    );
    flood(canvas, canvas.firstChild, 'paint', 'red');
    canvas.firstChild.setAttribute('paint', 'blue');
    await expectClean(canvas, BLUE);
  });
});
