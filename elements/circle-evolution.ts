import { CircleEvolution } from './tools/evolution/circle-evolution.js';

export type { CirclePicture } from './tools/evolution/formats.js';
export { CircleEvolution };

declare global {
  interface HTMLElementTagNameMap {
    'circle-evolution': CircleEvolution;
  }
}

if (globalThis.document && !customElements.get('circle-evolution'))
  customElements.define('circle-evolution', CircleEvolution);
