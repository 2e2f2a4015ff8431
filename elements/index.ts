import './buffers/install-data-files.js';
import './modules/install.js';
import './picking/install.js';
import { builtTags } from './built-tags.js';
import type { TagNameMap } from './define-tag.js';
import { registerTags } from './scene-element.js';

export * from './core.js';
export type { Hit } from './picking/id-pass.js';

type BuiltElements = TagNameMap<typeof builtTags>;

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It merges into the DOM's own.
  interface HTMLElementTagNameMap extends BuiltElements {}
}

registerTags(builtTags);
