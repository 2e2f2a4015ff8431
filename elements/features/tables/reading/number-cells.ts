import { numberFrom, quote } from '../../../../src/index.js';
import { badFile } from './cells.js';

export type DecimalMark = 'point' | 'comma';

/** No number is spelt longer, and the patterns below need not see the long texts of a table. */
const LONGEST_NUMBER = 400;
const CURRENCY = /\s?(?:\b[A-Z]{1,2})?\p{Sc}\s?/u;

/** Digits in groups of three, or of two above the thousands as in India, then a fraction and an exponent. */
const spelling = (mark: string, group: string) =>
  new RegExp(
    `^([-+]?)(\\d*|[1-9]\\d{0,2}(?:[${group}\\s'\\u2019]\\d{3})+|[1-9]\\d?(?:,\\d\\d)+,\\d{3})(?:${mark})?(?:e([-+]?\\d+))?\\s?(%?)$`,
    'i',
  );
const SPELLINGS = { point: spelling('\\.(\\d*)', ','), comma: spelling(',(\\d+)', '.') };

/**
 * The number that a word spells with this decimal mark. It may have grouped thousands, a currency
 * sign, a percent sign, and an accountant's brackets or trailing minus.
 */
export function numberWith(mark: DecimalMark, word: string): number | undefined {
  if (word.length > LONGEST_NUMBER) return undefined;
  // Two short cuts for what whole files consist of: bare decimal commas, and names.
  if (/^-?\d{1,99},\d+$/.test(word)) {
    if (mark === 'comma') return +word.replace(',', '.');
    if (word[word.length - 4] !== ',') return undefined;
  } else if (/[a-z]{3}/i.test(word)) return undefined;
  const signed = word
    .replace(/[\uff01-\uff19]/g, (fullWidth) => fullWidth.normalize('NFKC'))
    .replace(CURRENCY, '')
    .replace(/[\u2212\u2013]/g, '-')
    .replace(/^\(\s*(.*?)\s*\)$|^([\d.,]+[.,]\d+)-$/, '-$1$2');
  const [, sign, whole, fraction = '', power = 0, percent] = SPELLINGS[mark].exec(signed) ?? [];
  if (!whole && !fraction) return undefined;
  // Moving the exponent gives the nearest double, which a division by 100 does not.
  return numberFrom(`${sign}${whole.replace(/\D/g, '')}.${fraction}e${+power - (percent ? 2 : 0)}`);
}

/** For where it matters only that a word is a number, or about how large. */
export const looseNumber = (word: string): number | undefined =>
  plainNumber(word) ?? numberWith('point', word) ?? numberWith('comma', word);

/** Nearly every cell is spelt as JavaScript would, and needs no pattern. */
function plainNumber(word: string): number | undefined {
  const value = +word;
  if (!word || !Number.isFinite(value)) return undefined;
  // JavaScript also reads 0b1 and 0o7.
  return word[0] === '0' && /^0[bo]/i.test(word) ? undefined : value;
}

/** Where the decimal mark is a comma, this is a whole number. */
const mayBeThousands = (word: string): boolean =>
  word[word.length - 4] === '.' && /^[-+]?[1-9]\d{0,2}\.\d{3}$/.test(word);

/** Digits that a number would not keep, as in a postal code or a long id. */
const isCode = (word: string): boolean => /^(0\d+|\d{16,})$/.test(word);

/** Which decimal marks some cells can be read with alone, as bits. */
const [POINT, COMMA] = [1, 2];

function markShownBy(cell: unknown): number {
  if (typeof cell !== 'string' || mayBeThousands(cell) || !/[.,]/.test(cell)) return 0;
  if (plainNumber(cell) !== undefined) return POINT;
  const isPoint = numberWith('point', cell) !== undefined;
  return isPoint === (numberWith('comma', cell) !== undefined) ? 0 : isPoint ? POINT : COMMA;
}

interface Source {
  length: number;
  /** Text comes without its padding. */
  cellAt(row: number, place: number): unknown;
  /** The places of the chosen columns. */
  chosen: readonly number[];
  decimal?: DecimalMark;
  /** Whether `1.234` is a decimal where nothing shows otherwise. */
  pointIsUsual(): boolean;
  /** True if no cell can show a decimal comma, which spares a search through the columns. */
  lacksCommas?(): boolean;
}

/** Reads the numbers in a table's cells. Each column has its own decimal mark. */
export class NumberCells {
  private readonly marks: number[] = [];
  private chosenMarks?: number;
  private pointIsUsual?: boolean;
  private isAllPoints?: boolean;

  constructor(private readonly source: Source) {}

  private marksOf(place: number): number {
    const { marks, source } = this;
    if (marks[place] === undefined) {
      marks[place] = 0;
      for (let row = 0; row < source.length; row++)
        marks[place] |= markShownBy(source.cellAt(row, place));
    }
    return marks[place];
  }

  /** For `1,234` and `1.234`. The column's other numbers decide, and then those of the other chosen columns. */
  private markFor(word: string, place: number): DecimalMark | undefined {
    const { source } = this;
    const own = this.marksOf(place);
    if (own) return own === POINT ? 'point' : own === COMMA ? 'comma' : undefined;
    const others = (this.chosenMarks ??= source.chosen.reduce(
      (marks, each) => marks | this.marksOf(each),
      0,
    ));
    if (others === POINT) return 'point';
    const pointIsUsual = (this.pointIsUsual ??= source.pointIsUsual());
    // A buffer that reads this column alone takes the point, and two buffers must not differ.
    if (others) return others === COMMA && !pointIsUsual ? 'comma' : undefined;
    // Brackets and a leading dollar or pound sign go with commas between thousands.
    return pointIsUsual && (!word.includes(',') || /^-?[($£]/.test(word)) ? 'point' : undefined;
  }

  /** A cell's number, or else the cell. `placeOf` names a chosen cell, where two readings are an error. */
  read(row: number, place: number, placeOf?: (row: number) => string): unknown {
    const { decimal } = this.source;
    const word = this.source.cellAt(row, place);
    if (typeof word !== 'string' || (!placeOf && isCode(word))) return word;
    const plain = plainNumber(word);
    if (plain !== undefined) {
      if (this.isAllPoints || !mayBeThousands(word)) return plain;
      this.isAllPoints ??= decimal
        ? decimal === 'point'
        : !!this.source.lacksCommas?.() && this.source.pointIsUsual();
      if (this.isAllPoints || (!decimal && this.markFor(word, place) === 'point')) return plain;
    }
    const point = decimal === 'comma' ? undefined : (plain ?? numberWith('point', word));
    const comma = decimal === 'point' ? undefined : numberWith('comma', word);
    if (point === undefined || comma === undefined || point === comma)
      return point ?? comma ?? word;
    const mark = this.markFor(word, place);
    if (mark) return mark === 'point' ? point : comma;
    if (!placeOf) return word;
    throw badFile(
      `${placeOf(row)}: ${quote(word)} may be ${point} or ${comma}. Add decimal="point" or decimal="comma".`,
    );
  }
}

export const hasDecimalComma = (cell: string): boolean => markShownBy(cell) === COMMA;
