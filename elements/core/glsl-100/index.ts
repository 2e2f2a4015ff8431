import { register } from '../../../src/extensions/registry.js';
import { GLSL_100, startsFromUniform, type Translate100 } from '../../../src/glsl/dialect.js';
import { deferGlobalInitialisers } from './global-initialisers.js';
import { renameOverloads } from './overloads.js';
import { translate100 } from './translate-100.js';

const DRAW_BUFFERS = /^ *# *extension +GL_EXT_draw_buffers *: *(require|enable|warn)/m;

const translate: Translate100 = (body, { kind, is100, written }, complete) => {
  const legal = renameOverloads(body, kind, is100);
  const completed = complete(
    is100
      ? translate100(legal, kind, DRAW_BUFFERS.test(written.text))
      : { ...legal, renamed: new Set() },
  );
  const defers = is100 || legal !== body || startsFromUniform(completed);
  return defers ? deferGlobalInitialisers(completed) : completed;
};

register({ services: [GLSL_100.providedBy(translate)] });
