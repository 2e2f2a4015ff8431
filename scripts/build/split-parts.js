import { basename, dirname, join, sep } from 'node:path';

const PREFIX = '\0part:';

/**
 * Has rollup make a chunk of each part that the script does not hold itself. What only parts take
 * from src/ and from packages goes in further chunks, one for each set of parts that needs it.
 */
export function splitParts(parts, input, modulesFolder) {
  const indexOf = ({ module }) => join(modulesFolder, module);
  return {
    name: 'split-parts',
    buildStart() {
      // A part's own index would keep all its exports if it were the entry.
      for (const part of parts) {
        const id = PREFIX + indexOf(part);
        this.emitFile({ type: 'chunk', id, name: part.name, implicitlyLoadedAfterOneOf: [input] });
      }
    },
    resolveId: (id) => (id.startsWith(PREFIX) ? id : null),
    load: (id) =>
      id.startsWith(PREFIX) ? `import ${JSON.stringify(id.slice(PREFIX.length))}` : null,
  };
}
