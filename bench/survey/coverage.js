import { readFileSync } from 'node:fs';
import { fromRoot } from '../../scripts/lib/paths.js';

/** The tags and methods of the reference that no subject times. */
export function unsurveyed(subjects) {
  const timed = new Set(
    Object.values(subjects).flatMap(({ tag, tags = [], methods = [] }) => [
      tag,
      ...tags,
      ...methods.map((name) => `${tag} ${name}()`),
    ]),
  );
  const { modules } = JSON.parse(readFileSync(fromRoot('editors/custom-elements.json'), 'utf8'));
  return modules
    .flatMap(({ declarations = [] }) => declarations)
    .flatMap(({ tagName, members = [] }) => [
      tagName,
      ...members.filter(({ kind }) => kind === 'method').map(({ name }) => `${tagName} ${name}()`),
    ])
    .filter((name) => !timed.has(name));
}
