/**
 * Wraps a classic script in a function that it leaves on the page. `<live-example>` copies that
 * function's text into its frames and downloads, since a file:// page can read the script no other way.
 */
export const selfCopy = (entry) => ({
  banner: `(function shaderElementsScript() { (globalThis[Symbol.for('shader-elements.scripts')] ??= {})['${entry}'] = shaderElementsScript;`,
  footer: '}).call(globalThis);',
});
