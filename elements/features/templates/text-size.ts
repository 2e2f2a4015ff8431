import type { Content } from './plan.js';
import type { Pattern } from './parameters.js';

/** How often a parameter is read in an invocation, and how many of those readings spell it out as text. */
interface Readings {
  all: number;
  spelt: number;
}

const WHOLE: Readings = { all: 1, spelt: 0 };
const SPELT: Readings = { all: 1, spelt: 1 };
const UNREAD: Readings = { all: 0, spelt: 0 };
/** About how many characters a number takes in a list. */
const NUMBER_LENGTH = 10;

/**
 * How much text one invocation of a module expands to. It is known from the templates alone, so a parameter
 * that doubles at each level is refused before any of it is written out.
 */
export class TextSize {
  private fixed = 0;
  /** By the parameter's key. */
  private readonly readings = new Map<string, Readings>();

  constructor(
    contents: Content[],
    private readonly defaultOf: (name: string) => string | undefined,
  ) {
    this.addContents(contents);
  }

  /** For an invocation with these parameters. The page's own copy of each is not counted. */
  of(values: Record<string, unknown>): number {
    let size = this.fixed;
    for (const [key, { all, spelt }] of this.readings) {
      const value = values[key] as ArrayLike<unknown> | undefined;
      if (typeof value === 'string') size += Math.max(0, all - 1) * value.length;
      else size += spelt * (value?.length ?? 1) * NUMBER_LENGTH;
    }
    return size;
  }

  dependsOn(key: string): boolean {
    const { all, spelt } = this.readings.get(key) ?? UNREAD;
    return all > 1 || spelt > 0;
  }

  private addContents(contents: Content[]): void {
    for (const content of contents) {
      if ('text' in content) this.addPattern(content.text, SPELT);
      else if ('slot' in content) this.addContents(content.fallback);
      else {
        const inner = content.plan.inner?.template.textSize;
        this.fixed += inner?.fixed ?? 0;
        for (const { attribute, pattern } of content.plan.attributes) {
          const passed = inner && typeof attribute !== 'string';
          this.addPattern(pattern, passed ? (inner.readings.get(attribute.key) ?? UNREAD) : WHOLE);
        }
        this.addContents(content.plan.contents);
      }
    }
  }

  private addPattern(pattern: Pattern, { all, spelt }: Readings): void {
    for (const piece of pattern) {
      const text =
        typeof piece === 'string' ? piece : (piece.fallback ?? this.defaultOf(piece.name));
      this.fixed += all * (text?.length ?? 0);
      if (typeof piece === 'string') continue;
      const sum = this.readings.get(piece.key) ?? UNREAD;
      this.readings.set(piece.key, {
        all: sum.all + all,
        spelt: sum.spelt + (pattern.length > 1 ? all : spelt),
      });
    }
  }
}
