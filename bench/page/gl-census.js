// Counts what every contestant asks of WebGL. Only rare calls are wrapped, so drawing is not slowed.

export const census = { contexts: 0, links: 0, allocations: 0, glBytes: 0 };

/** The WebGL2 context of each canvas that has one. */
export const contextOf = new WeakMap();

const allocatingCall =
  /^(create[A-Z]|bufferData|(compressedT|copyT|t)exImage|texStorage|renderbufferStorage)/;

export function afterEachCall(prototype, name, observe) {
  const original = prototype[name];
  prototype[name] = function (...args) {
    const result = original.apply(this, args);
    observe(this, result, args);
    return result;
  };
}

const { prototype } = WebGL2RenderingContext;
afterEachCall(prototype, 'linkProgram', () => census.links++);
for (const name of Object.keys(prototype).filter((name) => allocatingCall.test(name))) {
  afterEachCall(prototype, name, () => census.allocations++);
}

// All the storage that was ever asked for, so an upper bound on what is held.
const texelBytes = { [prototype.R8]: 1, [prototype.RG32F]: 8, [prototype.RGBA32F]: 16 };
afterEachCall(prototype, 'bufferData', (_, __, [, data]) => {
  census.glBytes += data.byteLength ?? data;
});
afterEachCall(prototype, 'texStorage2D', (_, __, [, , format, width, height]) => {
  census.glBytes += width * height * (texelBytes[format] ?? 4);
});

for (const Canvas of [HTMLCanvasElement, OffscreenCanvas]) {
  afterEachCall(Canvas.prototype, 'getContext', (canvas, context) => {
    if (!(context instanceof WebGL2RenderingContext) || contextOf.has(canvas)) return;
    contextOf.set(canvas, context);
    census.contexts++;
  });
}
