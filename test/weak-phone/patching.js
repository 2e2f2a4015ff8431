/** What the parts of the profile change WebGL with. Calls still reach the real context. */
export function patching() {
  const { prototype } = WebGL2RenderingContext;
  const originals = {};
  const offered = new WeakMap();

  /** `wrapper` gets the call's arguments after `real`, which makes the call with those or others. */
  function patch(name, wrapper) {
    const method = prototype[name];
    originals[name] ??= method;
    prototype[name] = function (...args) {
      const real = (...others) => method.apply(this, others.length ? others : args);
      return wrapper.call(this, real, ...args);
    };
  }

  return {
    patch,
    /** A context's methods as they were before any patch. */
    native: (gl) => new Proxy({}, { get: (_, name) => (originals[name] ?? gl[name]).bind(gl) }),
    /** Adds an extension, which `make` builds once for each context. */
    offer(name, make) {
      patch('getSupportedExtensions', (real) => [...new Set(real()).add(name)]);
      patch('getExtension', function (real, asked) {
        if (asked !== name) return real();
        if (!offered.has(this)) offered.set(this, {});
        return (offered.get(this)[name] ??= make(this));
      });
    },
    refuse: (what) => console.error(`A weak phone refuses ${what}`),
  };
}
