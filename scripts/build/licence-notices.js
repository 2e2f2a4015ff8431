import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../lib/paths.js';

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

function licenceOf(folder) {
  const { name } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} is bundled, and has no licence file to quote.`);
  const text = readFileSync(join(folder, file), 'utf8');
  // Licences differ in their line breaks, and text that repeats exactly compresses to little.
  const paragraphs = text.trim().split(/\n\s*\n/);
  return { name, text: paragraphs.map((each) => each.trim().replace(/\s+/g, ' ')).join('\n') };
}

/** Stands for our licence in the auto script and its parts. The whole of it is in the parts folder. */
const SHORT_NOTICE = 'shader-elements, MIT License';
export const LICENCE_FILE = 'parts/LICENSE.txt';

/** The ids of the modules that have code in a rollup chunk. */
export const modulesIn = ({ modules }) =>
  Object.keys(modules).filter((id) => modules[id].renderedLength);

/** A comment with our own licence, and that of each package that one of these modules is from. */
export function licenceNotices(moduleIds, { isPart = false, hasParts = false } = {}) {
  const folders = moduleIds.flatMap((id) => PACKAGE_FOLDER.exec(id)?.[0] ?? []);
  const namesByText = new Map();
  const owed = new Set([...(isPart || hasParts ? [] : [fromRoot()]), ...folders.sort()]);
  for (const { name, text } of [...owed].map(licenceOf))
    namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
  const notices = [...namesByText].map(([text, names]) => `${names.join(', ')}\n${text}`);
  if (isPart || hasParts)
    notices.unshift(hasParts ? `${SHORT_NOTICE}: ${LICENCE_FILE}` : SHORT_NOTICE);
  return `/*!\n${notices.join('\n\n')}\n*/`;
}
