import { expect } from 'chai';
import { recordGl } from '../../../test/support/gl-spy.js';
import {
  BLUE,
  CLEAR,
  expectClean,
  expectDiagnostic,
  frames,
  GREEN,
  mount,
  pass,
  RED,
  tinted,
  until,
} from '../../../test/support/scene.js';
import { expectNear, moved, placed, square } from '../../../test/support/space.js';

const animate = (attributes: string) => `<animate-value ${attributes}></animate-value>`;
const colored = (inside: string, type = 'vec3') =>
  pass(
    type === 'vec3' ? 'vec4(tint, 1)' : 'vec4(tint.rgb, 1)',
    `uniform ${type} tint;`,
    `<uniform-value name="tint" value="lime">${inside}</uniform-value>`,
  );

describe('animate-value', () => {
  for (const [attributes, expected] of [
    ['values="0; 10; 30" duration="2s"', { 0: 0, 0.5: 5, 1.5: 20, 2: 30, 9: 30 }],
    ['values="0; 10;" duration="500ms" delay="1" repeat="2.5"', { 0: 0, 1.25: 5, 1.6: 2, 9: 5 }],
    ['values="0; 10" repeat delay="-0.25"', { 0: 2.5, 1000.25: 5 }],
    ['values="0; 10" easing="steps(2)"', { 0.4: 0, 0.6: 5, 1: 10 }],
    ['values="0; 10; 0" duration="2" easing="ease-in"', { 0.5: 3.1536, 1.5: 6.8464 }],
    ['values="0; 10" easing="linear(0, 0.8, 1)" round', { 0.26: 4 }],
  ] as const) {
    it(`depends on the time alone with ${attributes}`, async () => {
      const canvas = await mount(
        placed(square() + moved('', animate(`attribute="rotation" ${attributes}`) + tinted('red'))),
        'paused',
      );
      for (const [time, value] of Object.entries(expected).reverse()) {
        canvas.time = +time;
        await canvas.updateComplete;
        expectNear(canvas.querySelector('model-transform').rotation, [value], 0.002);
      }
    });
  }

  it('moves vectors from the first frame on, without compiling', async () => {
    const canvas = await mount(
      placed(
        square(0, 0, 1, 1) +
          moved('', animate('attribute="position" values="0 0; -2 -2"') + tinted('red')),
      ),
      'paused time="0.5"',
    );
    await expectClean(canvas, RED, 1, 6);
    canvas.step();
    expect(canvas.stats.compiled).to.equal(0);
    canvas.reset();
    await expectClean(canvas, CLEAR, 1, 6);
  });

  it('mixes colours, premultiplied, for three numbers or four', async () => {
    await expectClean(
      await mount(colored(animate('values="red; #00f"')), 'paused time="0.5"'),
      [128, 0, 128, 255],
    );
    await expectClean(
      await mount(colored(animate('values="red; transparent"'), 'vec4'), 'paused time="0.5"'),
      RED,
    );
  });

  it('shows words in turn, and rounds a count', async () => {
    const inside =
      animate('attribute="if" values="false; true"') + animate('attribute="count" values="0; 7"');
    const canvas = await mount(placed(square() + tinted('red', inside)), 'paused time="0.45"');
    await expectClean(canvas, CLEAR, 7, 6);
    canvas.time = 0.8;
    await expectClean(canvas, RED, 0, 1);
  });

  it("gives the author's latest value back when it is hidden or removed", async () => {
    const canvas = await mount(colored(animate('values="red"')), 'paused');
    const animation = canvas.querySelector('animate-value');
    animation.hidden = true;
    await expectClean(canvas, GREEN);
    animation.hidden = false;
    animation.parentElement.value = 'blue';
    await expectClean(canvas, RED);
    animation.remove();
    await expectClean(canvas, BLUE);
  });

  it('hands an attribute to the animation that began last', async () => {
    const canvas = await mount(
      colored(animate('values="red"') + animate('values="blue" delay="2"')),
      'paused',
    );
    await expectClean(canvas, RED);
    canvas.time = 3;
    await expectClean(canvas, BLUE);
    canvas.querySelector('[delay]').hidden = true;
    await expectClean(canvas, RED);
  });

  it('runs the clock, and then asks for no more frames', async () => {
    const canvas = await mount(colored(animate('values="red; blue" duration="50ms"')));
    await until(() => canvas.time >= 0.05);
    await frames(2);
    expect(await recordGl(() => frames(3))).to.deep.equal([]);
    await expectClean(canvas, BLUE);
  });

  for (const [attributes, code, word] of [
    ['', 'missing-value', 'values'],
    ['attribute="valeu" values="0"', 'bad-value', 'Did you mean "value"'],
    ['values="1 0 0; 1 0"', 'bad-value', '3 numbers in each'],
    ['values="red; bleu"', 'bad-value', '"bleu"'],
    ['values="red" easing="bouncy"', 'bad-value', 'CSS easing'],
    ['values="red" duration="0,5"', 'bad-value', 'with a point'],
  ]) {
    it(`explains <animate-value ${attributes}>`, async () => {
      await expectDiagnostic(await mount(colored(animate(attributes)), 'paused'), code, word);
    });
  }
});
