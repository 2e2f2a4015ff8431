/** Writes PNGs with numbers that a canvas could not hold. */

function chunk(name: string, body: ArrayLike<number>): number[] {
  const bytes = [...new TextEncoder().encode(name), ...Array.from(body)];
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return [...bigEndian(body.length, 4), ...bytes, ...bigEndian(~crc, 4)];
}

const bigEndian = (value: number, length: number) =>
  Array.from({ length }, (_, i) => (value >>> (8 * (length - 1 - i))) & 255);

/** Rows from the top, of pixels with one to four channels. `gamma` 1 marks the numbers as linear. */
export async function pngFile(rows: number[][][], { bits = 8, gamma = 0 } = {}): Promise<Blob> {
  const type = [0, 4, 2, 6][rows[0][0].length - 1];
  const lines = rows.map((row) => row.flat().flatMap((value) => bigEndian(value, bits / 8)));
  // Each row is stored as its difference from the one above, as real files often are.
  const filtered = lines.flatMap((line, y) => [
    2,
    ...line.map((byte, i) => byte - (lines[y - 1]?.[i] ?? 0)),
  ]);
  const stream = new Blob([new Uint8Array(filtered)])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  const bytes = [
    ...[0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10],
    ...chunk('IHDR', [
      ...bigEndian(rows[0].length, 4),
      ...bigEndian(rows.length, 4),
      bits,
      type,
      0,
      0,
      0,
    ]),
    ...(gamma ? chunk('gAMA', bigEndian(gamma * 100_000, 4)) : []),
    ...chunk('IDAT', new Uint8Array(await new Response(stream).arrayBuffer())),
    ...chunk('IEND', []),
  ];
  return new Blob([new Uint8Array(bytes)], { type: 'image/png' });
}

export async function png(...args: Parameters<typeof pngFile>): Promise<string> {
  const bytes = new Uint8Array(await (await pngFile(...args)).arrayBuffer());
  return `data:image/png;base64,${btoa(String.fromCharCode(...bytes))}`;
}

/** The rows of a picture, from the pixel at each place. */
export const rowsOf = (
  width: number,
  height: number,
  pixelAt: (x: number, y: number) => number[],
) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => pixelAt(x, y)));
