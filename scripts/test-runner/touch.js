/** A finger belongs to the DevTools session that put it down, so each page keeps one session. */
const sessions = new WeakMap();

const senders = {
  async 'send-touch'(devTools, { steps }) {
    for (const { type, fingers } of steps) {
      const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
      await devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
  },
  async 'send-pen'(devTools, { places }) {
    if (!places.length) return;
    const send = (type, [x, y], buttons) =>
      devTools.send('Input.dispatchMouseEvent', {
        type,
        x,
        y,
        buttons,
        button: 'left',
        pointerType: 'pen',
      });
    await send('mousePressed', places[0], 1);
    for (const place of places.slice(1)) await send('mouseMoved', place, 1);
    await send('mouseReleased', places.at(-1), 0);
  },
};

/** Answers `sendTouch` and `sendPen` of test/runner/commands.ts. */
export const touchPlugin = {
  name: 'touch',
  async executeCommand({ command, payload, session }) {
    if (!Object.hasOwn(senders, command)) return undefined;
    if (session.browser.name !== 'chromium') return { supported: false };
    const page = session.browser.getPage(session.id);
    if (!sessions.has(page)) sessions.set(page, await page.createCDPSession());
    await senders[command](sessions.get(page), payload);
    return { supported: true };
  },
};
