import { arcHandle } from './curve.js';

export const MOVE = 0;
export const LINE = 1;
export const CUBIC = 2;
export const CLOSE = 3;
/** Up to a quarter of an ellipse, with the coordinates of the cubic that is nearest to it. */
export const ARC = 4;
/** How many coordinates follow each verb. */
export const COORDINATES = [2, 2, 6, 0, 6];
export const ARC_NUMBERS = 4;

/** A path as moves, lines, cubic curves and arcs, in absolute coordinates. Clearing it keeps its storage. */
export class Outline {
  /** Each verb, then its coordinates. The first `length` count. */
  readonly numbers: number[] = [];
  length = 0;
  /** For each arc in turn: the angle that it goes through, its two radii, and their turn in degrees. */
  readonly arcs: number[] = [];
  private arcsLength = 0;
  /** The present point, and where its subpath began. */
  x = 0;
  y = 0;
  private startX = 0;
  private startY = 0;
  private isOpen = false;
  /** Around all points, control points too. */
  left = Infinity;
  top = Infinity;
  right = -Infinity;
  bottom = -Infinity;

  constructor() {
    this.clear();
  }

  clear(): void {
    this.length = this.arcsLength = this.x = this.y = 0;
    this.isOpen = false;
    this.left = this.top = Infinity;
    this.right = this.bottom = -Infinity;
  }

  private add(x: number, y: number): void {
    this.numbers[this.length++] = this.x = x;
    this.numbers[this.length++] = this.y = y;
    if (x < this.left) this.left = x;
    if (x > this.right) this.right = x;
    if (y < this.top) this.top = y;
    if (y > this.bottom) this.bottom = y;
  }

  /** As in Canvas 2D, a path that does not begin with a move begins at its first point. */
  private begin(verb: number, x: number, y: number): void {
    if (!this.length) this.moveTo(x, y);
    else if (!this.isOpen) this.moveTo(this.x, this.y);
    this.numbers[this.length++] = verb;
    this.add(x, y);
  }

  moveTo(x: number, y: number): void {
    this.numbers[this.length++] = MOVE;
    this.add((this.startX = x), (this.startY = y));
    this.isOpen = true;
  }

  lineTo(x: number, y: number): void {
    this.begin(LINE, x, y);
  }

  cubicTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void {
    this.begin(CUBIC, x1, y1);
    this.add(x2, y2);
    this.add(x, y);
  }

  quadraticTo(x1: number, y1: number, x: number, y: number): void {
    if (!this.length) this.moveTo(x1, y1);
    const [x0, y0] = [this.x, this.y];
    this.cubicTo((x0 + 2 * x1) / 3, (y0 + 2 * y1) / 3, (x + 2 * x1) / 3, (y + 2 * y1) / 3, x, y);
  }

  close(): void {
    if (!this.isOpen) return;
    this.numbers[this.length++] = CLOSE;
    this.x = this.startX;
    this.y = this.startY;
    this.isOpen = false;
  }

  circle(x: number, y: number, radius: number): void {
    this.moveTo(x + radius, y);
    this.ellipse(radius, radius, 0, 0, 2 * Math.PI, x + radius, y);
    this.close();
  }

  /** SVG's arc, turned into its centre form as in the specification's appendix B.2. */
  arcTo(
    rx: number,
    ry: number,
    degrees: number,
    large: number,
    sweep: number,
    x: number,
    y: number,
  ): void {
    if (x === this.x && y === this.y) return;
    if (!rx || !ry) return this.lineTo(x, y);
    rx = Math.abs(rx);
    ry = Math.abs(ry);
    const cos = Math.cos((degrees * Math.PI) / 180);
    const sin = Math.sin((degrees * Math.PI) / 180);
    // Half the chord, in the space where the ellipse is the unit circle.
    const u = (cos * (x - this.x) + sin * (y - this.y)) / 2 / rx;
    const v = (cos * (y - this.y) - sin * (x - this.x)) / 2 / ry;
    const half = Math.hypot(u, v);
    if (half > 1) [rx, ry] = [rx * half, ry * half];
    // Near half a turn, the least rounding of the ends would move the centre by far more.
    const rounding = 2 ** -51 * (1 + (Math.abs(x) + Math.abs(y)) / Math.min(rx, ry));
    const small = 2 * Math.asin(half < 1 - Math.min(rounding, 1e-6) ? half : 1);
    const turn = (large ? 2 * Math.PI - small : small) * (sweep ? 1 : -1);
    const start = Math.atan2(v, u) - turn / 2 - (Math.sign(turn) * Math.PI) / 2;
    this.ellipse(rx, ry, degrees, start, turn, x, y);
  }

  /** From the present point to x, y, round an ellipse, by quarters at most. */
  private ellipse(
    rx: number,
    ry: number,
    degrees: number,
    angle: number,
    turn: number,
    x: number,
    y: number,
  ): void {
    const { arcs } = this;
    const tiltCos = Math.cos((degrees * Math.PI) / 180);
    const tiltSin = Math.sin((degrees * Math.PI) / 180);
    const ax = rx * tiltCos;
    const ay = rx * tiltSin;
    const bx = -ry * tiltSin;
    const by = ry * tiltCos;
    let pieces = Math.max(1, Math.ceil(Math.abs(turn) / (Math.PI / 2) - 1e-6));
    const step = turn / pieces;
    const handle = arcHandle(step);
    let cos = Math.cos(angle);
    let sin = Math.sin(angle);
    while (pieces--) {
      const cos1 = Math.cos((angle += step));
      const sin1 = Math.sin(angle);
      const x1 = pieces ? this.x + ax * (cos1 - cos) + bx * (sin1 - sin) : x;
      const y1 = pieces ? this.y + ay * (cos1 - cos) + by * (sin1 - sin) : y;
      this.begin(
        ARC,
        this.x + handle * (bx * cos - ax * sin),
        this.y + handle * (by * cos - ay * sin),
      );
      this.add(x1 - handle * (bx * cos1 - ax * sin1), y1 - handle * (by * cos1 - ay * sin1));
      this.add(x1, y1);
      arcs[this.arcsLength++] = step;
      arcs[this.arcsLength++] = Math.abs(rx);
      arcs[this.arcsLength++] = Math.abs(ry);
      arcs[this.arcsLength++] = degrees;
      cos = cos1;
      sin = sin1;
    }
  }

  /** As SVG path data. */
  toString(): string {
    const { numbers } = this;
    let data = '';
    for (let at = 0, arc = 0; at < this.length;) {
      const verb = numbers[at++];
      const coordinates = numbers.slice(at, (at += COORDINATES[verb]));
      if (verb === ARC) {
        const [angle, ...shape] = this.arcs.slice(arc, (arc += ARC_NUMBERS));
        coordinates.splice(0, 4, ...shape, 0, +(angle > 0));
      }
      data += 'MLCZA'[verb] + coordinates.map((number) => +number.toPrecision(15)).join(' ');
    }
    return data;
  }
}
