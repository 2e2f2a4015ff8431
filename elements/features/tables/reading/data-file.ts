import { plural } from '../../../../src/diagnostics/mistake.js';
import { ELEMENT_ARRAYS, type ElementType } from '../../../../src/values/element-types.js';
import type { TypedArray } from '../../../../src/values/number-lists.js';
import { badFile, type Request, type Table } from './cells.js';
import { decode } from './decode.js';
import { jsonTable, parseJson } from './json-table.js';
import { parseSheet, sheetTable } from './sheet-table.js';

export type Format = 'numbers' | 'csv' | 'tsv' | 'json' | 'binary';

/** By the end of a file's name or of a media type. */
const HINTS: [RegExp, Format][] = [
  [/[./](csv|tsv|tab|tab-separated-values)$/i, 'csv'],
  [/\.(bin|raw)$|\/octet-stream$/i, 'binary'],
];
/** So much of a file shows what it is. */
const START = 1000;

/** The contents of a file or an element. The buffers that read it in one frame share one parse. */
export class DataFile {
  /** A table takes several times the room of its file, so it lasts only while buffers are reading it. */
  private readonly parsed = new Map<string, WeakRef<{ value?: unknown; thrown?: unknown }>>();

  constructor(
    readonly contents: Uint8Array<ArrayBuffer> | string,
    /** Its name, or its media type. */
    private readonly hint = '',
  ) {}

  private shared<T>(key: unknown[], parse: () => T): T {
    let outcome = this.parsed.get(key.join())?.deref();
    if (!outcome) {
      try {
        outcome = { value: parse() };
      } catch (thrown) {
        outcome = { thrown };
      }
      this.parsed.set(key.join(), new WeakRef(outcome));
    }
    if (outcome.thrown) throw outcome.thrown as Error;
    return outcome.value as T;
  }

  text(encoding?: string): string {
    return this.shared(['text', encoding], () => {
      const { contents } = this;
      const isText = typeof contents === 'string';
      const start = isText
        ? contents.slice(0, START)
        : String.fromCharCode(...contents.subarray(0, START));
      if (start.startsWith('PK\x03\x04') || start.startsWith('\xd0\xcf\x11\xe0'))
        throw badFile('it is a workbook or a ZIP archive. Save the sheet as CSV.');
      const isWide =
        /^(\xff\xfe|\xfe\xff)/.test(start) || /^(utf-?16|ucs|unicode)/i.test(encoding ?? '');
      // A stray NUL does turn up in exported text.
      if (!isWide && start.split('\0').length > 3) {
        throw badFile(
          'it is not text. For raw numbers, add format="binary", and for UTF-16, encoding="utf-16le".',
        );
      }
      // An element's rows count from its first line with text.
      return isText ? contents.replace(/^\ufeff?(\s*\n)?/, '') : decode(contents, encoding);
    });
  }

  formatFor(columns?: string, encoding?: string): Format {
    const hinted = HINTS.find(([pattern]) => pattern.test(this.hint))?.[1];
    if (hinted) return hinted;
    const start = this.text(encoding).slice(0, START).trimStart();
    if (/^[\s[]*\{/.test(start) || (columns && /json$/i.test(this.hint))) return 'json';
    return !columns ? 'numbers' : /^\[\s*[["\d\]-]/.test(start) ? 'json' : 'csv';
  }

  table(format: 'csv' | 'tsv' | 'json', request: Request): Table {
    const { encoding, header, delimiter = format === 'tsv' ? 'tab' : undefined } = request;
    const text = this.text(encoding);
    if (format === 'json')
      return jsonTable(
        this.shared([format, encoding], () => parseJson(text)),
        request,
      );
    const layout = this.shared(['sheet', encoding, delimiter, header], () =>
      parseSheet(text, { delimiter, header }),
    );
    return sheetTable(layout, request);
  }

  /** A copy, since a buffer may write to it. An element holds its bytes as Base64. */
  binary(type: ElementType): TypedArray {
    const { contents } = this;
    const bytes = typeof contents === 'string' ? fromBase64(contents) : contents.slice();
    const Type = ELEMENT_ARRAYS[type];
    if (bytes.length % Type.BYTES_PER_ELEMENT === 0) return new Type(bytes.buffer);
    throw badFile(
      `expected a multiple of ${Type.BYTES_PER_ELEMENT} bytes for type="${type}", found ${plural(bytes.length, 'byte')}.`,
    );
  }
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  try {
    return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  } catch {
    throw badFile('expected Base64, which is how an element holds binary data.');
  }
}
