import { plural } from '../diagnostics/mistake.js';
import { ELEMENT_ARRAYS, type ElementType } from '../values/element-types.js';
import type { TypedArray } from '../values/number-lists.js';
import { badFile, type Request, type Table } from './cells.js';
import { jsonTable, parseJson } from './json-table.js';
import { sheetTable } from './sheet-table.js';
import { Sheet } from './sheet.js';

export type Format = 'numbers' | 'csv' | 'tsv' | 'json' | 'binary';

/** By the end of a file's name or of a media type. */
const HINTS: [RegExp, Format][] = [
  [/[./](csv|tsv|tab|tab-separated-values)$/i, 'csv'],
  [/\.(bin|raw)$|\/octet-stream$/i, 'binary'],
];

/** The contents of a file or an element. The buffers that read it in one frame share one parse. */
export class DataFile {
  /** A table takes several times the room of its file, so it lasts only while buffers are reading it. */
  private readonly parsed = new Map<Format, WeakRef<{ value?: unknown; thrown?: unknown }>>();
  private readonly start: string;

  constructor(
    readonly contents: Uint8Array<ArrayBuffer> | string,
    /** Its name, or its media type. */
    private readonly hint = '',
  ) {
    this.start = decode(contents.slice(0, 1000)).trimStart();
  }

  get text(): string {
    return decode(this.contents);
  }

  formatFor(columns?: string): Format {
    const hinted = HINTS.find(([pattern]) => pattern.test(this.hint))?.[1];
    if (hinted) return hinted;
    if (this.start.includes('\0')) {
      throw badFile(
        this.start.startsWith('PK')
          ? 'it is a workbook or a ZIP archive. Save the sheet as CSV.'
          : 'it is not text. For raw numbers, add format="binary".',
      );
    }
    if (/^[\s[]*\{/.test(this.start) || (columns && /json$/i.test(this.hint))) return 'json';
    return !columns ? 'numbers' : /^\[\s*[["\d\]-]/.test(this.start) ? 'json' : 'csv';
  }

  table(format: 'csv' | 'tsv' | 'json', request: Request): Table {
    let outcome = this.parsed.get(format)?.deref();
    if (!outcome) {
      try {
        const { text } = this;
        const value =
          format === 'json'
            ? parseJson(text)
            : new Sheet(text, format === 'tsv' ? '\t' : undefined);
        outcome = { value };
      } catch (thrown) {
        outcome = { thrown };
      }
      this.parsed.set(format, new WeakRef(outcome));
    }
    const { value, thrown } = outcome;
    if (thrown) throw thrown;
    return value instanceof Sheet ? sheetTable(value, request) : jsonTable(value, request.columns);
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

/** Spreadsheets save their "Unicode text" as UTF-16, and mark it so. */
const decode = (contents: DataFile['contents']): string =>
  typeof contents === 'string'
    ? contents.replace(/^\ufeff/, '')
    : new TextDecoder(contents[0] === 0xff ? 'utf-16le' : 'utf-8').decode(contents);

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  try {
    return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  } catch {
    throw badFile('expected Base64, which is how an element holds binary data.');
  }
}
