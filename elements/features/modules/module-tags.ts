import { defineTag } from '../../../src/scene/define-tag.js';
import { text } from '../../../src/values/value-types.js';

export const shaderModule = defineTag({
  name: 'shader-module',
  summary:
    "Defines a tag from its `<template>`, in which `attr(x)` is that tag's attribute and `<slot>` its children. Its other attributes are the defaults. It stands in a canvas or anywhere in the page.",
  kind: 'part',
  anyAttributes: true,
  attributes: {
    name: { type: text, cost: 'value', doc: 'The new tag, with a hyphen: `my-shape`.' },
  },
});

export const importModule = defineTag({
  name: 'import-module',
  summary:
    'Loads the modules and the GLSL snippets of an HTML file. It stands in a canvas or anywhere in the page.',
  kind: 'part',
  attributes: {
    src: { type: text, cost: 'value', doc: 'A URL, a `data:` URL or the `#id` of a `<template>`.' },
  },
});
