import { announceChange } from './changes.js';

/** Fetches the parts of the library that a page turns out to need. Only the auto script has one. */
export interface PartLoader {
  /** All that its parts hold, as in `tag:vector-path`. */
  readonly keys: ReadonlySet<string>;
  /** Resolves once the part that holds `key` has registered itself. */
  load(key: string): Promise<unknown>;
}

let loader: PartLoader | undefined;
/** Each key that was asked for: its arrival, or why it did not arrive. */
const requests = new Map<string, Promise<unknown> | string>();

/** Set while the page's own script waits for the extension API, and so may register anything. */
let expected: Promise<unknown> | undefined;

/** Counts every unknown name as on its way, until the callbacks of `arrival` have run. */
export function expectExtension(arrival: Promise<unknown>): void {
  const end = () => {
    expected = undefined;
    announceChange();
  };
  expected = arrival.catch(() => {}).then(() => setTimeout(end));
}

export function setPartLoader(next: PartLoader): void {
  loader = next;
}

/** Whether a part that is not here yet holds this key. */
export const isLoadable = (key: string): boolean => !!loader?.keys.has(key);

/** The names of one kind that parts hold, whether those are here yet or not. */
export const loadableNames = (kind: string): string[] =>
  [...(loader?.keys ?? [])].flatMap((key) =>
    key.startsWith(`${kind}:`) ? key.slice(kind.length + 1) : [],
  );

/** Asks once for the part that holds a key. It gives a promise, or else the reason for its failure. */
export function requestPart(key: string): Promise<unknown> | string | undefined {
  if (isLoadable(key) && !requests.has(key)) {
    const arrival = loader!.load(key).catch((error: Error) => requests.set(key, error.message));
    requests.set(key, arrival.then(announceChange));
  }
  return requests.get(key) ?? expected;
}
