/** The tags, attributes and keywords in the form that CodeMirror's HTML completion takes. */
export function completionData({ tags }) {
  const entry = ({ name, attributes }) => {
    const attrs = attributes
      .filter(({ propertyOnly }) => !propertyOnly)
      .map(({ name, options }) => [name, options ?? null]);
    return `  '${name}': ${JSON.stringify({ attrs: Object.fromEntries(attrs) })},`;
  };
  return `// Made by \`npm run generate\` from the tag declarations.
import type { TagSpec } from '@codemirror/lang-html';

// prettier-ignore
export const tagData: Record<string, TagSpec> = {
${tags.map(entry).join('\n')}
};
`;
}
