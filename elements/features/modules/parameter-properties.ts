import { nodeOf, type Tag } from '../../../src/index.js';

/** The node behind a module's element. */
interface PropertyOwner {
  getProperty?(key: string): unknown;
  setProperty?(key: string, value: unknown): void;
}

/** One pair of accessors serves every module, so that elements with the same parameters share a shape. */
const accessors = new Map<string, PropertyDescriptor>();

function accessorFor(key: string): PropertyDescriptor {
  const accessor = accessors.get(key) ?? {
    configurable: true,
    get(this: Element): unknown {
      const owner = nodeOf(this) as PropertyOwner;
      if (owner.getProperty) return owner.getProperty(key);
      // A tag that was registered later has taken the element over.
      Reflect.deleteProperty(this, key);
      return Reflect.get(this, key);
    },
    set(this: Element, value: unknown): void {
      const owner = nodeOf(this) as PropertyOwner;
      if (owner.setProperty) return owner.setProperty(key, value);
      Reflect.deleteProperty(this, key);
      Reflect.set(this, key, value);
    },
  };
  accessors.set(key, accessor);
  return accessor;
}

/** The properties that a module's elements are lent, by key. Those that HTML has taken are left out. */
export const propertiesOf = ({ attributes }: Tag): [string, PropertyDescriptor][] =>
  attributes
    .filter(({ key }) => !(key in HTMLElement.prototype))
    .map(({ key }) => [key, accessorFor(key)]);
