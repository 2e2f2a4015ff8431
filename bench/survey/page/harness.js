// Times one subject through every way in, beside its floor.
import '../../page/gl-census.js';
import { loadScript } from '../../page/libraries.js';
import { waitForPixels } from '../../page/readback.js';
import { median } from '../../runner/report.js';
import { subjects } from '../subjects/index.js';
import { size } from '../subjects/parts.js';
import { InertSide, Side } from './sides.js';
import { Twin } from './twin.js';
import { sized, ways, waysOf } from './ways.js';

await loadScript('/shader-elements.js');

const twin = new Twin(size);
const [timed, recorded, inert] = [new Side(), new Side(), new InertSide()];
timed.draw();
twin.follow(() => recorded.draw());

/** Milliseconds until `work` is done, and until its pixels are. */
async function time(work, canvas) {
  const pictures = canvas ? [canvas] : [];
  waitForPixels(pictures);
  const start = performance.now();
  await work();
  const script = performance.now() - start;
  waitForPixels(pictures);
  return { script, whole: performance.now() - start };
}

/** A method that answers is timed to its answer, and anything else to the next picture. */
const withDraw = (edit, side, { answers }) =>
  function timedEdit() {
    const result = edit();
    return answers || result instanceof Promise ? result : side.draw();
  };

function checkDiagnostics({ tag }, way) {
  const [mistake] = timed.canvas.diagnostics;
  if (mistake) throw new Error(`${tag}, ${way}: ${mistake.message}`);
}

async function trial(subject, way, turns) {
  const sides = [timed, recorded, inert];
  const readies = sides.map((side) => ways[way](subject, side));
  for (const side of sides) await side.draw(true);
  const samples = [];
  for (let turn = 1; turn <= turns + 1; turn++) {
    const edits = [];
    for (const [index, side] of sides.entries())
      edits.push(withDraw(await readies[index](turn), side, subject));
    twin.replay();
    waitForPixels([twin.canvas, recorded.picture]);
    const ours = await time(edits[0], timed.picture);
    checkDiagnostics(subject, way);
    await time(edits[1], recorded.picture);
    const gl = await time(() => twin.replay(), twin.canvas);
    const dom = await time(edits[2]);
    samples.push({
      script: ours.script,
      whole: ours.whole,
      floorScript: dom.script + gl.script,
      floor: dom.script + gl.whole,
    });
    // Lets timers and the collector have their turn outside the timed part.
    await new Promise((resolve) => setTimeout(resolve));
  }
  for (const side of sides) {
    side.cleanUp?.();
    side.cleanUp = undefined;
  }
  const figures = Object.keys(samples[0]).map((key) => [
    key,
    median(samples.slice(1).map((sample) => sample[key])),
  ]);
  return Object.fromEntries(figures);
}

window.survey = {
  /** The largest size comes first, so that the others find the code compiled. */
  async run(name, { only, turns, scales }) {
    const subject = subjects[name];
    if (subject.script) await loadScript(`/dist/${subject.script}.min.js`);
    const rows = [];
    for (const way of waysOf(subject).filter((way) => only?.includes(way) ?? true)) {
      const bySize = [];
      for (const scale of scales)
        bySize.unshift(await trial(sized(subject, subject.least * scale), way, turns));
      rows.push({ name, way, largest: subject.least * scales[0], bySize });
    }
    return rows;
  },

  /** The timed copy alone, for a profiler to watch. */
  async repeat(name, way, turns) {
    const subject = sized(subjects[name], subjects[name].least * 100);
    const ready = ways[way](subject, timed);
    await timed.draw(true);
    for (let turn = 1; turn <= turns; turn++)
      await time(withDraw(await ready(turn), timed, subject), timed.picture);
  },
};
