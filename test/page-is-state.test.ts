import { expect } from 'chai';
import fc from 'fast-check';
import { DRIVER } from '../elements/scene-element.js';
import { liveGlObjects, takeGlErrors } from './support/gl-spy.js';
import {
  Author,
  dice,
  FRAGMENT_SOURCES,
  SHAPES_SCENE,
  VERTEX_SOURCES,
} from './support/random-scenes.js';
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

/** Contents that an earlier run left are exempt from the rule. */
const readsHistory = (canvas) =>
  canvas[DRIVER].scene.compilation.blocks.some(
    (block) => block.keepsHistory || block.feedback.size,
  );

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
          let exempt = readsHistory(canvas);
          for (const [rolls, draws] of edits) {
            author.edit(canvas, control, toggle, rolls);
            if (!draws) continue;
            canvas.draw();
            exempt ||= readsHistory(canvas);
          }
          const edited = [...(await canvas.toImageData()).data];
          fresh = holder.appendChild(author.reload(canvas));
          const loaded = [...(await fresh.toImageData()).data];
          const story = `${author.log.join('\n')}\n\nnow: ${canvas.innerHTML}\n\nedited: ${messages(canvas)}\n\nfresh: ${messages(fresh)}\n`;
          expect(codes(canvas), story).not.to.include('internal');
          expect(takeGlErrors(), story).to.be.empty;
          if (exempt || readsHistory(canvas)) return;
          expect(
            edited.every((value, i) => Math.abs(value - loaded[i]) <= (built ? 2 : 0)),
            `pixels differ\n${story}`,
          ).to.equal(true);
          expect(codes(canvas).sort().join(), story).to.equal(codes(fresh).sort().join());
          pictures.add(edited.join());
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
    });
});
