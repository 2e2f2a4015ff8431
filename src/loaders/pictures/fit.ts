/** Cuts and scales a picture: by drawing its colours, or by working on its stored numbers. */
import { is, type Box, type LoadedPicture, type Picture, sizeOfPicture } from './picture.js';

/** The `part` of a picture goes to `to` in a result of this size. Its edges repeat over the rest. */
export interface Fit {
  part: Box;
  to: Box;
  width: number;
  height: number;
  smooth: boolean;
}

type Context = OffscreenCanvasRenderingContext2D;

/** A video is drawn again for each of its frames, and a new canvas each time is slow. */
const videoContexts = new WeakMap<object, Context>();

function blankContext(width: number, height: number, video?: HTMLVideoElement): Context {
  let context = video && videoContexts.get(video);
  if (context?.canvas.width === width && context.canvas.height === height)
    context.clearRect(0, 0, width, height);
  else context = new OffscreenCanvas(width, height).getContext('2d')!;
  if (video) videoContexts.set(video, context);
  return context;
}

/** A part on a canvas of its own, so that scaling it cannot reach its neighbours. */
function cutOut({ picture, kind }: LoadedPicture, { part, to }: Fit): OffscreenCanvas {
  const [x, y, w, h] = part;
  const [wholeWidth, wholeHeight] = sizeOfPicture(picture);
  // An SVG is drawn large enough to be sharp, and in proportion, as browsers differ on stretching it.
  const scale = kind === 'vector' ? Math.max(to[2] / w, to[3] / h) : 1;
  const [width, height] = [w, h].map((side) => Math.max(1, Math.round(side * scale)));
  const context = blankContext(width, height);
  context.scale(width / w, height / h);
  if (is(picture, 'ImageData')) context.putImageData(picture, -x, -y);
  else context.drawImage(picture, -x, -y, wholeWidth, wholeHeight);
  return context.canvas;
}

/** Halves a picture until it is at most twice this size, so that one more filtered draw skips no pixel. */
function halved(
  picture: Exclude<Picture, ImageData>,
  width: number,
  height: number,
): CanvasImageSource {
  const [w, h] = sizeOfPicture(picture);
  if (w <= 2 * width && h <= 2 * height) return picture;
  const context = blankContext(
    w > 2 * width ? Math.ceil(w / 2) : w,
    h > 2 * height ? Math.ceil(h / 2) : h,
  );
  const { canvas } = context;
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return halved(canvas, width, height);
}

/** The colours that an `<img>` would show. */
export function drawFitted(loaded: LoadedPicture, fit: Fit): Context {
  const { picture, kind } = loaded;
  const { part, to, width, height } = fit;
  const [x, y, w, h] = to;
  const [wholeWidth, wholeHeight] = sizeOfPicture(picture);
  const isWhole = part[2] === wholeWidth && part[3] === wholeHeight;
  const context = blankContext(
    width,
    height,
    is(picture, 'HTMLVideoElement') ? picture : undefined,
  );
  const { canvas } = context;
  context.imageSmoothingEnabled = fit.smooth;
  const needsCutting = !isWhole || kind === 'vector' || is(picture, 'ImageData');
  const cut = needsCutting ? cutOut(loaded, fit) : picture;
  // What moves is drawn often, and the browser's own way of shrinking it is the faster one.
  // eslint-disable-next-line local/browser-support -- where it is missing, setting it does nothing
  if (kind === 'drawn') context.imageSmoothingQuality = 'medium';
  context.drawImage(fit.smooth && kind !== 'drawn' ? halved(cut, w, h) : cut, ...to);

  context.imageSmoothingEnabled = false;
  if (w < width) {
    context.drawImage(canvas, x, y, 1, h, 0, y, x, h);
    context.drawImage(canvas, x + w - 1, y, 1, h, x + w, y, width - x - w, h);
  }
  if (h < height) {
    context.drawImage(canvas, 0, y, width, 1, 0, 0, width, y);
    context.drawImage(canvas, 0, y + h - 1, width, 1, 0, y + h, width, height - y - h);
  }
  return context;
}

/** For each pixel of a result along one axis: the pixels that it covers, each followed by its share. */
function tapsAlong(axis: 0 | 1, { part, to, width, height, smooth }: Fit): number[][] {
  const [start, length] = [part[axis], part[axis + 2]];
  const scale = length / to[axis + 2];
  // A box one pixel wide interpolates linearly, and a wider one averages.
  const reach = Math.max(scale, 1) / 2;
  return Array.from({ length: axis ? height : width }, (_, i) => {
    const middle = (Math.min(Math.max(i - to[axis], 0), to[axis + 2] - 1) + 0.5) * scale;
    if (!smooth) return [start + Math.floor(middle), 1];
    const [low, high] = [Math.max(middle - reach, 0), Math.min(middle + reach, length)];
    const taps = [];
    for (let k = Math.floor(low); k < high - 1e-9; k++)
      taps.push(start + k, (Math.min(k + 1, high) - Math.max(k, low)) / (high - low));
    return taps;
  });
}

/**
 * Fills `out` from straight RGBA `pixels`, in rows of `rowLength`. With `weighsByAlpha`, what cannot
 * be seen does not tint what can. Either way, a wholly transparent area keeps its colour.
 */
export function resample<Out extends Uint8ClampedArray | Float32Array>(
  pixels: ArrayLike<number>,
  rowLength: number,
  fit: Fit,
  weighsByAlpha: boolean,
  out: Out,
): Out {
  const columns = tapsAlong(0, fit);
  // The plain sums of RGBA, and then those of RGB times alpha.
  const sums = new Float64Array(7);
  let to = 0;
  for (const down of tapsAlong(1, fit))
    for (const across of columns) {
      sums.fill(0);
      for (let j = 0; j < down.length; j += 2)
        for (let i = 0; i < across.length; i += 2) {
          const from = (down[j] * rowLength + across[i]) * 4;
          const share = down[j + 1] * across[i + 1];
          const seen = share * pixels[from + 3];
          for (let c = 0; c < 3; c++) {
            sums[c] += share * pixels[from + c];
            sums[4 + c] += seen * pixels[from + c];
          }
          sums[3] += seen;
        }
      for (let c = 0; c < 3; c++)
        out[to++] = weighsByAlpha && sums[3] ? sums[4 + c] / sums[3] : sums[c];
      out[to++] = sums[3];
    }
  return out;
}
