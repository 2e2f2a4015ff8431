import type { ContextAttributes } from '../gl/context-attributes.js';
import { type ContextUser, GlContext } from './gl-context.js';

/**
 * A page holds 16 contexts, and other content needs its share. So only this many canvases get one
 * of their own, and the rest draw on a shared one and copy their picture from it.
 */
const MOST_DEDICATED = 2;
/** A shared drawing buffer may stay this large for any canvas; each copy pays for all of it. */
const SMALL_AREA = 512 * 512;

let dedicated: GlContext[] = [];
let shared: GlContext[] = [];

const isLive = ({ retired }: GlContext): boolean => !retired;
const isBusy = (context: GlContext): boolean => isLive(context) && context.users.size > 0;

/** A context dies with the document that its canvas is in, so other documents only get copies. */
export const hasDedicatedPlace = (shownIn: Document): boolean =>
  shownIn === document && (dedicated.length < MOST_DEDICATED || !dedicated.every(isBusy));

/** One canvas's use of a context. */
export class Lease {
  readonly context: GlContext;
  readonly isShared: boolean;
  /** The element that shows the picture. */
  readonly picture: HTMLCanvasElement;
  private readonly copy?: CanvasRenderingContext2D;

  constructor(
    readonly attributes: ContextAttributes,
    private readonly user: ContextUser,
    shownIn: Document,
  ) {
    this.isShared = !hasDedicatedPlace(shownIn);
    const key = JSON.stringify(attributes);
    dedicated = dedicated.filter(isLive);
    shared = shared.filter(isLive);
    const pool = this.isShared ? shared : dedicated;
    let context = pool.find((each) => each.key === key && (this.isShared || !isBusy(each)));
    if (!context) {
      const idle = pool.findIndex((each) => !isBusy(each));
      if (idle >= 0 && (this.isShared || pool.length >= MOST_DEDICATED))
        pool.splice(idle, 1)[0].retire();
      pool.push((context = new GlContext(key, attributes)));
    }
    context.users.add(user);
    this.context = context;
    this.picture = this.isShared ? shownIn.createElement('canvas') : context.canvas;
    if (this.isShared) this.copy = this.picture.getContext('2d')!;
  }

  /** Makes room for a picture at the bottom left of the drawing buffer. Returns the share of each side that fits. */
  begin(width: number, height: number): number {
    const { context } = this;
    if (this.isShared) {
      const widest = Math.max(width, context.canvas.width);
      const tallest = Math.max(height, context.canvas.height);
      const isThrifty = widest * tallest <= Math.max(SMALL_AREA, 2 * width * height);
      if (isThrifty && context.resize(widest, tallest) === 1) return 1;
    }
    return context.resize(width, height);
  }

  present(width: number, height: number): void {
    const { copy, picture, context } = this;
    if (!copy) return;
    if (picture.width !== width || picture.height !== height)
      Object.assign(picture, { width, height });
    copy.globalCompositeOperation = 'copy';
    copy.drawImage(
      context.canvas,
      0,
      context.canvas.height - height,
      width,
      height,
      0,
      0,
      width,
      height,
    );
  }

  /** The context stays for the next canvas, without the memory of its drawing buffer. */
  end(): void {
    const { context } = this;
    context.users.delete(this.user);
    // This also brings it home, if it went to another document inside its element.
    document.adoptNode(this.picture);
    if (!context.users.size) context.canvas.width = context.canvas.height = 1;
  }
}
