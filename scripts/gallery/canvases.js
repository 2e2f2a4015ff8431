async function shown(tab, selector) {
  const found = await Promise.all(tab.frames().map((frame) => frame.$$(`>>> ${selector}`)));
  const boxes = await Promise.all(found.flat().map((canvas) => canvas.boundingBox()));
  return found.flat().filter((_, i) => boxes[i]?.width > 1);
}

/**
 * The canvases that take up room in a tab, in shadow roots and frames too. On a page with no
 * `<shader-canvas>`, they are the plain ones that a widget draws on.
 */
export async function shownCanvases(tab) {
  const canvases = await shown(tab, 'shader-canvas');
  return canvases.length ? canvases : shown(tab, 'canvas');
}
