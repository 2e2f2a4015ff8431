/** A finger belongs to the DevTools session that put it down, so each page keeps one session. */
const sessions = new WeakMap();

/** Answers `sendTouch` of test/runner/commands.ts. */
export const touchPlugin = {
  name: 'touch',
  async executeCommand({ command, payload, session }) {
    if (command !== 'send-touch') return undefined;
    if (session.browser.name !== 'chromium') return { supported: false };
    const page = session.browser.getPage(session.id);
    if (!sessions.has(page)) sessions.set(page, await page.createCDPSession());
    for (const { type, fingers } of payload.steps) {
      const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
      await sessions.get(page).send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    return { supported: true };
  },
};
