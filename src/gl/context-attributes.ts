/** What a canvas asks of its WebGL2 context. */
export interface ContextAttributes {
  alpha: boolean;
  antialias: boolean;
  depth: boolean;
  stencil: boolean;
  powerPreference: WebGLPowerPreference;
}
