import './features/tables/install-data-files.js';
import './features/modules/install.js';
import './features/picking/install.js';
import type { TagNameMap } from '../src/scene/define-tag.js';
import { builtTags } from './built-tags.js';
import { registerTags } from './canvas/scene-element.js';

export * from './core.js';
export type { Hit } from './features/picking/id-pass.js';

type BuiltElements = TagNameMap<typeof builtTags>;

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It merges into the DOM's own.
  interface HTMLElementTagNameMap extends BuiltElements {}
}

registerTags(builtTags);
