import { ContestantPage } from './contestant-page.js';
import { median } from './report.js';

const fullRun = { mostSetUps: 5, warmUpTurns: 2, turns: 7, cpuTurns: 3, longestTurn: Infinity };
const quickRun = { mostSetUps: 1, warmUpTurns: 1, turns: 2, cpuTurns: 1, longestTurn: 2 };

/** The median of each figure; but allocations are rare events, which a median would hide. */
function summarize(samples) {
  const summary = {};
  for (const figure of Object.keys(samples[0] ?? {})) {
    const values = samples.map((sample) => sample[figure]);
    summary[figure] =
      figure === 'allocations' ? values.reduce((a, b) => a + b) / values.length : median(values);
  }
  return summary;
}

/** Sets a contestant up in its fresh page, and weighs what that left in memory. */
async function measureSetUp(page) {
  const before = await page.memory();
  const { tags, ...figures } = await page.call('setUp');
  const after = await page.memory();
  const heap = after.heap - before.heap;
  // With few tags, the fixed cost of a canvas would be all that showed.
  const perTag = tags >= 1000 && {
    heapPerTag: heap / tags,
    domPerTag: (after.dom - before.dom) / tags,
  };
  return { ...figures, heap, ...perTag };
}

/**
 * Races a scene's entries. They take short turns, so that a change in the machine's load falls on
 * all alike. Each result is its entry with `figures`, `picture` and `profiles`, or with an `error`.
 */
export async function race(browser, origin, entries, { quick, profile }) {
  const plan = quick ? quickRun : fullRun;
  const runners = entries.map((entry) => ({ ...entry, setUps: [], frames: [], cpuTurns: [] }));
  const turnLength = ({ parameters }) => Math.min(parameters.framesPerTurn, plan.longestTurn);

  let round = 0;
  /** One turn each, starting one later every round. One that fails drops out. */
  async function takeTurns(turn) {
    round++;
    for (let index = 0; index < runners.length; index++) {
      const runner = runners[(index + round) % runners.length];
      try {
        if (!runner.error) await turn(runner);
      } catch (error) {
        runner.error = error.message;
      }
    }
  }

  async function openFreshPage(runner) {
    await runner.page?.close();
    runner.page = new ContestantPage();
    await runner.page.open(browser, runner.origin ?? origin, runner);
  }

  for (let done = 0; done < plan.mostSetUps; done++) {
    await takeTurns(async (runner) => {
      if (done >= (runner.parameters.setUps ?? 1)) return;
      await openFreshPage(runner);
      runner.setUps.push(await measureSetUp(runner.page));
    });
  }
  for (let turn = -plan.warmUpTurns; turn < plan.turns; turn++) {
    await takeTurns(async (runner) => {
      const samples = await runner.page.call('timeFrames', turnLength(runner));
      if (turn >= 0) runner.frames.push(...samples);
    });
  }
  for (let turn = 0; turn < plan.cpuTurns; turn++) {
    await takeTurns(async (runner) => {
      if (!runner.parameters.measuresCpu) return;
      runner.cpuTurns.push({ cpu: await runner.page.cpuPerFrame(turnLength(runner)) });
    });
  }
  await takeTurns(async (runner) => {
    const garbage = await runner.page.garbagePerFrame(turnLength(runner));
    runner.picture = await runner.page.call('picture');
    runner.figures = Object.assign(
      { garbage },
      ...[runner.setUps, runner.frames, runner.cpuTurns].map(summarize),
    );
  });
  await takeTurns(async (runner) => {
    if (!profile || !runner.isOurs) return;
    const count = turnLength(runner) * plan.turns;
    const frames = await runner.page.profile('runFrames', count);
    await openFreshPage(runner);
    runner.profiles = { 'set-up': await runner.page.profile('setUp'), [`${count} frames`]: frames };
  });
  for (const runner of runners) await runner.page?.close();
  return runners;
}
