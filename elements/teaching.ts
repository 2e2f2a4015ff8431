// Loaded beside the main script. Import only types from the engine, or the script gets a second copy.

import { LiveExample } from './live-example/live-example.js';

const widgets: Record<string, CustomElementConstructor> = {
  'live-example': LiveExample,
};

for (const [name, widget] of Object.entries(widgets))
  if (globalThis.document && !customElements.get(name)) customElements.define(name, widget);

export { LiveExample };

declare global {
  interface HTMLElementTagNameMap {
    'live-example': LiveExample;
  }
}
