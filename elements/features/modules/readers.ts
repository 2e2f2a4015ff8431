/** The canvases that have asked for a module. */
export const readers = new Set<WeakRef<{ invalidate(): void }>>();

/** What each `<shader-module>` was named, and each `<import-module>` named, when last read. */
export const lastRead = new WeakMap<Element, unknown>();

/** Has them look again at the modules in the page. */
export function modulesChanged(): void {
  for (const reader of readers) {
    if (reader.deref()) reader.deref()!.invalidate();
    else readers.delete(reader);
  }
}
