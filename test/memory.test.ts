/** What `npm run soak` has found, in small. Values that keep being new must leave nothing behind. */
import { expect } from 'chai';
import { DRIVER } from '../src/page/element-nodes.js';
import {
  canvasMarkup,
  expectClean,
  flat,
  frames,
  page,
  mount,
  positions,
  RED,
  tinted,
} from './support/scene.js';
import { named, output, slider } from './support/values.js';

declare const gc: (() => void) | undefined;

async function afterManyEdits(canvas, edit: (word: string) => void) {
  for (let i = 0; i < 80; i++) {
    edit(`word${i}`);
    canvas.draw();
  }
  await canvas.updateComplete;
}

async function expectCollected(reference: WeakRef<object>) {
  // Reading a reference keeps its object until the task ends.
  for (let i = 0; i < 5; i++) await frames().then(() => gc!());
  expect(!reference.deref(), 'collected').to.equal(true);
}

describe('memory', () => {
  it('forgets the ids that a tag used to name', async () => {
    const canvas = await mount(
      flat(
        `${positions(undefined, 'id="a" hidden')}<vertex-buffer name="position" use="a"></vertex-buffer>${tinted('red')}`,
      ),
    );
    const [owner, user] = canvas.querySelectorAll('vertex-buffer');
    await afterManyEdits(canvas, (id) => (owner.id = user.use = id));
    expect(canvas[DRIVER].scene.ids.users.size).to.be.below(5);
    await expectClean(canvas, RED);
  });

  it('forgets the controls that a tag used to name, and waits for those that it still does', async () => {
    const canvas = await mount(flat(positions() + tinted('input(late)') + tinted('red')));
    const [, restless] = canvas.querySelectorAll('uniform-value');
    await afterManyEdits(canvas, (id) => (restless.value = `input(${id})`));
    expect(canvas[DRIVER].scene.page.links.size).to.be.below(30);
    restless.parentNode.remove();
    canvas.insertAdjacentHTML('afterend', '<input id="late" value="red">');
    await expectClean(canvas, RED);
  });

  it('forgets the fonts that no label has now', async () => {
    const canvas = await mount('<text-label y="8">a</text-label>');
    const before = await canvas.toImageData();
    const label = canvas.firstChild;
    await afterManyEdits(canvas, (family) => (label.font = `16px ${family}, sans-serif`));
    expect(canvas.shadowRoot.querySelectorAll('span').length).to.be.below(20);
    expect((await canvas.toImageData()).data).to.deep.equal(before.data);
  });

  it('lets a removed canvas go, though one that was beside it is kept', async function () {
    if (typeof gc !== 'function') this.skip();
    const scene = '<shader-module name="a-b"><template></template></shader-module><a-b></a-b>';
    const holder = page(canvasMarkup(scene).repeat(3));
    await Promise.all([...holder.children].map((canvas: any) => canvas.updateComplete));
    const [kept, removed] = [holder.firstChild!, new WeakRef(holder.lastChild!)];
    holder.replaceChildren();
    await expectCollected(removed);
    expect(kept.isConnected).to.equal(false);
  });

  const READER = '<clear-buffers color="calc(vec4(k, shared, 0, 1))"></clear-buffers>';
  for (const [what, markup] of Object.entries({
    'a canvas': canvasMarkup(READER),
    'a canvas with a named value': canvasMarkup(named('own', 'calc(k + shared + u_time)') + READER),
    'a canvas with a formula': canvasMarkup(
      `<vertex-buffer id="b" vertices="2" formula="k * shared"></vertex-buffer>${READER}`,
    ),
    'a named value': named('own', 'calc(k + shared)'),
    'a readout': output('calc(k + shared)'),
    'a readout that lacks a name': output('calc(k + missing)'),
  }))
    it(`lets ${what} go, though what it read is kept`, async function () {
      if (typeof gc !== 'function') this.skip();
      const holder = page(slider('k', 1) + named('shared', 'calc(k - 1)') + markup);
      await (holder.lastChild as any).updateComplete;
      await frames(2);
      const removed = new WeakRef(holder.lastChild!);
      holder.lastChild!.remove();
      await expectCollected(removed);
    });

  it('lets go of removed tags that read values, in a canvas that stays', async function () {
    if (typeof gc !== 'function') this.skip();
    const scene = named('own', 'calc(k)') + READER + READER.replace('k,', 'own,');
    const canvas = await mount(READER + scene, '', slider('k', 1) + named('shared', '0'));
    const removed = [...canvas.children].slice(1).map((tag) => (tag.remove(), new WeakRef(tag)));
    await expectClean(canvas, RED);
    for (const reference of removed) await expectCollected(reference);
  });

  it('lets go of a tag that was picked and then removed', async function () {
    if (typeof gc !== 'function') this.skip();
    const canvas = await mount(flat(positions() + tinted('red'), 'pickable'));
    const removed = new WeakRef(canvas.querySelector('draw-arrays'));
    await canvas.pick(4, 4).then((hit) => void expect(hit.element).to.equal(removed.deref()));
    canvas.replaceChildren();
    await canvas.updateComplete;
    await expectCollected(removed);
  });
});
