// Loaded beside the main script. Import only types from the engine, or the script gets a second copy.

const widgets: Record<string, CustomElementConstructor> = {};

for (const [name, widget] of Object.entries(widgets))
  if (globalThis.document && !customElements.get(name)) customElements.define(name, widget);

export {};
