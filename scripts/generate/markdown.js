export const code = (text) => `\`${text}\``;
export const codeList = (texts) => texts.map(code).join(', ');
export const tagLink = (name, page = '') => `[${code(name)}](${page}#${name})`;

const row = (cells) => `| ${cells.map((cell = '') => cell.replaceAll('|', '\\|')).join(' | ')} |`;

/** Nothing, if there are no rows. */
export const table = (headings, rows) =>
  rows.length > 0 && [headings, headings.map(() => '---'), ...rows].map(row).join('\n');

/** A page of blocks, with those that are false left out. */
export const page = (source, ...blocks) =>
  [`<!-- Made by \`npm run generate\` from ${source}. -->`, ...blocks.flat(Infinity)]
    .filter(Boolean)
    .join('\n\n') + '\n';
