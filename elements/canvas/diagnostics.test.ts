import { expect } from 'chai';
import {
  BLUE,
  canvasMarkup,
  codes,
  draw,
  expectClean,
  expectDiagnostic,
  expectPixel,
  flat,
  logged,
  mount,
  page,
  pass,
  positions,
  quad,
  RED,
  tinted,
  uniform,
  WHITE,
} from '../../test/support/scene.js';

const overlayOf = (canvas) => canvas.shadowRoot.querySelector('.errors');
const SCENE = flat(positions() + tinted('blue') + tinted('red', '', 'mode="triangel"'));

describe('diagnostics', () => {
  it('go to the overlay, the console, the list and an event, once each, until mended', async () => {
    const holder = page(canvasMarkup(SCENE));
    const events: any[] = [];
    holder.addEventListener('diagnostic', (event) => events.push(event));
    const canvas: any = holder.firstElementChild;
    const entry = await expectDiagnostic(
      canvas,
      'bad-value',
      '<draw-arrays>',
      'Did you mean "triangles"?',
    );
    canvas.insertAdjacentHTML('afterbegin', '<clear-buffers></clear-buffers>');
    await expectPixel(canvas, BLUE);
    const culprit = canvas.querySelector('[mode]');
    expect(entry).to.include({ severity: 'error', element: culprit });
    expect(events.map(({ detail, target }) => [detail, target])).to.deep.equal([[entry, culprit]]);
    expect(logged).to.have.length(1);
    expect(overlayOf(canvas).textContent).to.contain(entry.message);
    culprit.mode = 'triangles';
    await expectClean(canvas, RED);
    expect(overlayOf(canvas)).to.equal(null);
  });

  it('hide just the overlay when quiet', async () => {
    const canvas = await mount(SCENE, 'errors="quiet"');
    expect([overlayOf(canvas), logged.length, codes(canvas)]).to.deep.equal([
      null,
      1,
      ['bad-value'],
    ]);
  });

  it('show markup in a name, a value or a shader as text', async () => {
    const canvas = await mount(
      pass('vec4(1)', '<img src=x>') +
        flat(positions() + draw(uniform('<b>x</b>', 1)) + tinted('<img src=x>')),
    );
    expect(codes(canvas)).to.have.length(3);
    expect(overlayOf(canvas).querySelector(':not(p)')).to.equal(null);
    expect(overlayOf(canvas).textContent).to.contain('<img src=x>').and.contain('<b>x</b>');
  });

  it('notice a misspelt attribute that is added, and removed, later', async () => {
    const canvas = await mount(flat(positions() + tinted('red')));
    canvas.querySelector('draw-arrays').setAttribute('cuont', '3');
    await expectDiagnostic(canvas, 'unknown-attribute', 'Did you mean "count"?');
    canvas.querySelector('draw-arrays').removeAttribute('cuont');
    await expectClean(canvas, RED);
  });

  it("leave the page's and frameworks' attributes alone", async () => {
    await expectClean(
      await mount(
        flat(
          positions() +
            tinted(
              'red',
              '',
              'class="a" title="b" data-x _ngcontent-c1 aria-hidden="true" style=""',
            ),
        ),
      ),
      RED,
    );
  });

  it('name a misspelt tag', async () => {
    const canvas = await mount(
      flat(`<vertex-bufer name="position">${quad()}</vertex-bufer>${tinted('red')}`),
    );
    expect(canvas.diagnostics[0].code).to.equal('unknown-tag');
    expect(canvas.diagnostics[0].message)
      .to.contain('<vertex-bufer>')
      .and.contain('Did you mean <vertex-buffer>?');
  });

  for (const [tag, scene] of [
    ['vertex-buffer', flat(`<vertex-buffer name="position" data="${quad()}" />${tinted('red')}`)],
    ['clear-buffers', `<clear-buffers />${pass('vec4(1)')}`],
    ['color-target', `<render-targets><color-target id="a" />${pass('vec4(1)')}</render-targets>`],
  ]) {
    it(`name a self-closed <${tag} /> and its missing end tag`, async () => {
      expect(
        (await expectDiagnostic(await mount(scene), 'misplaced-tag', `</${tag}>`)).element
          .localName,
      ).to.equal(tag);
    });
  }

  it('explain a draw with no program, and a part in the wrong place', async () => {
    await expectDiagnostic(await mount(draw()), 'no-program');
    await expectDiagnostic(
      await mount(`<color-target></color-target>${pass('vec4(1)')}`),
      'misplaced-tag',
      '<render-targets>',
    );
  });

  for (const [title, scene, words] of [
    ['an empty canvas', '', 'no draw tag'],
    ['a program with no draw', flat(positions()), 'no draw tag'],
    [
      'a setting after the last draw',
      flat(`${positions()}${tinted('red')}<blend-func></blend-func>`),
      'before the draw',
    ],
    [
      'a depth test with no depth target',
      `<render-targets><color-target></color-target>${flat(`${positions()}<depth-func></depth-func>${tinted('red')}`)}</render-targets>`,
      '<depth-target>',
    ],
    ['too few vertices', flat(positions([0, 0, 1, 1]) + tinted('red')), 'need 3 vertices'],
    ['run-once on the canvas', `<run-once>${pass('vec4(1)')}</run-once>`, 'preserve'],
  ]) {
    it(`warn of ${title}, off the overlay`, async () => {
      const canvas = await mount(scene);
      expect((await expectDiagnostic(canvas, 'draws-nothing', words)).severity).to.equal('warning');
      expect([overlayOf(canvas), logged.map(({ level }) => level)]).to.deep.equal([null, ['warn']]);
    });
  }

  it('explain a bad attribute of the canvas, which draws on', async () => {
    const canvas = await mount(pass('vec4(1)'), 'pixel-ratio="big"');
    await expectDiagnostic(canvas, 'bad-value', 'pixel-ratio', '"big"');
    await expectPixel(canvas, WHITE);
  });
});

describe('limits', () => {
  const doubling = Array.from(
    { length: 40 },
    (_, i) =>
      `<draw-group id="g${i + 1}" hidden>${`<draw-group use="g${i}"></draw-group>`.repeat(2)}</draw-group>`,
  ).join('');
  const targets = (attributes: string, inside: string) =>
    `<render-targets ${attributes}><color-target></color-target>${inside}</render-targets>`;
  for (const [title, scene, code, words] of [
    ['nesting', '<draw-group>'.repeat(400) + '</draw-group>'.repeat(400), 'limit', '200 deep'],
    [
      'replays that double',
      `<draw-group id="g0" hidden>${pass('vec4(1)')}</draw-group>${doubling}<draw-group use="g40"></draw-group>`,
      'limit',
      '500,000',
    ],
    [
      'a group that uses itself',
      '<draw-group id="a"><draw-group use="a"></draw-group></draw-group>',
      'use-cycle',
      'a',
    ],
    [
      'buffers that use each other',
      '<vertex-buffer id="a" use="b" hidden></vertex-buffer><vertex-buffer id="b" use="a"></vertex-buffer>',
      'use-cycle',
      'b → a → b',
    ],
    ['repeat', targets('repeat="1000000"', pass('vec4(1)')), 'bad-value', '10000'],
    [
      'nested repeats',
      targets('repeat="200"', targets('repeat="200"', '')).replace(
        'repeat="200"',
        'repeat="200" width="1" height="1"',
      ),
      'limit',
      '40000',
    ],
    [
      'a huge buffer',
      '<vertex-buffer id="a" vertices="2000000000" size="4"></vertex-buffer>',
      'limit',
      '1073741824',
    ],
    [
      'a huge volume',
      pass(
        'texture(t, vec3(0))',
        'uniform sampler3D t;',
        '<texture-3d name="t" width="1024" height="1024" depth="1024"></texture-3d>',
      ),
      'limit',
      '1024 × 1024 × 1024',
    ],
  ]) {
    it(`refuse ${title}, and draw the rest`, async () => {
      const canvas = await mount(`${scene}<clear-buffers color="blue"></clear-buffers>`);
      await expectDiagnostic(canvas, code, words);
      await expectPixel(canvas, BLUE);
    });
  }

  it('allow a 10 MB inline buffer', async () => {
    const canvas = await mount(
      flat(
        `<vertex-buffer name="position">${quad()} ${'0.12345678 '.repeat(1_000_000)}</vertex-buffer>${tinted('red', '', 'count="6"')}`,
      ),
    );
    await expectClean(canvas, RED);
    expect(await canvas.querySelector('vertex-buffer').read()).to.have.length(1_000_012);
  });
});
