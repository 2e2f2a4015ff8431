// The extension API.
export { register, Service } from './extensions/registry.js';
export { defineTag } from './scene/define-tag.js';
