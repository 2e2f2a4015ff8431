let answer: boolean | undefined;

/** Whether WebGL2 runs on a GPU. Chromium does not always count its software renderer as a caveat. */
export function hasGpu(): boolean {
  if (answer !== undefined) return answer;
  const gl = document
    .createElement('canvas')
    .getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return (answer = false);
  let renderer = String(gl.getParameter(gl.RENDERER));
  // Firefox names the renderer above, and warns of this extension.
  const names = renderer === 'WebKit WebGL' && gl.getExtension('WEBGL_debug_renderer_info');
  if (names) renderer = String(gl.getParameter(names.UNMASKED_RENDERER_WEBGL));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return (answer = !/swiftshader|llvmpipe|software|basic render/i.test(renderer));
}
