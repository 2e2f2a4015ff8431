import { BOX, numberAt, type PointList, reaches, sampleAt, SAMPLES } from '../sprites/index.js';

const CELLS = 4096;

/** Gives each point's cell. The cells span most of a sample, so that outliers do not span them. */
function cellFinder(points: PointList): (at: number) => number {
  const { axes } = points;
  const spans = Array.from({ length: axes }, (_, axis) => {
    const sample = Float64Array.from({ length: SAMPLES }, (_, i) =>
      numberAt(points, sampleAt(points, i) + axis),
    )
      .filter(Number.isFinite)
      .sort();
    return { axis, least: sample[2], extent: sample.at(-3)! - sample[2] };
  }).filter(({ extent }) => extent > 0);
  // In 3D the axes share a unit, so cells are cubes and a landscape spends none on its height.
  let left = CELLS;
  const sides = spans
    .sort((a, b) => a.extent - b.extent)
    .map(({ extent }, k) => {
      const rest = spans.slice(k);
      const share =
        axes < 3 ? 1 : rest.reduce((product, other) => (product * extent) / other.extent, 1);
      const side = Math.max(1, Math.round((left * share) ** (1 / rest.length)));
      left = Math.floor(left / side);
      return side;
    });
  return (at) => {
    let cell = 0;
    for (let k = 0; k < spans.length; k++) {
      const { axis, least, extent } = spans[k];
      const side = sides[k];
      const step = ((numberAt(points, at + axis) - least) / extent) * side;
      cell = cell * side + (step > 0 ? Math.min(step, side - 1) | 0 : 0);
    }
    return cell;
  };
}

/** Points sorted into cells, to find those in view without visiting the rest. It takes 4⅛ bytes a point. */
export class PointCells {
  private readonly starts = new Uint32Array(CELLS + 1);
  private readonly boxes = new Float64Array(CELLS * BOX);
  private readonly members: Uint32Array;
  /** A bit for each point, which puts the members of many cells in order without sorting them. */
  private readonly bits: Int32Array;

  constructor(points: PointList) {
    const { offset, stride, scale, axes, count } = points;
    const { starts, boxes } = this;
    const cellOf = cellFinder(points);
    const cells = new Uint16Array(count);
    for (let i = 0; i < boxes.length; i++)
      if (i % 3 < axes) boxes[i] = i % BOX < 3 ? Infinity : -Infinity;
    for (let i = 0, at = offset; i < count; i++, at += stride) {
      const cell = (cells[i] = cellOf(at));
      starts[cell]++;
      for (let k = 0, box = cell * BOX; k < axes; k++, box++) {
        const value = numberAt(points, at + k) * scale;
        if (value < boxes[box]) boxes[box] = value;
        if (value > boxes[box + 3]) boxes[box + 3] = value;
      }
    }
    for (let cell = 1; cell <= CELLS; cell++) starts[cell] += starts[cell - 1];
    this.members = new Uint32Array(count);
    for (let i = count; i--;) this.members[--starts[cells[i]]] = i;
    this.bits = new Int32Array(Math.ceil(count / 32));
  }

  /** Brings `seen` up to date. Returns how many points its cells hold. */
  look(planes: Float64Array, seen: SeenCells): number {
    const { starts, boxes } = this;
    const { flags } = seen;
    let total = 0;
    for (let cell = 0; cell < CELLS; cell++) {
      const size = starts[cell + 1] - starts[cell];
      const flag = size && reaches(planes, boxes, cell * BOX) ? 1 : 0;
      if (flag !== flags[cell]) seen.changed = true;
      flags[cell] = flag;
      total += flag * size;
    }
    return total;
  }

  /**
   * Writes the vertices of the seen points below `limit`, in rising order, where each point has
   * `corners` of them. Returns how many it wrote.
   */
  list({ flags }: SeenCells, limit: number, corners: number, out: Uint32Array): number {
    const { starts, members, bits } = this;
    for (let cell = 0; cell < CELLS; cell++) {
      if (!flags[cell]) continue;
      for (let i = starts[cell]; i < starts[cell + 1] && members[i] < limit; i++)
        bits[members[i] >> 5] |= 1 << members[i];
    }
    let length = 0;
    for (let word = 0; word < bits.length; word++) {
      for (let left = bits[word]; left; left &= left - 1) {
        const first = (word * 32 + 31 - Math.clz32(left & -left)) * corners;
        for (let corner = 0; corner < corners; corner++) out[length++] = first + corner;
      }
    }
    bits.fill(0);
    return length;
  }
}

/** Which cells one view shows. */
export class SeenCells {
  readonly flags = new Uint8Array(CELLS);
  changed = true;
}
