// Counts the WebGL objects that have been made and not deleted, and the storage that they hold.
import { afterEachCall } from '../../page/gl-census.js';

const { prototype } = WebGL2RenderingContext;
const GL = WebGL2RenderingContext;

/** The bytes of each object, by context. */
const objectsOf = new Map();

function objects(gl) {
  if (!objectsOf.has(gl)) objectsOf.set(gl, new Map());
  return objectsOf.get(gl);
}

for (const name of Object.keys(prototype)) {
  if (/^(create[A-Z]|fenceSync)/.test(name))
    afterEachCall(prototype, name, (gl, object) => object && objects(gl).set(object, 0));
  if (/^delete[A-Z]/.test(name))
    afterEachCall(prototype, name, (gl, _, [object]) => objects(gl).delete(object));
}

const namesOf = Map.groupBy(Object.keys(GL), (name) => GL[name]);

/** Read from the format's name, as in RGBA16F. Packed and depth formats count as 4. */
function texelBytes(format) {
  const [, channels, bits] = /^S?(R|RG|RGB|RGBA)(8|16|32)\D*$/.exec(namesOf.get(format)) ?? [];
  return channels ? (channels.length * bits) / 8 : 4;
}

/** Notes the size of what is bound to the call's target. Smaller mipmap levels are left out. */
function sizeAfter(name, bytes) {
  afterEachCall(prototype, name, (gl, _, [target, ...args]) => {
    const [targetName] = namesOf.get(target);
    const binding = GL[`${targetName}_BINDING`] ?? GL[targetName.replace('_', '_BINDING_')];
    const object = gl.getParameter(binding);
    if (object) objects(gl).set(object, bytes(...args));
  });
}

sizeAfter('bufferData', (data) => data.byteLength ?? data);
sizeAfter('texStorage2D', (_, format, width, height) => texelBytes(format) * width * height);
sizeAfter('texStorage3D', (_, format, x, y, z) => texelBytes(format) * x * y * z);
sizeAfter('renderbufferStorage', (format, width, height) => texelBytes(format) * width * height);
sizeAfter(
  'renderbufferStorageMultisample',
  (samples, format, width, height) => (samples || 1) * texelBytes(format) * width * height,
);

export function liveContexts() {
  for (const gl of objectsOf.keys()) if (gl.isContextLost()) objectsOf.delete(gl);
  return [...objectsOf.keys()];
}

/** Loses a context, and with `restores` brings it back. */
export async function loseContext(gl, restores) {
  const extension = gl.getExtension('WEBGL_lose_context');
  const lost = new Promise((resolve) =>
    gl.canvas.addEventListener('webglcontextlost', resolve, { once: true }),
  );
  extension.loseContext();
  objectsOf.delete(gl);
  await lost;
  // Restoring is allowed once the event has been handled.
  await new Promise((resolve) => setTimeout(resolve));
  if (restores) extension.restoreContext();
}

export function countGl() {
  const contexts = liveContexts();
  const sizes = contexts.flatMap((gl) => [...objects(gl).values()]);
  const glBytes = sizes.reduce((sum, bytes) => sum + bytes, 0);
  return { contexts: contexts.length, glObjects: sizes.length, glBytes };
}
