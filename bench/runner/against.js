// Races our contestants against themselves under another build of the library.
import { format, table } from './report.js';

const FIGURES = ['script', 'cpu', 'frame', 'setUp', 'heap', 'garbage'];

/** Each of our entries, followed by a twin whose page comes from `origin`. */
export const withTwins = (entries, origin) =>
  entries.filter(({ isOurs }) => isOurs).flatMap((entry) => [entry, { ...entry, origin }]);

/** Each figure under the other build, and then under this one. */
export function changesTable(results) {
  const rows = [];
  for (let i = 0; i < results.length; i += 2) {
    const [now, then] = [results[i], results[i + 1]];
    const cell = (figure) =>
      [then, now]
        .map(({ figures }) => format(figures?.[figure]))
        .filter(Boolean)
        .join(' → ');
    const name = `${now.sceneName}/${now.caseName} ${now.name}`;
    rows.push([name, ...FIGURES.map(cell), now.error ?? then.error ?? '']);
  }
  return table(['scene', ...FIGURES, 'error'], rows);
}
