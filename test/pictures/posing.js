// Makes a page show the same on every visit. Each function is sent to the page as text.

/** Before the page's own scripts: the same random numbers, and no time between frames. */
export function makeRepeatable() {
  let seed = 1;
  Math.random = () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;
  const request = requestAnimationFrame;
  globalThis.requestAnimationFrame = (callback) => request(() => callback(0));
}

/** Brings to a known point what runs by itself, and not by a canvas's clock. */
export async function settlePage() {
  for (const evolution of document.querySelectorAll('circle-evolution')) {
    evolution.pause();
    await evolution.updateComplete;
    evolution.reset();
    await evolution.updateComplete;
    // The plot gets a point for each call, and more by the clock during a long one.
    while (evolution.mutations < 500) await evolution.evolve(1);
  }
  for (const canvas of document.querySelectorAll('shader-canvas')) await canvas.updateComplete;
  // The page's own wait for a canvas ends on a shorter timer, and its observers run after a frame.
  await new Promise((resolve) => setTimeout(resolve, 20));
  for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
  while (document.querySelector('[aria-busy=true]')) await new Promise(requestAnimationFrame);
}

/** What a canvas shows and says, a second and a few steps from its start. `data` is in base 64. */
export async function photograph(canvas) {
  const isPlain = canvas instanceof HTMLCanvasElement;
  if (!isPlain && !canvas.toImageData) throw new Error('The library did not load.');

  async function picture(steps) {
    if (isPlain) {
      const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      context.drawImage(canvas, 0, 0);
      return context.getImageData(0, 0, canvas.width, canvas.height);
    }
    await canvas.updateComplete;
    for (let i = 0; i < steps; i++) canvas.step();
    return canvas.toImageData();
  }

  if (!isPlain) {
    await canvas.updateComplete;
    // Under reduced motion it has not moved yet, unless the page itself plays it.
    if (!canvas.paused) canvas.reset();
    Object.assign(canvas, { paused: true, time: 1 });
  }
  let image;
  let pixels;
  const isVaried = () => pixels.some((pixel) => pixel !== pixels[0]);
  // A scene that starts flat gets more steps.
  for (const steps of [2, 10, 20]) {
    image = await picture(steps);
    pixels = new Uint32Array(image.data.buffer);
    if (isVaried()) break;
  }
  let bytes = '';
  for (let i = 0; i < image.data.length; i += 8192)
    bytes += String.fromCharCode.apply(null, image.data.subarray(i, i + 8192));
  return {
    messages: canvas.diagnostics?.map(({ message }) => message) ?? [],
    isVaried: isVaried(),
    isEmpty: pixels.every((pixel) => pixel === 0),
    picture: { width: image.width, height: image.height, data: btoa(bytes) },
  };
}
