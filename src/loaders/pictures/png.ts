/** Reads PNGs of 16 bits a channel, which browsers hand over with 8. */
import { Mistake } from '../../diagnostics/mistake.js';

const BIT_DEPTH = 24;
const COLOR_TYPE = 25;
const INTERLACE = 28;

/** Left, top, and the steps across and down, of each pass. */
const ONE_PASS = [[0, 0, 1, 1]];
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

const nameAt = (file: Uint8Array, at: number): string =>
  String.fromCharCode(...file.subarray(at, at + 4));

export const isPng = (start: Uint8Array): boolean => nameAt(start, 0) === '\x89PNG';
export const isDeepPng = (start: Uint8Array): boolean => start[BIT_DEPTH] === 16;

/** What a row's filter predicts of a byte from those to its left, above it, and above the left one. */
function predict(filter: number, left: number, above: number, corner: number): number {
  if (filter < 4) return filter === 3 ? (left + above) >> 1 : filter === 2 ? above : filter && left;
  const toLeft = Math.abs(above - corner);
  const toAbove = Math.abs(left - corner);
  const toCorner = Math.abs(left + above - 2 * corner);
  return toLeft <= toAbove && toLeft <= toCorner ? left : toAbove <= toCorner ? above : corner;
}

async function inflate(chunks: Uint8Array<ArrayBuffer>[]): Promise<Uint8Array> {
  try {
    // eslint-disable-next-line local/browser-support -- Firefox 111 and 112 get the message below
    const stream = new Blob(chunks).stream().pipeThrough(new DecompressionStream('deflate'));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch {
    throw new Mistake(
      'bad-file',
      'could not read the 16 bits of this PNG: it is damaged, or the browser is too old. Save it again, or use format="rgba8".',
    );
  }
}

/** The stored numbers as RGBA, top row first. The browser has already accepted the file. */
export async function decodeDeepPng(file: Uint8Array<ArrayBuffer>): Promise<Uint16Array> {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  const colors = file[COLOR_TYPE] & 2 ? 3 : 1;
  const hasAlpha = file[COLOR_TYPE] & 4;
  const step = 2 * colors + (hasAlpha ? 2 : 0);

  const chunks = [];
  let clearColor: Uint8Array | undefined;
  for (let at = 8; at + 8 <= file.length; at += 12 + view.getUint32(at)) {
    const chunk = file.subarray(at + 8, at + 8 + view.getUint32(at));
    if (nameAt(file, at + 4) === 'IDAT') chunks.push(chunk);
    if (nameAt(file, at + 4) === 'tRNS') clearColor = chunk;
  }
  const bytes = await inflate(chunks);
  const numberAt = (at: number) => (bytes[at] << 8) | bytes[at + 1];
  const isClear = (at: number) => clearColor?.every((byte, i) => byte === bytes[at + i]);

  const pixels = new Uint16Array(width * height * 4);
  let at = 0;
  for (const [left, top, across, down] of file[INTERLACE] ? ADAM7 : ONE_PASS) {
    const row = Math.ceil((width - left) / across) * step + 1;
    for (let y = top; y < height && left < width; y += down) {
      const filter = bytes[at++];
      for (let x = left; x < width; x += across, at += step) {
        for (let i = at; i < at + step; i++) {
          const before = x > left ? bytes[i - step] : 0;
          const above = y > top ? bytes[i - row] : 0;
          bytes[i] += predict(
            filter,
            before,
            above,
            x > left && y > top ? bytes[i - row - step] : 0,
          );
        }
        const to = (y * width + x) * 4;
        for (let c = 0; c < 3; c++) pixels[to + c] = numberAt(at + 2 * (c % colors));
        pixels[to + 3] = hasAlpha ? numberAt(at + 2 * colors) : isClear(at) ? 0 : 0xffff;
      }
    }
  }
  return pixels;
}
