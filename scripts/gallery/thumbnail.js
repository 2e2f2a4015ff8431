import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../lib/paths.js';
import { shownCanvases } from './canvases.js';
import { THUMBNAIL } from './index-page.js';

/** In the page: moves an animated scene on by two seconds, or as far as a slow one gets. */
async function pose(canvas) {
  canvas.scrollIntoView({ block: 'center' });
  // A plain canvas has no clock to step.
  if (!canvas.step) return new Promise((resolve) => setTimeout(resolve, 8000));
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

/** In the page: the middle of a PNG, at this size, as a WebP. Both are in base 64. */
async function shrink(png, size) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const scale = Math.max(size.width / image.width, size.height / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  const context = Object.assign(document.createElement('canvas'), size).getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, (size.width - width) / 2, (size.height - height) / 2, width, height);
  return context.canvas.toDataURL('image/webp', 0.7).split(',')[1];
}

/** Saves the middle of a page's first canvas. */
export async function saveThumbnail(tab, { file, thumbnail }) {
  await tab.goto(pathToFileURL(fromRoot(`examples/${file}`)).href, { timeout: 120_000 });
  const { value: canvas } = await shownCanvases(tab).next();
  if (!canvas) throw new Error('It shows no canvas.');
  await canvas.evaluate(pose);
  // An element's own screenshot misses the page's scroll when the element is in a frame.
  const box = await canvas.boundingBox();
  const clip = { ...box, y: box.y + (await tab.evaluate(() => scrollY)) };
  const screenshot = await tab.screenshot({
    clip,
    encoding: 'base64',
    captureBeyondViewport: false,
  });
  await tab.goto('about:blank');
  const webp = await tab.evaluate(shrink, screenshot, THUMBNAIL);
  writeFileSync(fromRoot(`examples/${thumbnail}`), webp, 'base64');
}
