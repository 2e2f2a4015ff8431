import {
  asMistake,
  type Driver,
  type Mistake,
  type Rectangle,
  retold,
  type SceneNode,
  tick,
  warning,
} from '../../../src/index.js';
import { keepThroughRecoloring } from '../pickable/index.js';
import { pickableOf } from './id-compiler.js';
import { type Hit, IdPass } from './id-pass.js';

/** The side of what is read round the pointer while the scene moves, in device pixels. */
const PATCH = 32;
/** Ids that go stale this soon, this many times running, belong to a moving scene. */
const SETTLING_MILLISECONDS = 200;
const MOVING_STREAK = 3;

/** The ids in a part of the canvas, as one run of a pass drew them. */
interface Reading extends Rectangle {
  pass: IdPass;
  arrival: Promise<unknown>;
  ids?: Int32Array;
}

export type Answer = Hit | null | Promise<Hit | null>;

/** Says what is at a place on one canvas, from ids that it keeps for as long as they are true. */
export class Picker {
  /** How often stale ids have been drawn anew. */
  renewals = 0;
  private pass?: IdPass;
  private reading?: Reading;
  /** The ids were true at this tick. 0 once they are known to be stale. */
  private goodAt = 0;
  /** When stale ids were last drawn anew, by the clock. */
  private renewedAt = -Infinity;
  private streak = 0;
  private surveyedAt = 0;
  private found = { pickable: false, steerable: [] as SceneNode[], hidden: [] as SceneNode[] };

  constructor(private readonly driver: Driver) {
    keepThroughRecoloring(driver.scene, this);
  }

  private survey(): Picker['found'] {
    const { root, compiledAt } = this.driver.scene;
    // Edits that wait for a compile share one tick, so only a compiled tree can be taken as known.
    if (root.subtreeRestructuredAt < Math.min(this.surveyedAt, compiledAt)) return this.found;
    const found: Picker['found'] = { pickable: false, steerable: [], hidden: [] };
    const visit = (node: SceneNode, offCanvas: boolean): void => {
      if (pickableOf(node)) {
        found.pickable = true;
        if (offCanvas && !node.isDisabled) found.hidden.push(node);
      }
      if (node.tag.steerable) found.steerable.push(node);
      node.forEachChild((child) => visit(child, offCanvas || node.tag.drawsTo === 'targets'));
    };
    visit(root, false);
    this.surveyedAt = compiledAt;
    return (this.found = found);
  }

  /** Applies pending edits, and says whether there is anything to pick. */
  isActive(): boolean {
    this.driver.sync();
    return this.survey().pickable;
  }

  /** The reader is steering something, as in panning a camera. */
  get inGesture(): boolean {
    return this.found.steerable.some(
      ({ resource }) => (resource as { inGesture?: boolean } | undefined)?.inGesture,
    );
  }

  isCurrent(): boolean {
    const { pass, goodAt } = this;
    const { scene } = this.driver;
    if (!goodAt || !pass || scene.root.subtreeRestructuredAt > goodAt) return false;
    // Each frame may have run passes, whose results the pass may read.
    if (Math.max(scene.latestChange, scene.renderer!.frame.id) < goodAt) return true;
    this.goodAt = pass.changedSince(goodAt) ? 0 : tick();
    return this.goodAt > 0;
  }

  stamp(): void {
    this.goodAt = tick();
  }

  /**
   * What is at a place now, given as shares of the canvas from its top left. The ids are drawn before
   * this returns, so later edits do not change the answer. It is a promise only if they are not here
   * yet, and never with `waits`, which stalls for the GPU instead.
   */
  at(across: number, down: number, waits = false): Answer {
    if (!(across >= 0 && across < 1 && down >= 0 && down < 1) || !this.catchUp()) return null;
    const { width, height } = this.driver.scene.view;
    // Dividing and multiplying again must not move a pixel's own corner into its neighbour.
    const x = Math.min(Math.floor(across * width + 1e-6), width - 1);
    const y = height - 1 - Math.min(Math.floor(down * height + 1e-6), height - 1);
    const reading = this.read(x, y);
    if (!reading) return null;
    const look = () => {
      const at = 2 * ((y - reading.y) * reading.width + x - reading.x);
      return reading.ids ? reading.pass.identify(reading.ids[at], reading.ids[at + 1]) : null;
    };
    if (reading.ids) return look();
    return waits ? reading.pass.hitNow(x, y) : reading.arrival.then(look);
  }

  /** All that shows and can be picked, in the order of drawing. */
  async all(): Promise<Hit[]> {
    const reading = this.catchUp() && this.read(0, 0, true);
    if (!reading) return [];
    await reading.arrival;
    const { ids = [], pass } = reading;
    const instancesById: Set<number>[] = [];
    for (let at = 0; at < ids.length; at += 2)
      if (ids[at]) (instancesById[ids[at]] ??= new Set()).add(ids[at + 1]);
    return instancesById.flatMap((instances, id) =>
      [...instances].sort((a, b) => a - b).flatMap((each) => pass.identify(id, each) ?? []),
    );
  }

  /** Draws the canvas if it must. Returns false if there is no picture to pick from. */
  private catchUp(): boolean {
    const { driver } = this;
    const { scene } = driver;
    if (!this.isActive()) return false;
    // Only a frame can tell what passes will write.
    if (scene.needsDraw && (scene.renderer?.passes.length || !this.isCurrent())) driver.draw();
    return !!scene.renderer && !scene.renderer.device.lost;
  }

  private read(x: number, y: number, isWhole = false): Reading | undefined {
    try {
      return this.readingAt(x, y, isWhole);
    } catch (thrown) {
      this.report(asMistake(thrown));
      return undefined;
    }
  }

  private readingAt(x: number, y: number, isWhole: boolean): Reading {
    const { scene } = this.driver;
    const last = this.reading;
    const current = this.isCurrent();
    if (current && !isWhole && x >= last!.x && y >= last!.y)
      if (x < last!.x + last!.width && y < last!.y + last!.height) return last!;

    const time = performance.now();
    const isRecent = time - this.renewedAt < SETTLING_MILLISECONDS;
    if (!current) {
      [this.streak, this.renewedAt] = [isRecent ? this.streak + 1 : 0, time];
      this.renewals++;
    }
    const isRunning = this.driver.isRunning || this.inGesture;
    const moves = !isWhole && (current ? isRecent : isRunning || this.streak >= MOVING_STREAK);
    let { width, height } = scene.view;
    const corner = (at: number, side: number) =>
      moves ? Math.max(0, Math.min(at - PATCH / 2, side - PATCH)) : 0;
    [x, y] = [corner(x, width), corner(y, height)];
    if (moves) [width, height] = [Math.min(width, PATCH), Math.min(height, PATCH)];

    const isNew = !this.pass;
    // A pass that has been released would hold on to tags that have left the scene.
    const pass = (this.pass ??= new IdPass(scene, () => (this.pass = this.reading = undefined)));
    const arrival = pass.read({ x, y, width, height }).then(
      (ids) => (reading.ids = ids),
      // The context was lost, and the pass has gone with it.
      () => {},
    );
    const reading: Reading = { x, y, width, height, pass, arrival };
    this.stamp();
    if (isNew) this.report(this.trouble(pass));
    return (this.reading = reading);
  }

  /** What keeps something from being picked, though it draws. */
  private trouble({ mistakes }: IdPass): Mistake | undefined {
    const known = new Set(this.driver.scene.renderer!.mistakes().map(({ message }) => message));
    const [hidden] = this.found.hidden;
    return hidden
      ? warning(
          'draws-nothing',
          'it draws to a target, and only the canvas is picked. Draw it on the canvas too, or make the command that shows the target pickable.',
          hidden,
        )
      : mistakes.find(({ severity, message }) => severity === 'error' && !known.has(message));
  }

  private report(mistake?: Mistake): void {
    const { root } = this.driver.scene;
    root.setMistake(
      'picking',
      mistake &&
        retold('it cannot be picked: ', mistake, { severity: 'warning', culprit: mistake.culprit }),
    );
  }
}
