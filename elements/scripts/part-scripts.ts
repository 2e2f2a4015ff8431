import { type PartLoader, setPartLoader } from '../../src/extensions/parts.js';
import type { Manifest } from './manifest.js';

declare const MANIFEST: Manifest;

const PATIENCE_SECONDS = 20;
const BLOCKED = 'Keep the parts folder beside the auto script, and allow it in the content policy.';

/** A part's script only leaves this function on the page. It takes and gives lists of exports. */
type Factory = (imports: unknown[][]) => unknown[];

interface Part {
  name: string;
  imports: Part[];
  fetching?: Promise<string>;
  /** There once it has run. */
  exports?: unknown[];
}

interface Policy {
  createScriptURL(url: string): string;
}
type Trusting = { trustedTypes?: { createPolicy(name: string, rules: Policy): Policy } };

let policy: Policy | undefined;
const { version } = MANIFEST;
const autoScript = document.currentScript as HTMLScriptElement | null;
const factories: Record<string, Factory | undefined> = Reflect.get(
  globalThis,
  Symbol.for('shader-elements.scripts'),
);
const partsByKey = new Map<string, Part>();
const parts: Part[] = [];
for (const line of MANIFEST.parts.split(',')) {
  const [name, ...words] = line.split(' ');
  const part: Part = { name, imports: [] };
  parts.push(part);
  let kind = '';
  for (const word of ['part:', ...words]) {
    const pieces = word.split(':');
    const entry = pieces.pop() || name;
    kind = pieces[0] ?? kind;
    if (/^\d+$/.test(word)) part.imports.push(parts[+word]);
    else partsByKey.set(`${kind}:${entry}`, part);
  }
}

const factoryOf = ({ name }: Part) => factories[`${version}/${name}`];
/** The query keeps a cache from answering with a part of an older version. */
const addressOf = ({ name }: Part) =>
  `${autoScript?.src.replace(/[^/?#]*([?#].*)?$/, '') ?? ''}parts/${name}.js?${version}`;
const failure = (part: Part, why: string) =>
  new Error(`could not load ${addressOf(part)}, a part of the library. ${why}`);

/** The part and all that it needs, as far as they are not in the page yet. */
const missing = (part: Part): Part[] => [
  ...(factoryOf(part) ? [] : [part]),
  ...part.imports.flatMap(missing),
];

/** Resolves to what may be wrong, should the part not be in the page after this. */
const addScript = (part: Part) =>
  new Promise<string>((resolve) => {
    const script = document.createElement('script');
    const settle = (why: string) => () => {
      script.remove();
      resolve(why);
    };
    if (!autoScript?.src) return resolve('Load the auto script with a plain <script src>.');
    script.onload = settle('It is not of the same version as the auto script.');
    script.onerror = settle(BLOCKED);
    script.nonce = autoScript.nonce;
    script.crossOrigin = autoScript.crossOrigin;
    // This throws if the page lists its Trusted Types policies, and ours is not one.
    policy ??= (globalThis as Trusting).trustedTypes?.createPolicy('shader-elements', {
      createScriptURL: String,
    });
    script.src = policy?.createScriptURL(addressOf(part)) ?? addressOf(part);
    document.head.append(script);
  }).catch(() => BLOCKED);

async function fetchPart(part: Part): Promise<void> {
  const why = await (part.fetching ??= addScript(part));
  part.fetching = undefined;
  if (!factoryOf(part)) throw failure(part, why);
}

const run = (part: Part): unknown[] =>
  (part.exports ??= factoryOf(part)!([MANIFEST.shared(), ...part.imports.map(run)]));

/** Fetches parts with script elements, which unlike modules also work from file://. */
export const partScripts: PartLoader = {
  keys: new Set(partsByKey.keys()),
  load: (key) =>
    new Promise((resolve, reject) => {
      const part = partsByKey.get(key)!;
      // A part that comes after this still runs, and the canvas then recovers.
      const giveUp = () =>
        reject(failure(missing(part)[0], `It did not arrive in ${PATIENCE_SECONDS} seconds.`));
      const timer = setTimeout(giveUp, PATIENCE_SECONDS * 1000);
      void Promise.all(missing(part).map(fetchPart))
        .then(() => run(part))
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    }),
};

setPartLoader(partScripts);
