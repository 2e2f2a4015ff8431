import { Mistake, quote } from '../../../src/diagnostics/mistake.js';

/** A byte-order mark declares the encoding, and goes before any label, as it does for a page. */
function markedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  return first === 0xef && second === 0xbb && third === 0xbf ? 'utf-8' : undefined;
}

/** A file's text. Nothing is guessed: bytes that do not fit the encoding are an error. */
export function decode(bytes: Uint8Array, encoding?: string): string {
  const label = markedEncoding(bytes) ?? (encoding || 'utf-8');
  try {
    return new TextDecoder(label, { fatal: true }).decode(bytes);
  } catch (thrown) {
    if (thrown instanceof RangeError) {
      throw new Mistake(
        'bad-value',
        `encoding: expected a name such as "windows-1252" or "shift_jis", found ${quote(label)}.`,
      );
    }
    throw new Mistake(
      'bad-file',
      `it has bytes that are not ${label.toUpperCase()} text. Save it as UTF-8, or name its encoding, as in encoding="windows-1252" for a CSV file from Excel in Western Europe or America.`,
    );
  }
}
