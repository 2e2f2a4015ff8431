import { expect } from 'chai';
import { Clock, STEP, View } from '../scene/inputs.js';
import { tick } from '../scene/ticks.js';
import { LIMITS } from '../values/limits.js';
import { Run } from './frame.js';
import { History, takeRuns, type Timing } from './pass-timing.js';

describe('when a pass runs', () => {
  const newScene = () => ({
    resetAt: 0,
    clock: new Clock(),
    view: new View(),
    get latestChange() {
      return tick();
    },
  });
  const newPass = (timing: Timing = {}) => ({
    timing,
    history: new History(),
    compiledAt: tick(),
    reads: [{ changedAt: 0 }],
    unchangedAt: 0,
    inputs: [{ writtenAt: 0, writtenByGpu: false }],
    feedback: new Set<object>(),
    ownOutputs: [{ writtenAt: 0, clearedAt: 0, store: { resetAt: 0 } }],
    nested: [] as any[],
    keepsHistory: !!(timing.loop || timing.once || timing.preserve),
    isShrunk: false,
    countsCssPixels: false,
    catchUp() {},
  });
  type Pass = ReturnType<typeof newPass>;
  let scene: ReturnType<typeof newScene>;
  beforeEach(() => (scene = newScene()));

  /** The runs of a pass in one frame, which are noted in its history as real ones are. */
  function runs(pass: Pass, outer?: Run): number {
    const count = takeRuns(pass, { scene, depth: outer ? 1 : 0, run: outer ?? new Run() });
    const { history } = pass;
    for (let i = 0; i < count; i++) {
      for (const inner of pass.nested) runs(inner, history);
      Object.assign(history, {
        count: history.count + 1,
        viewSize: scene.view.size,
        ranAt: tick(),
      });
    }
    return count;
  }

  /** A pass that has had its first run, and is at rest. */
  function started(timing?: Timing, facts: Partial<Pass> = {}): Pass {
    const pass = { ...newPass(timing), ...facts };
    expect([runs(pass), runs(pass)]).to.deep.equal([1, 0]);
    return pass;
  }

  const KINDS = {
    plain: {},
    preserve: { preserve: true },
    loop: { loop: true },
    once: { once: true },
  };
  /** Each event, and the kinds of pass that it runs. */
  const EVENTS: [string, (pass: Pass) => unknown, string][] = [
    ['a reset of the scene', () => (scene.resetAt = tick()), 'plain preserve loop once'],
    [
      'a reset of its target',
      (pass) => (pass.ownOutputs[0].store.resetAt = tick()),
      'plain preserve loop once',
    ],
    ['a trace', (pass) => (pass.history.repeatsLast = true), 'plain preserve loop once'],
    ['a frame of the clock', () => scene.clock.advance(STEP), 'loop'],
    ['setting the time', () => scene.clock.set(9), ''],
    ['an edit to its commands', (pass) => (pass.compiledAt = tick()), 'plain preserve'],
    ['a change to a value', (pass) => (pass.reads[0].changedAt = tick()), 'plain preserve'],
    ['a write to an input', (pass) => (pass.inputs[0].writtenAt = tick()), 'plain preserve'],
    ['a draw to its target', (pass) => (pass.ownOutputs[0].writtenAt = tick()), 'plain'],
    [
      'a clear of its target',
      ({ ownOutputs: [image] }) => (image.writtenAt = image.clearedAt = tick()),
      'plain preserve',
    ],
    ['a resize that it does not read', () => scene.view.resize(5, 5, 1), ''],
  ];
  for (const [name, happen, expected] of EVENTS) {
    it(`after ${name}: ${expected || 'no kind'}, for one frame`, () => {
      for (const [kind, timing] of Object.entries(KINDS)) {
        const pass = started(timing);
        happen(pass);
        expect([runs(pass), runs(pass)], kind).to.deep.equal([+expected.includes(kind), 0]);
      }
    });
  }

  it('counts from 0 after a reset, and does not count a repeat for a trace', () => {
    const pass = started({ loop: true });
    scene.clock.advance(STEP);
    runs(pass);
    pass.history.repeatsLast = true;
    runs(pass);
    expect(pass.history.count).to.equal(2);
    scene.resetAt = tick();
    runs(pass);
    expect(pass.history.count).to.equal(1);
  });

  for (const rate of [1, 7, 60, 120]) {
    it(`runs a loop with a rate of ${rate} that often in each second`, () => {
      const pass = started({ loop: true, rate });
      let total = 0;
      for (let frame = 1; frame <= 600; frame++) {
        scene.clock.advance(STEP);
        total += runs(pass);
        if (frame % 60 === 0) expect(total).to.equal((rate * frame) / 60);
      }
      expect(pass.history.delta).to.equal(1 / rate);
    });
  }

  it('forgives a loop what it cannot catch up on, and runs it once for a step', () => {
    const pass = started({ loop: true, rate: 1 });
    scene.clock.advance(1e6);
    expect(runs(pass)).to.equal(LIMITS.runsPerFrame);
    scene.clock.advance(STEP);
    expect(runs(pass)).to.equal(0);
    scene.clock.advance(STEP, true);
    expect(runs(pass)).to.equal(1);
  });

  it('runs a once pass again when a broken command in it is edited', () => {
    const pass = started({ once: true });
    pass.history.incomplete = true;
    expect(runs(pass)).to.equal(0);
    pass.compiledAt = tick();
    expect(runs(pass)).to.equal(1);
  });

  it('starts a once pass again with the pass around it, in its first round only', () => {
    const pass = started({ once: true });
    const at = (count: number, iteration: number) =>
      runs(pass, Object.assign(new Run(), { count, iteration }));
    expect([at(0, 0), at(0, 1), at(1, 0)]).to.deep.equal([1, 0, 0]);
  });

  it('is not run by feedback, but takes a step of it in each run of a pass around it', () => {
    const pass = started();
    pass.feedback.add(pass.inputs[0]);
    pass.inputs[0].writtenAt = tick();
    expect([runs(pass), runs(pass, new Run())]).to.deep.equal([0, 1]);
  });

  it('runs for a pass inside it, unless that only reads its feedback', () => {
    const inner = newPass();
    const outer = started({}, { nested: [inner] });
    inner.inputs[0].writtenAt = tick();
    expect([runs(outer), runs(outer)]).to.deep.equal([1, 0]);
    outer.feedback.add(inner.inputs[0]);
    inner.inputs[0].writtenAt = tick();
    expect(runs(outer)).to.equal(0);
  });

  it('runs a once pass for a reset of a pass inside it, and not for an edit there', () => {
    const inner = newPass();
    const outer = started({ once: true }, { nested: [inner] });
    inner.compiledAt = tick();
    expect(runs(outer)).to.equal(0);
    inner.history.ranAt = 0;
    expect(runs(outer)).to.equal(1);
  });

  it('does not take a move to another device for a change', () => {
    const pass = started({ preserve: true });
    pass.compiledAt = pass.inputs[0].writtenAt = tick();
    pass.history.rebuiltAt = tick();
    expect(runs(pass)).to.equal(0);
    pass.inputs[0].writtenByGpu = true;
    expect(runs(pass)).to.equal(1);
  });

  it('runs after a zoom if it counts in CSS pixels', () => {
    const pass = started({}, { countsCssPixels: true });
    scene.view.resize(5, 5, 2);
    expect(runs(pass)).to.equal(1);
  });

  it('adds nothing to a history while the layout is squeezed, or when that ends', () => {
    scene.view.resize(100, 100, 1);
    const pass = started({ preserve: true }, { reads: [scene.view] });
    const resize = (side: number) => {
      scene.view.resize(side, side, 1);
      pass.isShrunk = side < 100;
      return runs(pass);
    };
    expect([resize(10), resize(100), resize(200)]).to.deep.equal([0, 0, 1]);
  });

  it('sees what catching up with the canvas changes, in the same frame', () => {
    const pass = started();
    pass.catchUp = () => void (pass.inputs[0].writtenAt = tick());
    expect(runs(pass)).to.equal(1);
  });
});
