/** Takes away what the oldest supported browsers lack. `missing` lists paths such as `URL.parse`. */
export function removeNewApis(missing) {
  for (const path of missing) {
    const [owner, member] = path.split('.');
    const found = globalThis[owner];
    if (!member) delete globalThis[owner];
    else if (owner === 'Window') delete globalThis[member];
    else {
      const holder = owner === 'TypedArray' ? Object.getPrototypeOf(Int8Array) : found;
      for (const each of [holder, holder?.prototype])
        if (each) Reflect.deleteProperty(each, member);
    }
  }

  const { getContext } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.getContext = function (kind, ...options) {
    return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...options);
  };
  delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
  const { observe } = ResizeObserver.prototype;
  ResizeObserver.prototype.observe = function (target, options) {
    if (options?.box === 'device-pixel-content-box') throw new TypeError('Type error');
    observe.call(this, target, options);
  };
}
