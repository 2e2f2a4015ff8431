/** The canvases that have asked for a module. */
export const readers = new Set<WeakRef<{ invalidate(): void }>>();

/** Has them look again at the modules in the page. */
export function modulesChanged(): void {
  for (const reader of readers) {
    if (reader.deref()) reader.deref()!.invalidate();
    else readers.delete(reader);
  }
}
