async function shown(frame, selector) {
  const found = await frame.$$(`>>> ${selector}`);
  const boxes = await Promise.all(found.map((canvas) => canvas.boundingBox()));
  return found.filter((_, i) => boxes[i]?.width > 1);
}

/** In the page: an example has a frame only once it runs, and may lose it to the next. */
async function runExample(example) {
  if (!example.run) throw new Error('The teaching script did not load.');
  example.scrollIntoView({ behavior: 'instant' });
  await example.run();
  const [problem] = example.diagnostics;
  if (problem) throw new Error(`${example.label}, line ${problem.line}: ${problem.message}`);
  return example.shadowRoot.querySelector('iframe');
}

/**
 * The canvases that take up room in a tab, in shadow roots and live examples too. Use each before
 * asking for the next. On a page with no `<shader-canvas>`, they are the plain ones that a widget draws on.
 */
export async function* shownCanvases(tab) {
  const examples = await tab.$$('>>> live-example');
  for (const example of examples) {
    const frame = await example.evaluateHandle(runExample);
    yield* await shown(await frame.contentFrame(), 'shader-canvas');
  }
  const canvases = await shown(tab, 'shader-canvas');
  yield* canvases.length || examples.length ? canvases : await shown(tab, 'canvas');
}
