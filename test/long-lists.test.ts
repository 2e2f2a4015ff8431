import { expect } from 'chai';
import { nodeOf } from '../src/page/element-nodes.js';
import { seededRandom } from '../src/values/random.js';
import { SECTION_LENGTH } from '../src/compile/long-lists.js';
import { codes, mount } from './support/scene.js';

const many = (count: number, make: () => string) => Array.from({ length: count }, make).join('');
const program = (inside: string) => `<shader-program>
  <vertex-shader>in vec2 corner; uniform vec2 at; uniform mat4 u_model;
    void main() { gl_Position = u_model * vec4(corner * 0.2 + at, 0, 1); }</vertex-shader>
  <fragment-shader>uniform vec3 tint; out vec4 color; void main() { color = vec4(tint, 1); }</fragment-shader>
  <vertex-buffer name="corner" data="0 0 1 0 0 1"></vertex-buffer>
  <uniform-value name="tint" value="1 1 1"></uniform-value>${inside}</shader-program>`;
const draw = (at = '0 0') =>
  `<draw-arrays count="3"><uniform-value name="at" value="${at}"></uniform-value></draw-arrays>`;
const dot = (x = 0, y = 0, fill = 'red') =>
  `<sdf-shape fill="${fill}"><sdf-circle x="${x}" y="${y}" radius="2"></sdf-circle></sdf-shape>`;
const list = (inside: string) => `<draw-group id="list">${inside}</draw-group>`;
const offScreen = (inside: string) =>
  `<render-targets><color-target id="image"></color-target>${inside}</render-targets><draw-texture use="image"></draw-texture>`;

/** Adds an object to `seen` whenever one of these properties of it is read. */
function spyOn(object: any, keys: string[], seen: Set<object>): void {
  for (const key of keys) {
    let value = object[key];
    Object.defineProperty(object, key, {
      get: () => (seen.add(object), value),
      set: (next) => (value = next),
    });
  }
}

describe('a long list of siblings', () => {
  const COUNT = 8 * SECTION_LENGTH;
  const scenes: Record<string, [string, (inside: string) => string]> = {
    draws: [draw(), (inside) => program(list(inside))],
    transforms: [`<model-transform>${draw()}</model-transform>`, (inside) => program(list(inside))],
    'draws in a pass': [draw(), (inside) => offScreen(program(list(inside)))],
    shapes: [dot(), list],
  };
  for (const [name, [tag, around]] of Object.entries(scenes)) {
    it(`of ${name} is compiled, gathered and measured only near an edit`, async () => {
      const canvas = await mount(around(tag.repeat(COUNT)));
      const group = canvas.querySelector('#list');
      const middle = group.children[COUNT / 2];
      // The first edit is what divides the list.
      group.lastElementChild.remove();
      canvas.draw();

      const [nodes, ops] = [new Set<object>(), new Set<object>()];
      const find = (compiled) =>
        compiled.node.element === group ? [compiled] : (compiled.children ?? []).flatMap(find);
      const [compiled] = find((nodeOf(canvas)!.scene!.renderer as any).root);
      for (const { node } of compiled.children) spyOn(node, ['hidden'], nodes);
      for (const op of compiled.ops) spyOn(op, ['gather', 'measure', 'undeclared'], ops);

      for (const edit of [
        () => group.insertAdjacentHTML('beforeend', tag),
        () => group.insertAdjacentHTML('afterbegin', tag),
        () => middle.insertAdjacentHTML('beforebegin', tag),
        () => middle.nextSibling.remove(),
        () => (middle.hidden = true),
        () => (middle.hidden = false),
      ]) {
        nodes.clear();
        ops.clear();
        edit();
        canvas.draw();
        expect(nodes.size, `nodes for ${edit}`).to.be.at.most(2 * SECTION_LENGTH);
        expect(ops.size, `commands for ${edit}`).to.be.at.most(2 * SECTION_LENGTH);
      }
      expect(Math.min(nodes.size, ops.size), 'the spies work').to.be.above(0);
    });
  }

  const places: Record<string, (inside: string) => string> = {
    'on the canvas': (inside) => program(list(inside)),
    'in a pass': (inside) => offScreen(program(list(inside))),
    'that is replayed': (inside) =>
      program(
        `${list(inside)}<model-transform position="0.1 0.1"><draw-group use="list"></draw-group></model-transform>`,
      ),
  };
  for (const [name, around] of Object.entries(places)) {
    it(`${name} gives after any edits what a fresh load does`, async () => {
      const random = seededRandom(name.length);
      const below = (limit: number) => Math.floor(random() * limit);
      const pick = <T>(options: ArrayLike<T>) => options[below(options.length)];
      const anyDraw = () => draw(`${below(20) / 10 - 1} ${below(20) / 10 - 1}`);
      const anyDot = () => dot(below(48), below(48), pick(['red', 'lime', 'blue']));
      const tint = () =>
        `<uniform-value name="tint" value="${below(2)} ${below(2)} 1"></uniform-value>`;
      const anything = () =>
        pick([
          anyDraw,
          anyDot,
          tint,
          () => `<model-transform position="0.3 0">${anyDraw()}</model-transform>`,
          () =>
            `<draw-group><vertex-buffer name="corner" data="0 0 2 0 0 1"></vertex-buffer>${anyDraw()}</draw-group>`,
          () => '<draw-arrays count="many"></draw-arrays>',
          () =>
            '<draw-arrays><uniform-value name="tnit" value="1 0 0"></uniform-value></draw-arrays>',
          () => '<draw-texture use="late" width="9" height="9"></draw-texture>',
        ])();
      const SIZE = 'width="48" height="48"';
      const late =
        '<render-targets><color-target id="late"></color-target><clear-buffers color="teal"></clear-buffers></render-targets>';
      const canvas = await mount(
        around(many(400, anyDraw) + many(100, anything) + many(300, anyDot)) + late,
        SIZE,
      );
      const group = canvas.querySelector('#list');

      for (let round = 0; round < 8; round++) {
        for (let edit = 0; edit < 6; edit++) {
          const [one, other] = [pick<any>(group.children), pick<any>(group.children)];
          pick([
            () => one.insertAdjacentHTML('afterend', anything()),
            () => group.insertAdjacentHTML('beforeend', anything()),
            () => one.remove(),
            () => one.toggleAttribute('hidden'),
            () => one === other || other.after(one),
            () => one.querySelector('uniform-value')?.remove(),
            () => one.matches('draw-arrays') && one.setAttribute('count', pick(['0', '3'])),
          ])();
          if (below(4)) canvas.draw();
        }
        const { data } = await canvas.toImageData();
        const fresh = await mount(canvas.innerHTML, SIZE);
        const expected = await fresh.toImageData();
        expect(codes(canvas).sort()).to.deep.equal(codes(fresh).sort());
        expect(data.every((byte, i) => Math.abs(byte - expected.data[i]) <= 2)).to.equal(true);
        fresh.remove();
      }
    });
  }

  it('releases what a hidden draw alone kept, and nothing that others share', async () => {
    const own = `<draw-arrays><vertex-buffer name="corner" data="0 0 2 0 0 2"></vertex-buffer></draw-arrays>`;
    const canvas = await mount(program(list(draw().repeat(COUNT) + own + draw())));
    const group = canvas.querySelector('#list');
    const { draws } = nodeOf(canvas)!.scene!.renderer!.list.dependencies;
    const released: number[] = [];
    for (const index of [0, COUNT]) {
      const { geometry } = draws[index].setup;
      const release = geometry.release.bind(geometry);
      geometry.release = () => (released.push(index), release());
    }
    for (const index of [0, COUNT, COUNT + 1]) {
      group.children[index].hidden = true;
      canvas.draw();
    }
    expect(released).to.deep.equal([COUNT]);
    group.hidden = true;
    canvas.draw();
    expect(released).to.deep.equal([COUNT, 0]);
  });
});
