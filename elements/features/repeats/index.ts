import { register, type TagNameMap } from '../../../src/index.js';
import { forEach } from './for-each.js';
import { CanvasTemplates } from './page-template.js';

const tags = [forEach] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({ tags, controllers: { repeats: (canvas) => new CanvasTemplates(canvas) } });
