import { loadScript } from '../page/libraries.js';
import draws from '../scenes/draws.js';

/** A contestant of `draws` whose set-up includes fetching and running its minified script. */
export const loading = (name, src, globalName) => ({
  async setUp(input) {
    await loadScript(src);
    return draws.contestants[name].setUp(input, window[globalName]);
  },
});
