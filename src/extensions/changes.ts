let version = 0;

/** Each is called whenever an extension is registered, a part arrives or fails to, or another may be needed. */
export const extensionListeners = new Set<() => void>();

/** Rises with each of those, for whoever was not listening at the time. */
export const extensionsVersion = (): number => version;

export function announceChange(): void {
  version++;
  for (const listener of extensionListeners) listener();
}
