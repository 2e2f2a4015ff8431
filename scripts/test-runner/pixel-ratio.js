/** Answers `setPixelRatio` of test/runner/commands.ts. */
export const pixelRatioPlugin = {
  name: 'pixel-ratio',
  async executeCommand({ command, payload, session }) {
    if (command !== 'set-pixel-ratio') return undefined;
    if (session.browser.type !== 'puppeteer') return { supported: false };
    const page = session.browser.getPage(session.id);
    const viewport = page.viewport();
    // Chromium tells the page of an emulated ratio reliably only if its size changes too, as in a real zoom.
    await page.setViewport({
      ...viewport,
      width: viewport.width ^ 1,
      deviceScaleFactor: payload.ratio,
    });
    return { supported: true };
  },
};
