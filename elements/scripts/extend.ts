// dist/parts/extend.js
import * as extend from '../extend.js';

declare const ShaderElements: { extend?: unknown };

ShaderElements.extend = extend;
