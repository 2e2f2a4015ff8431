// Loaded beside the main script. Import only types from the engine, or the script gets a second copy.
import { FrameStats } from './inspector/frame-stats.js';
import { ShaderInspector } from './inspector/shader-inspector.js';

<<<<<<< Updated upstream
import { LiveExample } from './live-example/live-example.js';

const widgets: Record<string, CustomElementConstructor> = {
  'live-example': LiveExample,
=======
export { exportWebGL } from './inspector/capture.js';
export { FrameStats, ShaderInspector };

declare global {
  interface HTMLElementTagNameMap {
    'frame-stats': FrameStats;
    'shader-inspector': ShaderInspector;
  }
}

const widgets: Record<string, CustomElementConstructor> = {
  'frame-stats': FrameStats,
  'shader-inspector': ShaderInspector,
>>>>>>> Stashed changes
};

for (const [name, widget] of Object.entries(widgets))
  if (globalThis.document && !customElements.get(name)) customElements.define(name, widget);
<<<<<<< Updated upstream

export { LiveExample };

declare global {
  interface HTMLElementTagNameMap {
    'live-example': LiveExample;
  }
}
=======
>>>>>>> Stashed changes
