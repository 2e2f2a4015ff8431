import { expect } from 'chai';
import {
  BLACK,
  BLUE,
  codes,
  expectClean,
  expectDiagnostic,
  expectPixel,
  GREEN,
  mount,
  pass,
  RED,
  sleep,
} from '../../test/support/scene.js';
import { Clear } from '../render/commands/clear.js';
import { sharedValue } from '../render/draws/built-ins.js';
import { defineTag } from '../scene/define-tag.js';
import { color } from '../values/value-types.js';
import { setPartLoader } from './parts.js';
import { register } from './registry.js';

const fillTag = (name: string) =>
  defineTag({
    name,
    summary: 'Fills the target.',
    kind: 'command',
    attributes: { color: { type: color, doc: 'With what.' } },
    command: (node, env) => new Clear(node, env),
  });

describe('an extension that is registered after the canvas has drawn', () => {
  it('adds a tag, which keeps the properties that it was given', async () => {
    const canvas = await mount(
      '<clear-buffers color="red"></clear-buffers><late-fill></late-fill>',
    );
    await expectDiagnostic(canvas, 'unknown-tag');
    canvas.querySelector('late-fill').color = 'lime';
    register({ tags: [fillTag('late-fill')] });
    await expectClean(canvas, GREEN);
  });

  it('adds a value function, whose argument may hold brackets', async () => {
    const canvas = await mount(
      '<clear-buffers color="first(rgb(0 0 255) or red)"></clear-buffers>',
    );
    await expectDiagnostic(canvas, 'bad-value');
    register({ valueFunctions: { first: (argument) => argument.split(' or ')[0] } });
    await expectClean(canvas, BLUE);
  });

  it('adds a uniform', async () => {
    const canvas = await mount(pass('vec4(u_late, 0, 0, 1)', 'uniform float u_late;'));
    await expectPixel(canvas, BLACK);
    const fill = (out) => void (out[0] = 1);
    register({
      uniforms: { u_late: (shape, _, scene) => sharedValue(scene, 'late', shape, fill) },
    });
    await expectClean(canvas, RED);
  });

  it('adds a controller and a member to each canvas', async () => {
    const canvas = await mount('<clear-buffers></clear-buffers>');
    const diary = () => {
      const heard: string[] = [];
      return { heard, connected: () => heard.push('in'), disconnected: () => heard.push('out') };
    };
    register({
      controllers: { diary },
      canvasMembers: { heard: { doc: '', get: (host) => host.controller<any>('diary').heard } },
    });
    canvas.remove();
    expect(canvas.heard).to.deep.equal(['in', 'out']);
  });

  it('adds nothing if one of its names is taken, or one of its kinds is misspelt', () => {
    const tags = [fillTag('never-fill'), fillTag('draw-arrays')];
    expect(() => register({ tags })).to.throw('"draw-arrays" is registered already');
    expect(() => register({ tags: [tags[0]], uniform: {} } as any)).to.throw('not uniform');
    expect(customElements.get('never-fill')).to.equal(undefined);
  });
});

describe('a part that is fetched on demand', () => {
  it('holds the first frame, and is asked for along with the parts inside its tag', async () => {
    const asked: string[] = [];
    setPartLoader({
      keys: new Set(['tag:slow-group', 'tag:slow-fill']),
      async load(key) {
        asked.push(key);
        await sleep(50);
        expect(asked).to.have.length(2);
        const group = defineTag({ name: 'slow-group', summary: '', kind: 'scope', attributes: {} });
        register({ tags: [key === 'tag:slow-fill' ? fillTag('slow-fill') : group] });
      },
    });
    const heard: Event[] = [];
    const hear = (event) => heard.push(event);
    document.addEventListener('diagnostic', hear);
    const canvas = await mount('<slow-group><slow-fill color="lime"></slow-fill></slow-group>');
    document.removeEventListener('diagnostic', hear);
    expect(heard).to.be.empty;
    expect(canvas.stats.calls).to.be.above(0);
    await expectClean(canvas, GREEN);
  });

  it('is an error if it does not arrive, and the rest draws', async () => {
    setPartLoader({
      keys: new Set(['tag:lost-fill']),
      load: () => Promise.reject(new Error('could not load lost.js.')),
    });
    const canvas = await mount(
      '<clear-buffers color="red"></clear-buffers><lost-fill></lost-fill>',
    );
    expect(codes(canvas)).to.deep.equal(['load-failed']);
    await expectPixel(canvas, RED);
  });
});
