import type { TypedArray } from '../../../../src/values/number-lists.js';
import type { Call, Recording } from '../replay/recording.js';
import { callText, numberText, type Spelling } from './call-text.js';

/** Longer arrays go to the end of the page, out of the reader's way. */
const MOST_INLINE_NUMBERS = 1024;

const UNPACK = `/** Long arrays are at the end of the page, in base64. */
function unpack(id) {
  const text = atob(document.getElementById(id).textContent);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes.buffer;
}`;

function base64(array: TypedArray): string {
  const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
  const parts = [];
  for (let i = 0; i < bytes.length; i += 6144)
    parts.push(btoa(String.fromCharCode(...bytes.subarray(i, i + 6144))));
  return parts.join('\n');
}

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** No text can end its literal, or the script around it. */
function literal(text: string): string {
  const safe = text.replace(/[\\`]|\$\{/g, '\\$&').replace(/<(?=\/script|!--)/gi, '\\x3c');
  return /['\r\n]/.test(text) ? `\`${safe}\`` : `'${safe}'`;
}

export interface PageFacts {
  title: string;
  cssWidth: number;
  /** The tag that a call was made for, as safe text for a comment. */
  label(call: Call): string;
}

/** A page of plain JavaScript that draws the recorded frame. */
export function exportPage(recording: Recording, { title, cssWidth, label }: PageFacts): string {
  const { width, height, attributes, setup, frame, names } = recording;
  const attachments: string[] = [];
  const spelling: Spelling = {
    text: literal,
    data(array) {
      const type = array[Symbol.toStringTag];
      // A NaN may be other data's bits, which text would lose.
      if (array.length > MOST_INLINE_NUMBERS || array.some(Number.isNaN)) {
        const id = `data${attachments.length + 1}`;
        attachments.push(`<script type="text/plain" id="${id}">${base64(array)}</script>\n`);
        return `new ${type}(unpack('${id}'))`;
      }
      const numbers = Array.from(array as ArrayLike<number>, numberText);
      const rows = [];
      while (numbers.length) rows.push(numbers.splice(0, 12).join(', '));
      return `new ${type}([${rows.length > 1 ? `\n  ${rows.join(',\n  ')},\n` : rows.join('')}])`;
    },
  };
  const section = (calls: Call[], indent = ''): string =>
    calls
      .map((call, i) => {
        const tag = label(call);
        const comment = tag && (!i || tag !== label(calls[i - 1])) ? `${indent}// ${tag}\n` : '';
        return comment + indent + callText(call, names, spelling);
      })
      .join('\n');
  const made = setup.map((calls) => section(calls)).join('\n\n');
  const drawn = section(frame, '  ');
  const options = Object.entries(attributes).map(([key, value]) => `${key}: ${value}`);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<canvas width="${width}" height="${height}" style="width: ${cssWidth}px; max-width: 100%" role="img" aria-label="${escapeHtml(title)}"></canvas>
<script type="module">
const gl = document.querySelector('canvas').getContext('webgl2', {
  ${options.join(', ')}, preserveDrawingBuffer: true,
});
if (!gl) document.body.append('This browser gave no WebGL2 context.');

${made}

function draw() {
${drawn}
}

draw();
${attachments.length ? `\n${UNPACK}\n` : ''}</script>
${attachments.join('')}</html>
`;
}
