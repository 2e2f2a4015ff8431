/** Answers `setPixelRatio` of test/runner/commands.ts. */
export const pixelRatioPlugin = {
  name: 'pixel-ratio',
  async executeCommand({ command, payload, session }) {
    if (command !== 'set-pixel-ratio') return undefined;
    if (session.browser.type !== 'puppeteer') return { supported: false };
    const page = session.browser.getPage(session.id);
    await page.setViewport({ ...page.viewport(), deviceScaleFactor: payload.ratio });
    return { supported: true };
  },
};
