// Looks features up in MDN's compatibility data, and says which supported browsers lack them.
import { createRequire } from 'node:module';

const { api, javascript, browsers } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** The browsers of March 2023. */
export const OLDEST_BROWSERS = {
  chrome: '111',
  chrome_android: '111',
  firefox: '111',
  firefox_android: '111',
  safari: '16.4',
  safari_ios: '16.4',
};

/** TypeScript's names for interfaces that the data files under another. */
const ALIASES = [
  [/^Readonly(Array|Map|Set)$/, '$1'],
  [/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, 'TypedArray'],
  [/^IteratorObject$/, 'Iterator'],
  [/^globalThis$/, 'Window'],
];

const child = (parent, name) => (parent && Object.hasOwn(parent, name) ? parent[name] : undefined);

const interfaceNamed = (name) =>
  child(javascript.builtins, name) ?? child(api, name) ?? child(javascript.builtins.Intl, name);

export const globalFeature = (name) =>
  child(javascript.builtins, name) ?? child(api, name) ?? child(api.Window, name);

export function memberFeature(owner, name, isStatic) {
  const owners = [owner, ...ALIASES.map(([pattern, alias]) => owner.replace(pattern, alias))];
  for (const each of owners) {
    const parent = interfaceNamed(each);
    const feature =
      (isStatic && child(parent, `${name}_static`)) ||
      child(parent, name) ||
      child(parent, name.replace(/^on(.+)/, '$1_event')) ||
      (each === 'Window' && globalFeature(name));
    if (feature) return feature;
  }
}

export const optionFeature = (method, name) => child(method, `options_${name}_parameter`);

export const contextFeature = (getContext, kind) => child(getContext, `${kind}_context`);

const isAtMost = (version, limit) =>
  /\d/.test(version) && version.replace('≤', '').localeCompare(limit, 'en', { numeric: true }) <= 0;

/** The supported browsers that lack a feature, such as `Safari 16.4`. */
export const browsersLacking = (feature) =>
  Object.entries(OLDEST_BROWSERS)
    .filter(([browser, oldest]) => {
      const statements = feature?.__compat?.support[browser];
      if (!statements) return false;
      const plain = [statements]
        .flat()
        .filter(({ flags, prefix, alternative_name }) => !(flags || prefix || alternative_name));
      const cameInTime = plain.some(({ version_added }) => isAtMost(`${version_added}`, oldest));
      return !cameInTime || plain.every(({ version_removed }) => version_removed);
    })
    .map(([browser, oldest]) => `${browsers[browser].name} ${oldest}`);

/** Every global and member that some supported browser lacks, such as `Float16Array` and `URL.parse`. */
export const missingApis = () =>
  Object.entries({ ...api, ...javascript.builtins }).flatMap(([owner, feature]) => {
    if (browsersLacking(feature).length) return [owner];
    return Object.keys(feature)
      .filter((name) => name !== owner && browsersLacking(feature[name]).length)
      .map((name) => `${owner}.${name.replace(/_static$/, '')}`);
  });
