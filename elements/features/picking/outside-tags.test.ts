import { expect } from 'chai';
import { register } from '../../../src/extensions/registry.js';
import { PROGRAM } from '../../../src/render/draws/draw-setup.js';
import { Draw } from '../../../src/render/draws/draw.js';
import { libraryProgram } from '../../../src/render/draws/library-program.js';
import { defineTag } from '../../../src/scene/define-tag.js';
import { boolean } from '../../../src/values/value-types.js';
import { expectClean, expectDiagnostic, mount, RED } from '../../../test/support/scene.js';

/** Two instances: the left half of the canvas, and the right. */
const VERTEX = `void main() {
  gl_Position = vec4(gl_InstanceID + gl_VertexID % 2 - 1, gl_VertexID / 2 * 2 - 1, 0, 1);
}`;
const FRAGMENT = 'out vec4 color; void main() { color = vec4(1, 0, 0, 1); }';

const halves = (name: string, facts = {}) =>
  defineTag({
    name,
    summary: 'Fills each half of the target.',
    kind: 'command',
    ...facts,
    attributes: {
      shiny: { type: boolean, doc: '', needs: { kind: 'services', name: 'polish' } },
    },
    command: (node, env, compiler) =>
      new Draw(node, env.set(PROGRAM, libraryProgram(node, FRAGMENT, VERTEX)), compiler, {
        range: { mode: 'triangle-strip', first: 0, count: 4, instances: 2 },
        instanced: true,
        identify: (instance) => ({ node, instance, details: { side: 'LR'[instance] } }),
      }),
  });

register({ tags: [halves('copy-icon'), halves('side-effect', { drawsTo: 'nothing' })] });

describe('a tag from outside the library', () => {
  it('is picked by its draw, whatever its name', async () => {
    const canvas = await mount('<copy-icon pickable></copy-icon>');
    await expectClean(canvas, RED);
    const element = canvas.firstElementChild;
    expect(await canvas.pick(1, 4)).to.deep.equal({ element, instance: 0, side: 'L' });
    expect(await canvas.pick(6, 4)).to.deep.equal({ element, instance: 1, side: 'R' });
  });

  it('is not run again if it says that it draws nothing', async () => {
    const canvas = await mount('<side-effect pickable></side-effect>');
    expect(await canvas.pick(1, 4)).to.equal(null);
  });

  it('warns of an attribute until what that needs is registered', async () => {
    const canvas = await mount('<copy-icon shiny></copy-icon>');
    await expectDiagnostic(canvas, 'unsupported', 'shiny needs');
    register({ services: [['polish', {}]] });
    await expectClean(canvas, RED);
  });
});
