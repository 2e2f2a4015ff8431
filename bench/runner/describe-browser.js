/** Its version and its renderer, to stand beside every figure. */
export async function describeBrowser(browser) {
  const page = await browser.newPage();
  const renderer = await page.evaluate(() => {
    const gl = document.createElement('canvas').getContext('webgl2');
    return gl?.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
  });
  await page.close();
  if (!renderer) throw new Error('This browser has no WebGL2. Check CHROME_FLAGS.');
  return `${await browser.version()}, renderer: ${renderer}`;
}
