// Hands the same samples to the five strategies of stroke-strategies.html, and counts what each costs.
const SIDE = 160;
/** No pixel's centre is nearly this far from another's, so a polygon and a disc cover the same ones. */
const RADIUS = 4.3;
const REACH = Math.floor(RADIUS);
const TRIANGLES = 32;

const corner = (x, y, turn) =>
  [Math.cos, Math.sin].map(
    (wave, i) => [x, y][i] + RADIUS * wave((2 * Math.PI * turn) / TRIANGLES),
  );
const fan = ([x, y]) =>
  Array.from({ length: TRIANGLES }, (_, i) => [
    x,
    y,
    ...corner(x, y, i),
    ...corner(x, y, i + 1),
  ]).flat();

const centres = new Uint8Array(SIDE * SIDE);
const rises = new Uint8Array(SIDE * SIDE);
const pixels = new Uint32Array(SIDE * SIDE);

function plotAndResolve(samples) {
  for (const [x, y] of samples) centres[Math.floor(SIDE - y) * SIDE + Math.floor(x)] = 1;
  for (let at = 0; at < centres.length; at++) {
    rises[at] = 255;
    for (let rise = REACH; rise >= 0; rise--)
      if (centres[at - rise * SIDE] || centres[at + rise * SIDE]) rises[at] = rise;
  }
  for (let at = 0; at < centres.length; at++) {
    const x = at % SIDE;
    pixels[at] = 0;
    for (let run = Math.max(-REACH, -x); run <= Math.min(REACH, SIDE - 1 - x); run++)
      if (run ** 2 + rises[at + run] ** 2 < RADIUS ** 2) pixels[at] = 0xffffffff;
  }
  return new Uint8Array(pixels.buffer);
}

let total = 0;
function pushAll(buffer, samples) {
  buffer.push(samples);
  return total;
}

/** Each takes its tag and the new samples, and gives the number of their vertices that the frame draws. */
const strategies = {
  meshes: (buffer, samples) => pushAll(buffer, samples.flatMap(fan)) * TRIANGLES * 3,
  sprites: pushAll,
  resolve: pushAll,
  progressive(buffer, samples) {
    buffer.push(samples.map(([x, y]) => [x, y, 1, 0]));
    return samples.length;
  },
  cpu(texture, samples) {
    texture.data = plotAndResolve(samples);
    return 0;
  },
};

function drawAll(samples) {
  total += samples.length;
  for (const [id, add] of Object.entries(strategies)) {
    const figure = document.getElementById(id);
    const canvas = figure.querySelector('shader-canvas');
    const start = performance.now();
    const vertices = add(canvas.querySelector('[name=position], texture-2d#picture'), samples);
    canvas.draw();
    const time = (performance.now() - start).toFixed(1);
    figure.querySelector('output').value =
      `${vertices.toLocaleString('en')} vertices · ${canvas.stats.bytesUploaded.toLocaleString('en')} B sent · ${time} ms of script`;
  }
}

/** The centres of the pixels on the way from one place to another, less the first. */
function line(from, to) {
  const steps = Math.max(...to.map((end, i) => Math.abs(end - from[i])));
  return Array.from({ length: steps }, (_, step) =>
    to.map((end, i) => Math.round(from[i] + ((end - from[i]) * (step + 1)) / steps) + 0.5),
  );
}

let last;
function onPointer(event) {
  const figure = event.currentTarget;
  const { left, top, width } = figure.querySelector('shader-canvas').getBoundingClientRect();
  const here = [event.clientX - left, event.clientY - top].map((offset) =>
    Math.min(SIDE - 1, Math.max(0, Math.floor((offset / width) * SIDE))),
  );
  if (event.type === 'pointerdown' && event.clientY < top + width) {
    if (event.isTrusted) figure.setPointerCapture(event.pointerId);
    last = [here[0] - 1, here[1]];
  }
  if (!event.buttons) last = undefined;
  if (!last) return;
  const samples = line(last, here);
  last = here;
  if (samples.length) drawAll(samples);
}
for (const figure of document.querySelectorAll('figure'))
  for (const type of ['pointerdown', 'pointermove', 'pointerup'])
    figure.addEventListener(type, onPointer);

document.getElementById('clear').addEventListener('click', () => {
  total = 0;
  centres.fill(0);
  for (const buffer of document.querySelectorAll('vertex-buffer')) buffer.data = [];
  for (const canvas of document.querySelectorAll('shader-canvas')) canvas.reset();
  drawAll([]);
});

// A trefoil to start with. Its end comes in a frame of its own, as the next move of a pointer would.
addEventListener('DOMContentLoaded', async () => {
  await window.ShaderElements.load('point-sprites', 'pointer-buffer');
  const places = Array.from({ length: 91 }, (_, i) => (i / 45) * Math.PI).map((t) =>
    [
      80 + 22 * (Math.sin(t) + 2 * Math.sin(2 * t)),
      86 + 22 * (Math.cos(t) - 2 * Math.cos(2 * t)),
    ].map(Math.round),
  );
  const samples = places.slice(1).flatMap((place, i) => line(places[i], place));
  drawAll(samples.slice(0, -4));
  drawAll(samples.slice(-4));
});
