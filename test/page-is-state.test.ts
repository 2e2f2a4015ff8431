import { expect } from 'chai';
import fc from 'fast-check';
import { liveGlObjects, takeGlErrors } from './support/gl-spy.js';
import { mayHoldHistory } from './support/history.js';
import { Author, dice } from './support/random-scenes.js';
import { FRAGMENT_SOURCES, SHAPES_SCENE, VERTEX_SOURCES } from './support/random-tags.js';
import {
  canvasMarkup,
  codes,
  glsl,
  messages,
  mount,
  page,
  pass,
  program,
  sleep,
} from './support/scene.js';

// The test runner defines these from EDIT_SEQUENCES and EDIT_SEED in the environment.
declare const EDIT_SEQUENCES: number, EDIT_SEED: number;

/** What is at some places of a canvas, by the place of its element in the markup. */
async function picks(canvas) {
  const elements = [...canvas.querySelectorAll('*')];
  const found: string[] = [];
  for (const [x, y] of [
    [1, 1],
    [4, 4],
    [1, 6],
    [4, 2],
  ]) {
    const hit = await canvas.pick(x + 0.5, y + 0.5);
    found.push(hit ? `${elements.indexOf(hit.element)} ${hit.instance}` : '');
  }
  return found;
}

/** Takes up the dedicated contexts, and keeps every program linked on the shared one, which makes a sequence cheap. */
async function warmUp() {
  const programs = FRAGMENT_SOURCES.flatMap((fragment) => [
    `<shader-pass>${glsl(fragment)}</shader-pass>`,
    ...VERTEX_SOURCES.map((vertex) => program(vertex, fragment, '')),
  ]);
  for (const scene of [
    pass('vec4(1)'),
    pass('vec4(1)'),
    `${programs.join('')}${SHAPES_SCENE}<texture-2d id="t" width="1" height="1"></texture-2d><draw-texture use="t"></draw-texture>`,
  ])
    await mount(scene);
  await mount('').then((canvas) => canvas.remove());
  await sleep();
}

describe('the page is the state', () => {
  for (const [tags, built, sequences] of [
    ['core', false, EDIT_SEQUENCES],
    ['all', true, EDIT_SEQUENCES / 10],
  ] as const)
    it(`after any edits to ${tags} tags, draws what a fresh load does, and frees it all on removal`, async function () {
      this.timeout(0);
      await warmUp();
      const before = liveGlObjects().length;
      const holder = page('<input id="tint"><input id="on" type="checkbox">');
      const [control, toggle] = holder.querySelectorAll('input');
      const pictures = new Set<string>();
      let compared = 0;
      let picked = 0;

      async function holds(scene: number[], edits: [number[], boolean][]) {
        [control.value, toggle.checked] = ['lime', true];
        holder.insertAdjacentHTML('beforeend', canvasMarkup('', 'paused errors="quiet"'));
        const canvas: any = holder.lastElementChild;
        const author = new Author(built);
        let fresh;
        author.fill(canvas, scene);
        author.log.push(canvas.innerHTML);
        try {
          canvas.draw();
          let exempt = mayHoldHistory(canvas);
          for (const [rolls, draws] of edits) {
            author.edit(canvas, control, toggle, rolls);
            if (!draws) continue;
            canvas.draw();
            exempt ||= mayHoldHistory(canvas);
            // Ids that were read before an edit must not be given after it.
            if (built) await canvas.pick(4, 4);
          }
          const edited = [...(await canvas.toImageData()).data];
          fresh = author.reload(canvas);
          const loaded = [...(await fresh.toImageData()).data];
          const story = `${author.log.join('\n')}\n\nnow: ${canvas.innerHTML}\n\nedited: ${messages(canvas)}\n\nfresh: ${messages(fresh)}\n`;
          expect(codes(canvas), story).not.to.include('internal');
          expect(takeGlErrors(), story).to.be.empty;
          if (exempt || mayHoldHistory(canvas)) return;
          expect(
            edited.every((value, i) => Math.abs(value - loaded[i]) <= (built ? 2 : 0)),
            `pixels differ\n${story}`,
          ).to.equal(true);
          if (built) {
            const hits = await picks(canvas);
            expect(hits, `picks differ\n${story}`).to.deep.equal(await picks(fresh));
            if (hits.some(Boolean)) picked++;
            // What cannot be picked is reported in the frame after the first pick.
            await Promise.all([canvas.updateComplete, fresh.updateComplete]);
          }
          expect(codes(canvas).sort().join(), story).to.equal(codes(fresh).sort().join());
          pictures.add(edited.join());
          compared++;
        } finally {
          canvas.remove();
          fresh?.remove();
          await sleep();
          expect(liveGlObjects().length, `leaked\n${author.log.join('\n')}`).to.equal(before);
        }
      }

      const edits = fc.array(fc.tuple(dice(40), fc.boolean()), {
        minLength: 1,
        maxLength: 16,
        size: 'max',
      });
      const { failed, errorInstance, counterexamplePath } = await fc.check(
        fc.asyncProperty(dice(200), edits, holds),
        {
          seed: EDIT_SEED,
          numRuns: sequences,
        },
      );
      expect(
        failed,
        `sequence ${counterexamplePath}: ${(errorInstance as Error)?.message}`,
      ).to.equal(false);
      // The scenes must be worth comparing.
      expect(pictures.size).to.be.above(sequences / 10);
      expect(compared, 'sequences with no history').to.be.above(sequences / 2);
      if (built) expect(picked, 'sequences with a hit').to.be.above(sequences / 20);
    });
});
