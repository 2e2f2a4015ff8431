import { Mistake } from '../../../src/index.js';

/** A chain of values longer than this is worked out in stages, so that it cannot overflow the stack. */
const DEEPEST = 64;

let current: Reader | undefined;
/** The named values that are being worked out, outermost first. */
const underway: Computed<unknown>[] = [];
let depth = 0;

/** Something that can change. A change marks all that has read it, and works nothing out. */
export class Source {
  private readers: Set<Reader> | undefined = undefined;

  /** `onUnread` is called when its last reader has gone. */
  constructor(private readonly onUnread?: () => void) {}

  get isRead(): boolean {
    return !!this.readers?.size;
  }

  /** Has whatever is being worked out now depend on this. */
  track(): void {
    if (current?.note(this)) (this.readers ??= new Set()).add(current);
  }

  forget(reader: Reader): void {
    if (this.readers!.delete(reader) && !this.readers!.size) this.onUnread?.();
  }

  /** For a source that may come to mean something else: its readers let go of all that they have read. */
  dismissReaders(): void {
    this.changed();
    for (const reader of [...(this.readers ?? [])]) reader.release();
  }

  changed(): void {
    if (!this.isRead) return;
    const sources: Source[] = [this];
    const mark = (reader: Reader) => reader.markStale() && reader.isRead && sources.push(reader);
    for (const { readers } of sources) readers?.forEach(mark);
  }
}

/** Notes the sources that some work reads, and hears once when any of them changes. */
export class Reader extends Source {
  protected isStale = true;
  private readonly sources: Source[] = [];
  /** How many of them the present run has read. Runs mostly read the same ones, in the same order. */
  private count = 0;

  constructor(
    private readonly onStale?: () => void,
    onUnread?: () => void,
  ) {
    super(onUnread);
  }

  /** Returns whether the source is a new one. */
  note(source: Source): boolean {
    const { sources, count } = this;
    if (count < sources.length && sources[count] === source) {
      this.count++;
      return false;
    }
    let at = sources.indexOf(source);
    if (at >= 0 && at < count) return false;
    const isNew = at < 0;
    if (isNew) at = sources.push(source) - 1;
    sources[at] = sources[count];
    sources[this.count++] = source;
    return isNew;
  }

  /** Returns whether that is news. */
  markStale(): boolean {
    if (this.isStale) return false;
    this.isStale = true;
    this.onStale?.();
    return true;
  }

  run<T>(work: () => T): T {
    const outerDepth = depth;
    depth = 0;
    try {
      return this.tracking(work);
    } finally {
      depth = outerDepth;
    }
  }

  protected tracking<T>(work: () => T): T {
    const outer = current;
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- Sources find their reader here.
    current = this;
    this.count = 0;
    try {
      return work();
    } finally {
      current = outer;
      this.isStale = false;
      this.keepSources(this.count);
    }
  }

  private keepSources(count: number): void {
    while (this.sources.length > count) this.sources.pop()!.forget(this);
  }

  /** Stops hearing of changes, until it runs again. */
  release(): void {
    this.keepSources((this.count = 0));
    this.isStale = true;
  }
}

/** Runs work that nothing should come to depend on. */
export function untracked<T>(work: () => T): T {
  const reader = new Reader();
  try {
    return reader.run(work);
  } finally {
    reader.release();
  }
}

/** Unwinds a long chain, so that its far end can be worked out first. */
class Postponed {
  constructor(readonly value: Computed<unknown>) {}
}

/** A value that is worked out when it is asked for, and kept until something that it read changes. */
export class Computed<T> extends Reader {
  private value: T | undefined = undefined;
  private thrown: unknown = undefined;
  private isUnderway = false;

  /** `name` is for the message about a circle. */
  constructor(
    private readonly name: () => string,
    private readonly work: () => T,
    onStale?: () => void,
    onUnread?: () => void,
  ) {
    super(onStale, onUnread);
  }

  /** Whether it is known to be this still, in which case that counts as a read. */
  isStill(value: T): boolean {
    if (this.isStale || this.value !== value) return false;
    this.track();
    return true;
  }

  invalidate(): void {
    if (this.markStale()) this.changed();
  }

  get(): T {
    this.track();
    if (this.isUnderway) throw this.circle();
    if (this.isStale) {
      if (depth > DEEPEST) throw new Postponed(this);
      if (depth) this.compute();
      else this.computeInStages();
    }
    if (this.thrown) throw this.thrown;
    return this.value!;
  }

  private computeInStages(): void {
    const outer = underway.length;
    let stages: Computed<unknown>[];
    try {
      return this.compute();
    } catch (thrown) {
      stages = [this, (thrown as Postponed).value];
    }
    while (stages.length) {
      try {
        const stage = stages.at(-1)!;
        // What was interrupted has stayed under way, so that a long circle is still found.
        if (stage.isUnderway)
          for (const each of underway.splice(underway.indexOf(stage, outer)))
            each.isUnderway = false;
        stage.compute();
        stages.pop();
      } catch (thrown) {
        stages.push((thrown as Postponed).value);
      }
    }
  }

  private compute(): void {
    this.isUnderway = true;
    underway.push(this);
    depth++;
    try {
      this.value = this.tracking(this.work);
      this.thrown = undefined;
    } catch (thrown) {
      if (thrown instanceof Postponed) {
        this.isStale = true;
        throw thrown;
      }
      this.thrown = thrown;
    } finally {
      depth--;
    }
    underway.pop();
    this.isUnderway = false;
  }

  private circle(): Mistake {
    const names = [...underway.slice(underway.indexOf(this)), this].map((each) => each.name());
    if (names.length > 8) names.splice(4, names.length - 7, '…');
    return new Mistake('use-cycle', `these values depend on each other: ${names.join(' → ')}.`);
  }
}
