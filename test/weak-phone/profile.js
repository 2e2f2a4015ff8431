// A weak phone of 2023, as a script to run before a page's own. Each part is sent to the page as
// text, so it can use nothing from outside its own function.
import { missingApis } from '../../scripts/lint/compat-data.js';
import { offerFirstVertex } from './first-vertex.js';
import { limitContext } from './limits.js';
import { limitLinking } from './linking.js';
import { removeNewApis } from './old-apis.js';
import { patching } from './patching.js';

export const WEAK_PHONE = `{
  const tools = (${patching})();
  for (const part of [${[limitContext, limitLinking, offerFirstVertex]}]) part(tools);
  (${removeNewApis})(${JSON.stringify(missingApis())});
}`;
