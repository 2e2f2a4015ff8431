// The GL part of the floor: a second context that is given our own calls, with no library around them.
import { contextAttributes, createCanvas } from '../../shared/raw.js';

/** Longer arrays are kept by their owners, and copying one for each call would be quadratic. */
const longestScratch = 64;

const callers = new Map();

/** A function for one method and number of arguments, which the engine compiles as it would raw code. */
function callerOf(name, { length }) {
  const list = Array.from({ length }, (_, index) => `args[${index}]`);
  const body = `return target.${name}(${list})`;
  // eslint-disable-next-line no-new-func -- a call through `apply` would make the floor slower
  if (!callers.has(body)) callers.set(body, new Function('target', 'args', body));
  return callers.get(body);
}

const isGlObject = (value) => value?.constructor?.name.startsWith('WebGL');
const snapshot = (value) => (value?.length <= longestScratch ? value.slice() : value);

export class Twin {
  #calls = [];
  /** For each of our GL objects, a box for the twin's, which is made when its call is replayed. */
  #boxes = new WeakMap();

  constructor(size) {
    this.canvas = document.body.appendChild(createCanvas(size));
    this.gl = this.canvas.getContext('webgl2', contextAttributes);
  }

  /** Records the calls on the context that `create` causes to be made. */
  follow(create) {
    const { prototype } = HTMLCanvasElement;
    const { getContext } = prototype;
    const record = (context) => this.#record(context, this.gl);
    prototype.getContext = function (type, attributes) {
      const context = getContext.call(this, type, attributes);
      if (type === 'webgl2') record(context);
      return context;
    };
    create();
    prototype.getContext = getContext;
  }

  #record(ours, target) {
    for (const name in ours) {
      const method = ours[name];
      if (typeof method !== 'function') continue;
      ours[name] = (...args) => {
        const result = method.apply(ours, args);
        if (name !== 'getExtension') this.#note(target, name, args.map(snapshot), result);
        else if (result && !this.#boxes.has(result)) {
          this.#boxes.set(result, {});
          this.#record(result, target.getExtension(args[0]));
        }
        return result;
      };
    }
  }

  #note(target, name, args, result) {
    let late;
    args.forEach((value, index) => {
      if (!isGlObject(value)) return;
      const box = this.#boxes.get(value);
      if (box.made) args[index] = box.made;
      else (late ??= []).push({ index, box });
    });
    const box = isGlObject(result) && !this.#boxes.has(result) ? {} : undefined;
    if (box) this.#boxes.set(result, box);
    this.#calls.push({ call: callerOf(name, args), target, args, late, box });
  }

  /** Makes the calls that were recorded since the last time. */
  replay() {
    for (const { call, target, args, late, box } of this.#calls) {
      if (late) for (const { index, box } of late) args[index] = box.made;
      const result = call(target, args);
      if (box) box.made = result;
    }
    this.#calls = [];
  }
}
