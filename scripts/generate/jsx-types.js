const prop = (name, doc, type) =>
  `    /** ${doc.replaceAll('*/', '*\\/')} */\n    '${name}'?: ${type};`;

function propsOf({ name: tag, kind, summary, attributes, events }) {
  const props = attributes.flatMap(({ name, key, doc, options }) => {
    const words = options?.map((option) => `'${option}' | `).join('') ?? '';
    const attribute = prop(name, doc, `${words}Attribute`);
    if (kind === 'module') return [attribute];
    // A framework sets the property where there is one of that name, and the attribute otherwise.
    const property = prop(key, doc, `${words}Property<'${tag}', '${key}'>`);
    return name === key ? [property] : [property, attribute];
  });
  const listeners = events.map(({ name, doc }) => prop(`on${name}`, doc, 'Listener'));
  return `  /** ${summary} */\n  '${tag}': {\n${[...props, ...listeners].join('\n')}\n  };`;
}

export const jsxTypes = ({ tags }) => `// Made by \`npm run generate\` from the tag declarations.
${[...new Set(tags.map(({ script }) => `import '../dist/elements/${script.entry}.js';`))].join('\n')}

/** Any text, written so that editors still offer the keywords beside it. */
type AnyText = string & {};
type Attribute = AnyText | number | boolean;
type Property<Tag extends keyof HTMLElementTagNameMap, Key extends keyof HTMLElementTagNameMap[Tag]> =
  | HTMLElementTagNameMap[Tag][Key]
  | AnyText;
type Listener = (event: CustomEvent) => void;

/** A module's tag is a plain element. */
export type ElementOf<Tag> = Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : HTMLElement;

/** The props of each tag, apart from those that a framework gives every element. */
export interface TagProps {
${tags.map(propsOf).join('\n')}
}
`;
