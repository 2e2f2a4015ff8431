import { blankComments } from './comments.js';
import { mistakeAt, type Origin, type Source } from './source.js';

export interface SourceFile {
  /** As shown in messages; empty for a tag's own inline source. */
  name: string;
  text: string;
  url?: string;
}

/** In characters, counting a file each time that it is written out. */
export const MAX_SOURCE_SIZE = 4 * 2 ** 20;

/** The address of an include may hold those two signs. */
const OPEN_COMMENT = /^(?! *# *include).*\/\*/;

export function checkSourceSize(size: number, at?: Origin): void {
  if (size <= MAX_SOURCE_SIZE) return;
  throw mistakeAt(
    'limit',
    at,
    `the shader, with its includes, is over ${MAX_SOURCE_SIZE / 2 ** 20} MB. Put its data in a buffer or a texture.`,
  );
}

/** A file as the compiler should see it, with the origin of each line. */
export function readSource({ name, text, url }: SourceFile): Source {
  checkSourceSize(text.length);
  // Text pasted from web pages has zero-width and non-breaking spaces, which GLSL refuses.
  const plain = text.replace(/\r\n?/g, '\n').replace(/[\u200b-\u200d\ufeff]/g, '');
  const trimmed = url === undefined ? plain.trimStart() : plain;
  // A backslash at the very end has no line to continue.
  const shown = trimmed.endsWith('\\') ? `${trimmed} ` : trimmed;
  const origins = shown.split('\n').map((text, index) => ({ file: name, line: index + 1, text }));
  const code = blankComments(shown.replace(/[^\S\n]/g, ' '));
  const open = code.includes('/*')
    ? code.split('\n').findIndex((line) => OPEN_COMMENT.test(line))
    : -1;
  if (open >= 0) throw mistakeAt('glsl-compile', origins[open], 'this comment has no */.');
  return { text: code, origins };
}
