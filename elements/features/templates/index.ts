// What modules and `for-each` have in common: reading a template once, and making copies of it.
import { register } from '../../../src/index.js';
import { snippetFor } from './template-node.js';

export { Copy, type Item, isAnimation, isBlank, type Parameters } from './copy.js';
export { keyOf } from './parameters.js';
export { type Callee, MODULES, type Origin, type Repeater, type TemplateFacts } from './plan.js';
export { fragmentsOf, Template } from './template.js';
export { TemplateNode } from './template-node.js';

register({ controllers: { templates: () => ({ elementFor: snippetFor }) } });
