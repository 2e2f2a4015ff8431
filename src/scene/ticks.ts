let now = 0;

/** A count that only rises, so that comparing two ticks says which thing happened last. */
export const tick = (): number => ++now;

/** Anything that a picture can depend on. */
export interface Changeable {
  changedAt: number;
}
