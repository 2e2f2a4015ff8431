import { pathToFileURL } from 'node:url';
import { fromRoot } from '../lib/paths.js';
import { THUMBNAIL } from './index-page.js';

/** In the page: moves an animated scene on by two seconds, or as far as a slow one gets. */
async function pose(canvas) {
  canvas.scrollIntoView({ block: 'center' });
  await canvas.updateComplete;
  const { time } = canvas;
  for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
  const isAnimated = canvas.time !== time;
  canvas.paused = true;
  const deadline = performance.now() + 10_000;
  for (let i = 1; isAnimated && i <= 120 && performance.now() < deadline; i++) {
    canvas.step();
    if (i % 10 === 0) await canvas.toImageData();
  }
  canvas.style.borderRadius = '0';
  await canvas.updateComplete;
}

/** The first canvas that takes up room. A live editor keeps its own in a frame. */
async function firstCanvas(tab) {
  for (const frame of tab.frames()) {
    for (const canvas of await frame.$$('>>> shader-canvas'))
      if ((await canvas.boundingBox())?.width > 1) return canvas;
  }
  throw new Error(`${tab.url()} shows no <shader-canvas>.`);
}

/** Saves the middle of a page's first canvas. */
export async function saveThumbnail(tab, { file, thumbnail }) {
  await tab.goto(pathToFileURL(fromRoot(`examples/${file}`)).href, { timeout: 120_000 });
  const canvas = await firstCanvas(tab);
  await canvas.evaluate(pose);
  const box = await canvas.boundingBox();
  const scale = Math.max(THUMBNAIL.width / box.width, THUMBNAIL.height / box.height);
  const [width, height] = [THUMBNAIL.width / scale, THUMBNAIL.height / scale];
  await canvas.screenshot({
    path: fromRoot(`examples/${thumbnail}`),
    quality: 75,
    clip: { x: (box.width - width) / 2, y: (box.height - height) / 2, width, height, scale },
  });
}
