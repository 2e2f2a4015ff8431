import { rollup } from 'rollup';
import { bundleOptions } from '../../rollup.config.js';

/** The text of a classic script that holds one entry point of the compiled modules. */
export async function classicScript(modulesFolder, entry, settings) {
  const options = bundleOptions(modulesFolder, entry, settings);
  const bundle = await rollup(options);
  const { output } = await bundle.generate(options.output);
  await bundle.close();
  return output[0].code;
}
