/** A page and its frames hold 16 WebGL contexts between them. Half are left for the page's own canvases. */
const BUDGET = 8;

export interface Tenant {
  contexts: number;
  isInView: boolean;
  /** Gives up its frame. */
  rest(): Promise<void>;
}

/** From the one used longest ago. */
const tenants = new Set<Tenant>();
let queue: Promise<unknown> = Promise.resolve();

/** Two canvases in a frame get a context each, and the rest share a third. */
export const contextsFor = (markup: string): number =>
  Math.min(3, markup.match(/<shader-canvas/gi)?.length ?? 1);

export const leave = (tenant: Tenant): void => void tenants.delete(tenant);

/** Resolves once others have rested to make room, those out of view first. */
export function admit(tenant: Tenant): Promise<unknown> {
  const total = () => [...tenants].reduce((sum, { contexts }) => sum + contexts, 0);
  if (tenants.delete(tenant)) {
    tenants.add(tenant);
    if (total() <= BUDGET) return Promise.resolve();
  }
  return (queue = queue.then(async () => {
    tenants.add(tenant);
    while (total() > BUDGET) {
      const others = [...tenants].filter((each) => each !== tenant);
      const idlest = others.find(({ isInView }) => !isInView) ?? others[0];
      tenants.delete(idlest);
      await idlest.rest();
    }
  }));
}
