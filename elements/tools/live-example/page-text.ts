// The page around an example's markup, for its frame and for its download.

/** Each classic script leaves its own function here, because a file:// page cannot fetch one. */
const SCRIPTS = Symbol.for('shader-elements.scripts');

declare const ShaderElements: { load(): Promise<unknown> };

const STYLE = `
body { display: flow-root; margin: 0; padding: 12px; font: 15px/1.5 system-ui, sans-serif; accent-color: light-dark(#4a3fd6, #a9a3ff); }
shader-canvas { display: block; max-width: 100%; height: auto; margin: 0 auto; border-radius: 6px; }
.controls, .row { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 20px; margin-top: 10px; }
.row > * { flex: 1 1 10rem; min-width: 0; }
label { display: inline-flex; align-items: center; gap: 8px; min-height: 32px; }
figure { margin: 0; }
button, select, input { max-width: 100%; font: inherit; }
`;

/** Every part of the auto script, since a frame or a download may have no way to fetch one. */
async function partsText(loaded: Record<string, unknown>): Promise<string> {
  await ShaderElements.load();
  const parts = Object.entries(loaded)
    .filter(([key]) => key.includes('/'))
    .map(([key, part]) => `${JSON.stringify(key)}: ${String(part)}`);
  return `Object.assign(globalThis[Symbol.for('${SCRIPTS.description}')] ??= {}, {${parts.join()}});`;
}

/** The text of each script that the markup needs. `url` names the main one, where it is not on the page. */
export async function libraryFor(markup: string, url?: string): Promise<string[]> {
  const loaded: Record<string, unknown> = Reflect.get(globalThis, SCRIPTS) ?? {};
  const textOf = (script: unknown) => (script ? [`(${script}).call(globalThis);`] : []);
  const extras = [
    /<circle-evolution/i.test(markup) && loaded['circle-evolution'],
    /<(shader-inspector|frame-stats)/i.test(markup) && loaded.teaching,
  ].flatMap(textOf);
  if (url) {
    const response = await fetch(url).catch(() => undefined);
    if (!response?.ok) throw new Error(`The library did not load from "${url}".`);
    return [await response.text(), ...extras];
  }
  const main = loaded.auto
    ? [(await partsText(loaded)) + textOf(loaded.auto)[0]]
    : textOf(loaded.index ?? loaded.core);
  if (main.length) return [...main, ...extras];
  throw new Error(
    'The frame needs a copy of the library. Load it with a script tag, or give the address of shader-elements.min.js in the "library" attribute.',
  );
}

/** These two would end or derail a script element, and only occur in strings and patterns. */
export const scriptTag = (source: string): string =>
  `<script>${source.replace(/<(?=!--|\/script)/gi, '\\x3C')}</script>`;

export const pageText = (title: string, library: string[], body: string, scheme = 'light dark') =>
  `<!doctype html>
<html lang="en" style="color-scheme: ${scheme.replace(/[^\w -]/g, '')}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</title>
<style>${STYLE}</style>
${library.map(scriptTag).join('\n')}
<body>
${body}
`;

/** A template's markup as its author would have typed it: no common indent, and no needless escapes. */
export function markupOf({ innerHTML }: HTMLTemplateElement): string {
  const tidy = (html: string) =>
    html
      .replace(/(\s[\w-]+)=""(?=[^<>]*>)/g, '$1')
      .replaceAll('&gt;', '>')
      .replace(/&lt;(?=[\s=\d])/g, '<')
      .replace(/&amp;(?=&amp;|\s)/g, '&');
  const lines = innerHTML
    .split(/(<script\b[^]*?<\/script>)/)
    .map((part, index) => (index % 2 ? part : tidy(part)))
    .join('')
    .split('\n');
  const indent = lines.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return lines
    .map((line) => line.slice(indent))
    .join('\n')
    .trim();
}
