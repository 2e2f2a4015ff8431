import { Mistake } from '../../../src/diagnostics/mistake.js';
import type { LoadedFile } from '../../../src/extensions/loader.js';
import { decode } from './decode.js';

/** So much of a file shows what it is. */
export const START = 1000;

const badFile = (message: string): Mistake => new Mistake('bad-file', message);

/** The contents of a file or an element. The buffers that read it in one frame share one parse. */
export class DataFile implements LoadedFile {
  /** What is parsed takes several times the room of its file, so it lasts only while buffers are reading it. */
  private readonly parsed = new Map<string, WeakRef<{ value?: unknown; thrown?: unknown }>>();

  constructor(
    readonly contents: Uint8Array<ArrayBuffer> | string,
    readonly hint = '',
  ) {}

  shared<T>(key: unknown[], parse: () => T): T {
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

  bytes(): Uint8Array<ArrayBuffer> {
    const { contents } = this;
    return typeof contents === 'string' ? fromBase64(contents) : contents.slice();
  }
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  try {
    return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  } catch {
    throw badFile('expected Base64, which is how an element holds binary data.');
  }
}
