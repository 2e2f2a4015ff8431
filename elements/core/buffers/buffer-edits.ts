/** Which numbers of a buffer came from `write()` and `push()`, so that they outlast a new reading of its source. */
export class BufferEdits {
  /** A flag for each number of the source that was replaced. All that follow the source were appended. */
  private replaced: Uint8Array | undefined = undefined;
  private replacedEnd = 0;

  constructor(private sourceLength: number) {}

  add(start: number, end: number): void {
    end = Math.min(end, this.sourceLength);
    if (start >= end) return;
    (this.replaced ??= new Uint8Array(this.sourceLength)).fill(1, start, end);
    this.replacedEnd = Math.max(this.replacedEnd, end);
  }

  /** The new numbers of the source with the edits that `contents` hold, and the edits as they lie in those. */
  applyTo(source: ArrayLike<number>, contents: number[]): [number[], BufferEdits] {
    const numbers = Array.from(source);
    const edits = new BufferEdits(Math.max(source.length, this.replacedEnd));
    for (let i = 0; i < this.replacedEnd; i++) {
      if (this.replaced![i]) edits.add(i, i + 1);
      if (this.replaced![i] || i >= source.length) numbers[i] = contents[i];
    }
    return [numbers.concat(contents.slice(this.sourceLength)), edits];
  }
}
