// Loaded beside the main script. Import only types from the engine, or the script gets a second copy.
import { FrameStats } from './tools/inspector/frame-stats.js';
import { ShaderInspector } from './tools/inspector/shader-inspector.js';
import { LiveExample } from './tools/live-example/live-example.js';

export { exportWebGL } from './tools/inspector/capture.js';
export { FrameStats, LiveExample, ShaderInspector };

const widgets = {
  'frame-stats': FrameStats,
  'live-example': LiveExample,
  'shader-inspector': ShaderInspector,
};

declare global {
  interface HTMLElementTagNameMap {
    'frame-stats': FrameStats;
    'live-example': LiveExample;
    'shader-inspector': ShaderInspector;
  }
}

for (const [name, widget] of Object.entries(widgets))
  if (globalThis.document && !customElements.get(name)) customElements.define(name, widget);
