// What stands before and after the code of a classic script, and of a part.

/**
 * Each script and part leaves its function here. `<live-example>` copies their text into its frames
 * and downloads, since a file:// page can read a script no other way. So the licences stand inside.
 */
const SCRIPTS = `(globalThis[Symbol.for('shader-elements.scripts')] ??= {})`;

export const scriptWrapper = ({ entry, yieldsTo = [] }, notices, manifest, exports) => [
  `(function shaderElementsScript() { 'use strict'; ${notices}
   const allScripts = ${SCRIPTS};
   ${yieldsTo.map((other) => `if (allScripts['${other}']) return;`).join(' ')}
   allScripts['${entry}'] = shaderElementsScript;
   const MANIFEST = { ...${JSON.stringify(manifest)}, ${exports ? `shared: () => [${exports}]` : ''} };`,
  '}).call(globalThis);',
];

/** `imports` has, for each part that this one needs, the names that it takes by their index there. */
export function partWrapper(key, notices, imports, exports) {
  const patterns = imports.map((names) => `{ ${names.map((pair) => pair.join(': '))} }`);
  return [
    `${SCRIPTS}['${key}'] = function (imported) { 'use strict'; ${notices}
     const [${patterns}] = imported;`,
    `return [${exports}]; };`,
  ];
}
