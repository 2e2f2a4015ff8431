import { expect } from 'chai';
import { guard, html, render, repeat } from '/frameworks.js';
import { createElement as h, createRoot, flushSync } from '/frameworks.js';
import { createApp, nextTick, ref } from '/frameworks.js';
import { allocations, named, recordGl } from './support/gl-spy.js';
import { BLUE, CLEAR, expectClean, GREEN, page, quad, RED, WHITE } from './support/scene.js';
import { FLAT_FRAGMENT as fragment, FLAT_VERTEX as vertex } from './support/scene.js';

/** Each bar reaches from the right edge to its `left`, and has a program and a buffer of its own. */
const bar = (id: string, left: number, tint: number[]) => ({
  id,
  corners: new Float32Array(quad(left)),
  tint: tint.map((channel) => channel / 255),
  source: `${fragment} // ${id}`,
  isShown: true,
});
const [red, green, blue] = [bar('r', -1, RED), bar('g', -0.5, GREEN), bar('b', 0, BLUE)];
type Bar = typeof red;

/** Each gives the function that renders a list of bars. */
const frameworks: Record<string, (holder, onFrame) => (bars: Bar[]) => unknown> = {
  Lit(holder, onFrame) {
    const item = ({ corners, tint, source, isShown }: Bar) => html`
      <shader-program ?hidden=${!isShown}>
        <vertex-shader>${vertex}</vertex-shader>
        <fragment-shader>${source}</fragment-shader>
        <vertex-buffer name="position" .data=${guard([corners], () => corners)}></vertex-buffer>
        <uniform-value name="tint" .value=${[...tint]}></uniform-value>
        <draw-arrays></draw-arrays>
      </shader-program>
    `;
    const scene = (bars: Bar[]) => html`
      <shader-canvas width="8" height="8" pixel-ratio="1" antialias="false" @frame=${onFrame}>
        ${repeat(bars, ({ id }) => id, item)}
      </shader-canvas>
    `;
    return (bars) => render(scene(bars), holder);
  },

  React(holder, onframe) {
    const root = createRoot(holder);
    const Item = ({ corners, tint, source, isShown }: Bar) =>
      h(
        'shader-program',
        { hidden: !isShown },
        h('vertex-shader', null, vertex),
        h('fragment-shader', { source }),
        h('vertex-buffer', { name: 'position', data: corners }),
        h('uniform-value', { name: 'tint', value: [...tint] }),
        h('draw-arrays'),
      );
    const canvas = { width: 8, height: 8, 'pixel-ratio': 1, antialias: false, onframe };
    const item = (each: Bar) => h(Item, { key: each.id, ...each });
    return (bars) => flushSync(() => root.render(h('shader-canvas', canvas, bars.map(item))));
  },

  Vue(holder, onFrame) {
    const bars = ref([]);
    const app = createApp({
      setup: () => ({ bars, vertex, onFrame }),
      template: `
        <shader-canvas :width="8" height="8" pixel-ratio="1" antialias="false" @frame="onFrame">
          <shader-program v-for="bar in bars" :key="bar.id" :hidden="!bar.isShown">
            <vertex-shader>{{ vertex }}</vertex-shader>
            <fragment-shader :source="bar.source" />
            <vertex-buffer name="position" :data="bar.corners" />
            <uniform-value name="tint" :value="bar.tint" />
            <draw-arrays />
          </shader-program>
        </shader-canvas>`,
    });
    app.config.compilerOptions.isCustomElement = (tag) => Boolean(customElements.get(tag));
    app.mount(holder);
    return (next) => {
      bars.value = next;
      return nextTick();
    };
  },
};

const WORK = /^(compileShader|linkProgram|buffer(Sub)?Data|create|delete)/;

for (const [name, start] of Object.entries(frameworks)) {
  describe(`a scene driven from ${name}`, () => {
    let canvas;
    let frames: number;
    let update: (bars: Bar[]) => unknown;

    /** Renders, checks the colours of the first three quarters, and returns the GL calls made. */
    async function expectBars(bars: Bar[], colors: number[][]) {
      const calls = await recordGl(async () => {
        await update(bars);
        await canvas.updateComplete;
      });
      for (const [i, color] of colors.entries()) await expectClean(canvas, color, i * 2 + 1, 4);
      return calls;
    }

    beforeEach(async () => {
      const holder = page('');
      frames = 0;
      update = start(holder, () => frames++);
      await update([red, green, blue]);
      canvas = holder.querySelector('shader-canvas');
      await canvas.updateComplete;
    });

    it('draws, tells its listener, and does nothing for an equal render', async () => {
      expect(await expectBars([red, green, blue], [RED, GREEN, BLUE])).to.deep.equal([]);
      expect(frames).to.be.above(0);
    });

    it('reorders a keyed list with no compile, upload or allocation', async () => {
      const elements = new Set(canvas.children);
      for (const [bars, colors] of [
        [
          [blue, green, red],
          [RED, RED, RED],
        ],
        [
          [red, blue, green],
          [RED, GREEN, GREEN],
        ],
        [
          [green, red, blue],
          [RED, RED, BLUE],
        ],
      ] as [Bar[], number[][]][]) {
        const calls = await expectBars(bars, colors);
        expect(named(calls, 'drawArrays')).to.have.length(3);
        expect(named(calls, WORK).map((call) => call.name)).to.deep.equal([]);
      }
      expect([...canvas.children].every((child) => elements.has(child))).to.equal(true);
    });

    it('patches a value, and uploads new data into the buffer that it has', async () => {
      const white = { ...green, tint: [1, 1, 1, 1] };
      expect(named(await expectBars([red, white, blue], [RED, WHITE, BLUE]), WORK)).to.be.empty;
      expect(canvas.stats.compiled).to.equal(0);
      const calls = await expectBars([red, { ...white, corners: red.corners }], [WHITE, WHITE]);
      expect(named(calls, 'bufferSubData')).to.have.length(1);
      expect(allocations(calls)).to.deep.equal([]);
    });

    it('adds, hides and removes items, and edits a shader', async () => {
      await expectBars([green], [CLEAR, GREEN, GREEN]);
      await expectBars([red, { ...green, isShown: false }, blue], [RED, RED, BLUE]);
      const source = 'uniform vec4 tint; out vec4 color; void main() { color = tint.gggg; }';
      await expectBars([red, { ...green, source }, blue], [RED, WHITE, BLUE]);
    });
  });
}
