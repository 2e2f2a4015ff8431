import { EXPLAINER } from '../../../src/extensions/explainer.js';
import { register } from '../../../src/extensions/registry.js';
import { explainCompileLog, explainLinkLog } from '../../../src/glsl/logs.js';
import { mangledGlsl, strayMistake, unknownAttribute } from '../../../src/page/markup-mistakes.js';
import { misplacement } from '../../../src/scene/nesting.js';
import { missingBuffer, undeclaredName } from './names.js';
import { wordings } from './wordings.js';

register({
  services: [
    EXPLAINER.providedBy({
      ...wordings,
      unknownAttribute,
      strayMistake,
      mangledGlsl,
      misplacement,
      explainCompileLog,
      explainLinkLog,
      missingBuffer,
      undeclaredName,
    }),
  ],
});
