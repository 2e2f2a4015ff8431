/** Watches the real WebGL2 context from outside. Every call still reaches the browser. */

export interface GlCall {
  name: string;
  args: any[];
}

const prototype = WebGL2RenderingContext.prototype;
const realGetError = prototype.getError;
const contexts = new Set<WebGL2RenderingContext>();
const live = new Map<object, { kind: string; gl: WebGL2RenderingContext }>();
const recordings = new Set<GlCall[]>();
const errors: string[] = [];

for (const [name, { value: real }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
  if (typeof real !== 'function' || /^(constructor|isContextLost)$/.test(name)) continue;
  const made = /^create(\w+)|^fence(Sync)/.exec(name);
  prototype[name] = function (...args) {
    contexts.add(this);
    for (const calls of recordings) calls.push({ name, args });
    const result = real.apply(this, args);
    // The library asks only about a refused picture, and must not hide other errors from the tests.
    if (name === 'getError' && result !== this.INVALID_VALUE) noteError(this, result);
    if (made && result) live.set(result, { kind: made[1] ?? made[2], gl: this });
    if (name.startsWith('delete')) live.delete(args[0]);
    return result;
  };
}

function noteError(gl, error = realGetError.call(gl)) {
  if (error && error !== gl.CONTEXT_LOST_WEBGL) errors.push(`GL error 0x${error.toString(16)}`);
}

/** The GL errors raised since this was last called. */
export function takeGlErrors(): string[] {
  for (const gl of contexts) {
    if (!gl.isContextLost()) noteError(gl);
    else {
      contexts.delete(gl);
      for (const [object, owner] of live) if (owner.gl === gl) live.delete(object);
    }
  }
  return errors.splice(0);
}

/** The GL calls made while `action` runs. */
export async function recordGl(action: () => unknown): Promise<GlCall[]> {
  const calls: GlCall[] = [];
  recordings.add(calls);
  try {
    await action();
  } finally {
    recordings.delete(calls);
  }
  return calls;
}

export const named = (calls: GlCall[], name: string | RegExp) =>
  calls.filter((call) => (typeof name === 'string' ? call.name === name : name.test(call.name)));

/** The calls that make a GL object or reserve storage. */
export const allocations = (calls: GlCall[]) =>
  named(calls, /^(create|bufferData|texStorage|texImage|renderbufferStorage)/).map(
    ({ name }) => name,
  );

export const bufferBytesUploaded = (calls: GlCall[]) =>
  named(calls, /^buffer(Sub)?Data$/).reduce((sum, { name, args }) => {
    const data = args[name === 'bufferData' ? 1 : 2];
    return (
      sum +
      (data.BYTES_PER_ELEMENT
        ? (args[4] || data.length - (args[3] ?? 0)) * data.BYTES_PER_ELEMENT
        : 0)
    );
  }, 0);

/** The kinds of the GL objects that exist now, such as `Buffer`, one entry for each. */
export const liveGlObjects = (): string[] =>
  [...live.values()].filter(({ gl }) => !gl.isContextLost()).map(({ kind }) => kind);

/** The contexts that have been used and are not lost. */
export const liveContexts = () => [...contexts].filter((gl) => !gl.isContextLost());
