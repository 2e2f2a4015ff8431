import { sendKeys, sendMouse } from '../runner/commands.js';
import { mountStyled } from './places.js';
import { frames } from './scene.js';

export const handle = (attributes: string) =>
  `<drag-handle color="red" ${attributes}></drag-handle>`;

/** A canvas of 120 × 80, with what a test needs to work its handles with the real mouse and keys. */
export async function mountHandles(scene: string, inner = '', outer = '') {
  const { canvas, position } = await mountStyled(scene, inner, outer);
  const heard: string[] = [];
  for (const type of ['input', 'change'])
    canvas.addEventListener(type, ({ target }) => heard.push(`${type} ${target.localName}`));
  const moveTo = ([x, y]: number[]) => sendMouse({ type: 'move', position: position(x, y) });
  /** Presses at the first place of the picture, and lets go at the last. */
  async function drag(...places: number[][]) {
    await moveTo(places[0]);
    await sendMouse({ type: 'down' });
    for (const place of places.slice(1)) await moveTo(place);
    await sendMouse({ type: 'up' });
    await canvas.updateComplete;
  }
  async function press(...keys: string[]) {
    for (const key of keys) await sendKeys({ press: key });
    await canvas.updateComplete;
  }
  const grips = (): HTMLElement[] => [...canvas.shadowRoot.querySelectorAll('[part=handle]')];
  await frames();
  const [a, b] = canvas.querySelectorAll('drag-handle');
  return { canvas, a, b, position, heard, moveTo, drag, press, grips };
}
