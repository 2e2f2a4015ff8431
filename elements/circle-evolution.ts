import { CircleEvolution } from './evolution/circle-evolution.js';

export type { CirclePicture } from '../src/evolution/formats.js';
export { CircleEvolution };

declare global {
  interface HTMLElementTagNameMap {
    'circle-evolution': CircleEvolution;
  }
}

if (globalThis.document && !customElements.get('circle-evolution'))
  customElements.define('circle-evolution', CircleEvolution);
