import { licenceNotices } from './licence-notices.js';

/**
 * Wraps a classic script in a function that it leaves on the page. `<live-example>` copies that
 * function's text into its frames and downloads, since a file:// page can read the script no other way.
 * The licences stand inside the function, so that those copies have them too.
 */
export const selfCopy = (entry) => ({
  banner: (chunk) =>
    `(function shaderElementsScript() { ${licenceNotices(chunk)} (globalThis[Symbol.for('shader-elements.scripts')] ??= {})['${entry}'] = shaderElementsScript;`,
  footer: '}).call(globalThis);',
});
