import { Mistake } from '../../../src/diagnostics/mistake.js';
import type { Loader } from '../../../src/extensions/loader.js';
import { isLoadable } from '../../../src/extensions/parts.js';
import { registry } from '../../../src/extensions/registry.js';
import type { TexelRequest, Texels } from '../../../src/extensions/texels.js';
import type { TextureContents } from '../../../src/resources/texture-contents.js';
import { type Derived, WAITING } from '../../../src/scene/derived.js';

/** The subtype of a `data:` URL, or an ending before a query, a fragment or the end. */
const FILE_TYPES = /^data:\w+\/(?:x-)?([\w-]+)|\.(\w+)(?=[?#]|$)/gi;

function loaderFor(src: string, files: Derived): Loader | undefined {
  const { loaders } = registry;
  for (const [, subtype, ending] of src.matchAll(FILE_TYPES)) {
    const type = (subtype ?? ending).toLowerCase();
    // A miss would have the picture read again after any registration, and lose what is drawn on it.
    if (!loaders.has(type) && !isLoadable(loaders.keyOf(type))) continue;
    const loader = loaders.find(type, files);
    if (loader?.texels) return loader;
  }
  return undefined;
}

/** Asks the loader of the file's type. The one named `picture` takes all that no other claims. */
export function loadTexels(request: TexelRequest): Texels | TextureContents {
  const { values, files } = request;
  const loader =
    (values.source ? undefined : loaderFor(values.src!, files)) ??
    registry.loaders.need('picture', files, 'a picture needs');
  try {
    const texels = loader.texels!(request) as Partial<TextureContents> | undefined;
    if (texels?.data ?? texels?.upload) return texels as TextureContents;
    throw new Mistake('bad-file', 'the loader of its file gave no data.');
  } catch (thrown) {
    if (thrown === WAITING) throw thrown;
    // The loader of this type may yet be registered.
    files.lacks(false);
    if (thrown instanceof Mistake) throw thrown;
    throw new Mistake('bad-file', `its file could not be read: ${String(thrown)}`);
  }
}
