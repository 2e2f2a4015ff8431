import { expect } from 'chai';
import { frames } from './scene.js';

/** A load or a pick takes a few frames. After this many, the text is taken as final. */
const PATIENCE = 300;

export const output = (value: string) => `<value-output value="${value}"></value-output>`;

/** Waits for the page's first `value-output` to show this text. */
export async function shows(text: string) {
  const shown = () => document.querySelector('value-output')!.textContent;
  for (let i = 0; i < PATIENCE && shown() !== text; i++) await frames();
  expect(shown()).to.equal(text);
}
