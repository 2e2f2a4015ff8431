const DAY = 86_400_000;

const exponentOf = (number: number): number => Math.floor(Math.log10(Math.abs(number)));

/** A number as an axis shows it, with enough digits to tell it from its neighbours between these ends. */
export function numberLabel(value: number, [from, to]: readonly number[]): string {
  const size = Math.abs(value);
  if (!size) return '0';
  const isPlain = size >= 1e-4 && size < 1e6;
  const telling = exponentOf(value) - exponentOf(to - from || value) + 3;
  const whole = isPlain ? exponentOf(value) + 1 : 0;
  return value
    .toLocaleString('en', {
      notation: isPlain ? 'standard' : size > 1 && size < 1e15 ? 'compact' : 'scientific',
      maximumSignificantDigits: Math.min(Math.max(3, telling, whole), 15),
      // Four digits may be a year.
      useGrouping: Math.max(size, Math.abs(from), Math.abs(to)) >= 1e4,
    })
    .replace('E', 'e');
}

/** A moment in UTC, without the parts that are round, or that all between these ends share. */
export function timeLabel(value: number, [from, to]: readonly number[]): string {
  const date = new Date(value);
  const days = Math.abs(to - from) / DAY;
  if (value % DAY && days < 5)
    return date
      .toISOString()
      .slice(-13, -1)
      .replace(/(:00)?\.000$/, '');
  const startsMonth = date.getUTCDate() === 1 && days > 60;
  const startsYear = startsMonth && !date.getUTCMonth() && days > 730;
  return date.toLocaleDateString('en', {
    timeZone: 'UTC',
    year: startsMonth || days > 365 || !days ? 'numeric' : undefined,
    month: startsYear ? undefined : 'short',
    day: startsMonth ? undefined : 'numeric',
  });
}
