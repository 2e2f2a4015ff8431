import { expect } from 'chai';
import fc from 'fast-check';
import { allocations, named, recordGl } from '../../../test/support/gl-spy.js';
import {
  BLUE,
  codes,
  draw,
  expectClean,
  expectDiagnostic,
  expectPixel,
  flat,
  FLAT_FRAGMENT,
  FLAT_VERTEX,
  frames,
  GREEN,
  messages,
  mount,
  positions,
  program,
  quad,
  RED,
  tinted,
  uniform,
  unmountAll,
} from '../../../test/support/scene.js';

const batch = (inside: string) => `<draw-batch>${inside}</draw-batch>`;
const SIZE = 'width="32" height="32"';

/** One scene twice: with its batches, and with plain groups in their place. */
const twins = (scene: string) =>
  Promise.all([mount(scene, SIZE), mount(scene.replaceAll('draw-batch', 'draw-group'), SIZE)]);

async function expectAlike([batched, plain], draws?: number) {
  const [found, expected] = [await batched.toImageData(), await plain.toImageData()];
  const wrong = expected.data.findIndex((byte, i) => Math.abs(byte - found.data[i]) > 1);
  expect(wrong, `first differing byte\n${messages(batched)}`).to.equal(-1);
  if (draws === undefined) return;
  batched.draw();
  expect(batched.stats.draws, messages(batched)).to.equal(draws);
}

async function expectMerged(scene: string) {
  const pair = await twins(scene);
  await expectAlike(pair, 1);
  expect(messages(pair[0])).to.equal('');
  expect((await pair[0].toImageData()).data.some(Boolean), 'something is drawn').to.equal(true);
  return pair;
}

const MOVED = `in vec2 position; uniform vec2 offset;
  void main() { gl_Position = vec4(position + offset, 0, 1); }`;
const moved = (inside: string) =>
  program(MOVED, FLAT_FRAGMENT, positions(quad(-1, -1, 0, 1)) + inside);
const halves = tinted('red') + tinted('lime', uniform('offset', '1 0'));

describe('draw-batch', () => {
  it('makes one plain draw of its children', async () => {
    const canvas = await mount(moved(batch(halves)));
    await expectClean(canvas, RED, 1, 4);
    await expectClean(canvas, GREEN, 6, 4);
    const calls = canvas.trace().filter(({ name }) => /^draw(Arr|Elem)/.test(name));
    expect(calls.map(({ name, element }) => [name, element.localName])).to.deep.equal([
      ['drawArrays', 'draw-batch'],
    ]);
  });

  const TYPES = {
    float: ['0.25', '0.75', 'v'],
    int: ['-3', '-2000000001', 'float(-v % 7) / 7.0'],
    uint: ['3', '4000000001', 'float(v % 7u) / 7.0'],
    bool: ['true', 'false', 'v ? 0.9 : 0.2'],
    vec3: ['red', '0.1 0.2 0.3', 'v.x * 0.5 + v.z'],
    ivec2: ['1 2', '3 -4', 'float(v.x + v.y) / 8.0 + 0.3'],
    uvec4: ['1 2 3 4', '4 3 2 1', 'float(v.w) / 5.0'],
    bvec3: ['1 0 1', '0 1 0', 'v.z ? 0.9 : 0.2'],
    mat2: ['0 0.2 0.4 0.6', '1 0.8 0.7 0.1', 'v[1][0]'],
    mat3x2: ['0 0.2 0.4 0.6 0.7 0.9', '1 0.8 0.7 0.1 0.3 0.2', 'v[2][0]'],
    mat4: [`${'0 '.repeat(14)} 0.3 0`, `${'0 '.repeat(14)} 0.8 0`, 'v[3][2]'],
    'float[3]': ['0.1 0.2 0.3', '0.9 0.8', 'v[0] * 0.5 + v[2]'],
    'vec4[6]': [`${'0.2 '.repeat(24)}`, `${'0.7 '.repeat(24)}`, 'v[5].w'],
    Light: [
      '{"tone":[0.1,0.2],"on":true}',
      '{"tone":[0.3,0.9],"on":false}',
      'v.on ? 0.1 : v.tone[1]',
    ],
  };
  for (const [type, [first, second, shade]] of Object.entries(TYPES)) {
    it(`carries a ${type} to both stages`, async () => {
      const head = `struct Light { float tone[2]; bool on; }; uniform ${type} v;`;
      await expectMerged(
        program(
          `${head} in vec2 position; uniform vec2 offset; out float shade;
          void main() { shade = ${shade}; gl_Position = vec4(position + offset, 0, 1); }`,
          `${head} in float shade; out vec4 color; void main() { color = vec4(shade, ${shade}, 0, 1); }`,
          positions(quad(-1, -1, 0, 1)) +
            batch(
              draw(uniform('v', first)) + draw(uniform('v', second) + uniform('offset', '1 0')),
            ),
        ),
      );
    });
  }

  it('splits a declaration of several uniforms, and keeps shared ones as uniforms', async () => {
    const [canvas] = await expectMerged(
      program(
        `in vec2 position; uniform highp vec2 scale, offset, bias[2];
        void main() { gl_Position = vec4(position * scale + offset + bias[1], 0, 1); }`,
        FLAT_FRAGMENT,
        positions(quad(-1, -1, 0, 1)) + uniform('scale', '1 0.5') + batch(halves),
      ),
    );
    canvas.querySelector('[name=scale]').value = [1, 1];
    const calls = await recordGl(() => canvas.draw());
    expect(named(calls, /^(uniform|texSub)/).map(({ name }) => name)).to.deep.equal(['uniform2f']);
  });

  it('takes GLSL 1.00, with globals that start from uniforms', async () => {
    await expectMerged(
      program(
        'attribute vec2 position; uniform vec2 offset; vec2 shift = offset; void main() { gl_Position = vec4(position + shift, 0, 1); }',
        'precision mediump float; uniform vec4 tint; void main() { gl_FragColor = tint; }',
        positions(quad(-1, -1, 0, 1)) + batch(halves),
      ),
    );
  });

  it('keeps gl_VertexID, with no buffer at all', async () => {
    await expectMerged(
      program(
        `void main() { int i = gl_VertexID; gl_Position = vec4(i / 2 - 1, i % 2 * 2 - 1, 0, 1); }`,
        FLAT_FRAGMENT,
        batch(
          tinted('red', '', 'mode="triangle-strip" count="4"') +
            tinted('blue', '', 'mode="triangle-strip" first="2" count="3"'),
        ),
      ),
    );
  });

  it('reads interleaved, normalized and constant inputs, and textures', async () => {
    await expectMerged(
      program(
        `in vec2 position; in float shade; in float gain; uniform vec2 offset; out float v;
        void main() { v = shade * gain; gl_Position = vec4(position + offset, 0, 1); }`,
        `uniform vec4 tint; uniform sampler2D picture; in float v; out vec4 color;
        void main() { color = vec4(tint.rgb * v + texture(picture, vec2(0)).rgb, 1); }`,
        `<vertex-buffer type="byte" normalized data="9 -127 -127 0  60 0 -127 0  127 0 127 0" stride="4">
          <vertex-attribute name="shade"></vertex-attribute><vertex-attribute name="position"></vertex-attribute>
        </vertex-buffer><vertex-buffer name="gain" constant="0.8"></vertex-buffer>
        <texture-2d name="picture" width="1" height="1" data="0 0 99 255"></texture-2d>` +
          batch(halves),
      ),
    );
  });

  it('uploads only what changed, allocates nothing, and then rests', async () => {
    const canvas = await mount(moved(batch(tinted('red', uniform('offset', '0 0')).repeat(3000))));
    const tints = canvas.querySelectorAll('[name=tint]');
    tints[5].value = [0, 1, 0, 1];
    tints[2999].setAttribute('value', 'blue');
    const calls = await recordGl(() => canvas.draw());
    expect(canvas.stats).to.include({ draws: 1, bytesUploaded: 32 });
    expect(allocations(calls)).to.deep.equal([]);
    await expectClean(canvas, BLUE, 1, 4);
    canvas.draw();
    expect(canvas.stats.bytesUploaded).to.equal(0);
    expect(await recordGl(() => frames(3))).to.deep.equal([]);
  });

  it('keeps its GL objects when a draw comes or goes', async () => {
    const canvas = await mount(moved(batch(halves + halves)));
    const calls = await recordGl(() => {
      canvas.querySelector('draw-arrays').remove();
      canvas.draw();
    });
    expect(allocations(calls)).to.deep.equal([]);
    await expectClean(canvas, GREEN, 6, 4);
  });

  for (const [inside, reason] of [
    ['<blend-func></blend-func>', 'blending'],
    [positions(quad(0, -1, 1, 1)), 'buffers'],
  ]) {
    it(`merges neighbours only, and says that they differ in ${reason}`, async () => {
      const pair = await twins(
        moved(batch(halves + tinted('#00f8', inside) + tinted('#ff08').repeat(2))),
      );
      await expectAlike(pair, 3);
      const { element, severity } = await expectDiagnostic(pair[0], 'not-batched', reason);
      expect(element).to.equal(pair[0].querySelectorAll('draw-arrays')[2]);
      expect(severity).to.equal('warning');
    });
  }

  it('is split by a command that is no plain draw', async () => {
    const pair = await twins(
      moved(batch(`${halves}<clear-buffers depth="1"></clear-buffers>${halves}`)),
    );
    await expectAlike(pair, 2);
    await expectDiagnostic(pair[0], 'not-batched', '<clear-buffers>', 'not a plain draw');
  });

  it('draws one by one if the shaders cannot be rewritten', async () => {
    const pair = await twins(
      program(
        FLAT_VERTEX,
        `struct Paint { sampler2D picture; vec4 tint; }; uniform Paint paint; out vec4 color;
        void main() { color = paint.tint; }`,
        positions() +
          batch(draw(uniform('paint.tint', 'red')) + draw(uniform('paint.tint', 'blue'))),
      ),
    );
    await expectAlike(pair, 2);
    expect(messages(pair[0])).to.contain('one by one');
  });

  it('draws one by one from a buffer that the GPU writes', async () => {
    const pair = await twins(
      `<vertex-buffer id="from">${quad().join(' ')}</vertex-buffer><copy-buffer from="from" to="to"></copy-buffer>` +
        flat(positions(quad(0, 0, 0, 0), 'id="to"') + batch(tinted('red') + tinted('blue'))),
    );
    await expectAlike(pair, 2);
    await expectDiagnostic(pair[0], 'not-batched', 'the GPU writes');
  });

  it('refuses to copy more vertices than its limit', async () => {
    const canvas = await mount(
      program(
        'void main() { gl_Position = vec4(2, 2, 2, 1); }',
        FLAT_FRAGMENT,
        batch(tinted('red', '', 'count="4194306"') + tinted('red', '', 'count="3"')),
      ),
    );
    await expectDiagnostic(canvas, 'not-batched', '4194304 vertices');
  });

  it('leaves out a draw with a mistake, and no other', async () => {
    const canvas = await mount(
      moved(
        batch(
          draw(uniform('tnit', 'blue')) + halves + tinted('blue', '', 'count="9"') + tinted('1 2'),
        ),
      ),
    );
    expect(codes(canvas)).to.have.members(['unknown-name', 'out-of-range', 'bad-value']);
    await expectPixel(canvas, RED, 1, 4);
    expect(canvas.stats.draws).to.equal(1);
    canvas.querySelector('[count]').count = 6;
    await expectPixel(canvas, BLUE, 1, 4);
    expect(codes(canvas)).to.have.members(['unknown-name', 'bad-value']);
  });

  it('runs its target again when a value or a vertex changes, and only then', async () => {
    const canvas = await mount(
      `<render-targets><color-target id="t"></color-target>${moved(batch(halves))}</render-targets><draw-texture use="t"></draw-texture>`,
    );
    canvas.draw();
    expect(canvas.stats.draws).to.equal(1);
    canvas.querySelector('[name=tint]').value = 'blue';
    await expectClean(canvas, BLUE, 1, 4);
    canvas.querySelector('vertex-buffer').data = quad(-2, -1, 0, 1);
    await expectClean(canvas, GREEN, 1, 4);
  });

  it('nests, replays, and comes back after its GL objects were given up', async () => {
    const pair = await twins(
      moved(
        `<draw-group id="g">${batch(batch(halves) + tinted('#00f8', uniform('offset', '0.5 1')))}</draw-group>
        <draw-group use="g">${positions(quad(-1, -1, -0.5, 0))}<blend-func></blend-func></draw-group>`,
      ),
    );
    await expectAlike(pair, 2);
    for (const canvas of pair) canvas.setAttribute('stencil', 'false');
    await expectAlike(pair, 2);
  });

  it('follows transforms and a camera', async () => {
    const placed = (attributes: string, color: string) =>
      `<model-transform ${attributes}>${tinted(color)}</model-transform>`;
    const pair = await expectMerged(
      program(
        `in vec2 position; uniform mat4 u_modelViewProjection;
        void main() { gl_Position = u_modelViewProjection * vec4(position, 0, 1); }`,
        FLAT_FRAGMENT,
        `<camera-2d zoom="4"></camera-2d>${positions()}` +
          batch(placed('position="-2 0"', 'red') + placed('position="2 1" rotation="30"', 'blue')),
      ),
    );
    for (const canvas of pair) canvas.querySelector('model-transform').scale = 2;
    pair[0].draw();
    expect(pair[0].stats.bytesUploaded).to.be.within(1, 64);
    await expectAlike(pair, 1);
    for (const canvas of pair) canvas.querySelector('camera-2d').center = [1, 1];
    await expectAlike(pair, 1);
  });

  it('shares uniform blocks, and is split by one that holds a transform', async () => {
    const scene = (member: string) =>
      program(
        `in vec2 position; uniform Shared { mat4 ${member}; float size; };
        void main() { gl_Position = ${member} * vec4(position * size, 0, 1) + vec4(0, 0, 0, 1); }`,
        FLAT_FRAGMENT,
        `${positions()}<uniform-buffer name="Shared">${uniform('size', 1)}</uniform-buffer>` +
          batch(
            `${tinted('red')}<model-transform position="1 0">${tinted('blue')}</model-transform>`,
          ),
      );
    await expectAlike(await twins(scene('unset')), 1);
    const pair = await twins(scene('u_model'));
    await expectAlike(pair, 2);
    await expectDiagnostic(pair[0], 'not-batched', 'uniform blocks');
  });

  it('lets picking find the element of each object, in one draw', async () => {
    const canvas = await mount(
      moved(
        `<draw-group id="shape" hidden>${tinted('red')}</draw-group>
        <draw-batch pickable><draw-group id="left" use="shape"></draw-group>
        <draw-group id="right" use="shape">${uniform('offset', '1 0')}</draw-group>
        ${tinted('blue', uniform('offset', '1 1'), 'id="top"')}</draw-batch>`,
      ),
    );
    const idAt = async (x, y) => (await canvas.pick(x, y))?.element.id;
    const calls = await recordGl(async () =>
      expect([await idAt(1, 4), await idAt(6, 6), await idAt(6, 1)]).to.deep.equal([
        'left',
        'right',
        'top',
      ]),
    );
    expect(named(calls, 'drawArrays')).to.have.length(1);
    await expectClean(canvas, BLUE, 6, 1);
  });

  it('follows edits of the shaders', async () => {
    const pair = await expectMerged(moved(batch(halves)));
    for (const canvas of pair)
      canvas.querySelector('fragment-shader').source = FLAT_FRAGMENT.replace(
        '= tint',
        '= tint.bgra',
      );
    await expectAlike(pair, 1);
    await expectClean(pair[0], BLUE, 1, 4);
    pair[0].querySelector('fragment-shader').source = 'void main() { oops; }';
    await expectDiagnostic(pair[0], 'glsl-compile');
    await expectAlike(pair, 1);
  });

  it('gives the pixels of separate draws, for any objects and edits', async function () {
    this.timeout(60_000);
    // Off the pixel grid, so that no edge passes through a pixel's centre.
    const place = fc.integer({ min: -20, max: 20 }).map((n) => n / 21);
    const numbers = (count: number) => fc.array(place, { minLength: count, maxLength: count });
    const tint = numbers(4).map((parts) => parts.map((part) => Math.abs(part) * 0.8 + 0.2));
    const mode = fc.constantFrom(
      ...'triangles triangle-strip triangle-fan lines line-strip line-loop points'.split(' '),
    );
    const object = fc
      .tuple(mode, fc.nat(4), fc.nat(8), tint, fc.option(numbers(2)))
      .map(
        ([mode, first, count, color, offset]) =>
          `<TAG mode="${mode}" first="${first}" count="${count}">${uniform('tint', color.join(' '))}${offset ? uniform('offset', offset.join(' ')) : ''}</TAG>`,
      );
    const indices = fc.array(fc.integer({ min: 0, max: 11 }), { minLength: 12, maxLength: 12 });
    const edit = fc.oneof(
      tint.map((value) => (draw) => (draw.firstChild.value = value)),
      mode.map((value) => (draw) => (draw.mode = value)),
      fc.nat(8).map((value) => (draw) => (draw.count = value)),
      fc.constant((draw) => (draw.hidden = !draw.hidden)),
      fc.constant((draw) => draw.parentNode.append(draw)),
      fc.constant((draw) => draw.after(draw.cloneNode(true))),
      numbers(4).map(
        (values) => (_, canvas) => canvas.querySelector('[name=position]').write(6, values),
      ),
      indices.map((values) => (_, canvas) => (canvas.querySelector('index-buffer').data = values)),
    );
    const property = fc.asyncProperty(
      fc.constantFrom('draw-arrays', 'draw-elements'),
      numbers(24),
      indices,
      fc.array(object, { minLength: 2, maxLength: 10 }),
      fc.array(fc.tuple(fc.nat(), edit), { maxLength: 4 }),
      async (tag, vertices, order, objects, edits) => {
        const pair = await twins(
          program(
            `in vec2 position; uniform vec2 offset; flat out float id;
            void main() { id = float(gl_VertexID) / 12.0; gl_PointSize = 2.0; gl_Position = vec4((position + offset) * 0.49, 0, 1); }`,
            `uniform vec4 tint; flat in float id; out vec4 color;
            void main() { color = vec4(tint.r, id, gl_FrontFacing ? tint.b : 0.0, tint.a); }`,
            `${positions(vertices)}<index-buffer>${order.join(' ')}</index-buffer><blend-func></blend-func>` +
              batch(objects.join('').replaceAll('TAG', tag)),
          ),
        );
        await expectAlike(pair);
        for (const [which, apply] of edits) {
          for (const canvas of pair) {
            const draws = canvas.querySelectorAll(tag);
            apply(draws[which % draws.length], canvas);
          }
          await expectAlike(pair);
        }
        expect(messages(pair[0])).to.equal(messages(pair[1]));
        await unmountAll();
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 25, endOnFailure: true });
  });

  it('restarts strips where the indices say', async () => {
    const strip = (offset: string) =>
      `<draw-elements mode="triangle-strip">${uniform('offset', offset)}</draw-elements>`;
    await expectMerged(
      moved(
        `<index-buffer>0 1 2 -1 3 5 4</index-buffer>${uniform('tint', 'red')}` +
          batch(strip('0 0.5') + strip('1 0')),
      ),
    );
  });
});
