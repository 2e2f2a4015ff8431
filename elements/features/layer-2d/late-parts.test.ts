import { expect } from 'chai';
import { setPartLoader } from '../../../src/extensions/parts.js';
import { registry } from '../../../src/extensions/registry.js';
import {
  CLEAR,
  expectClean,
  expectDiagnostic,
  mount,
  RED,
  sleep,
  tinted,
} from '../../../test/support/scene.js';
import { placed, square } from '../../../test/support/space.js';

/** Takes entries out of the registry, and has each come back a while after it is asked for. */
function withhold(kind: 'services' | 'uniforms', ...names: string[]): string[] {
  const point = registry[kind] as any;
  const entries = names.map((name) => [name, point.get(name)]);
  const asked: string[] = [];
  for (const name of names) point.delete(name);
  setPartLoader({
    keys: new Set(names.map((name) => point.keyOf(name))),
    async load(key) {
      asked.push(key);
      await sleep(50);
      for (const [name, entry] of entries) point.set(name, entry);
    },
  });
  return asked;
}

describe('a 2D feature whose code arrives late', () => {
  it('asks for large sprites only once one is large, and holds the frame for them', async () => {
    const asked = withhold('services', 'large-sprites');
    const gl = new OffscreenCanvas(1, 1).getContext('webgl2')!;
    const side = gl.getParameter(gl.ALIASED_POINT_SIZE_RANGE)[1] + 64;
    const canvas = await mount(
      '<point-sprites color="red" pickable><vertex-buffer name="position">4 4</vertex-buffer></point-sprites>',
      `width="${side}"`,
    );
    await expectClean(canvas, CLEAR, side - 8, 4);
    expect((await canvas.pick(4, 4)).element).to.equal(canvas.firstChild);
    expect(asked).to.be.empty;
    canvas.firstChild.radius = side;
    await expectClean(canvas, RED, side - 8, 4);
    expect(asked).to.have.length(1);
  });

  it('waits for the matrices that a shader reads under a camera', async () => {
    withhold(
      'uniforms',
      ...[...registry.uniforms.keys()].filter((name) => /^u_(model|view|proj)/.test(name)),
    );
    const scene = placed(square(100, 0, 108, 8) + tinted('red'));
    await expectClean(await mount(`<camera-2d center="104 4"></camera-2d>${scene}`), RED);
  });

  it('draws under a camera whose controls are missing, and says so', async () => {
    const controls = registry.services.get('camera-controls');
    registry.services.delete('camera-controls');
    const canvas = await mount(
      '<camera-2d controls></camera-2d><vector-path d="M-8-8H8V8H-8z" fill="red"></vector-path>',
    );
    registry.services.set('camera-controls', controls);
    await expectDiagnostic(canvas, 'unsupported', 'controls need');
    expect([...(await canvas.toImageData()).data.slice(0, 4)]).to.deep.equal(RED);
  });
});
