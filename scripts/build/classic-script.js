import { rollup } from 'rollup';
import { bundleOptions } from '../../rollup.config.js';

/** The files of a classic script, as rollup gives them: the script first, then any parts and maps. */
export async function classicScript(modulesFolder, script, settings) {
  const options = bundleOptions(modulesFolder, script, settings);
  const bundle = await rollup(options);
  const { output } = await bundle.generate(options.output);
  await bundle.close();
  return output;
}
