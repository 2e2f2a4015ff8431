/** Skips a test or a suite where the browser cannot offer half-float targets alone, as Firefox cannot. */
export function needsHalfFloatTargets(this: Mocha.Context): void {
  const gl = document.createElement('canvas').getContext('webgl2')!;
  const isOffered = !!gl.getExtension('EXT_color_buffer_half_float');
  gl.getExtension('WEBGL_lose_context')!.loseContext();
  if (!isOffered) this.skip();
}
