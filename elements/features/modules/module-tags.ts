import { defineTag, type SceneNode, type TagFacts, text } from '../../../src/index.js';
import type { TemplateFacts } from '../templates/index.js';
import { lastRead, modulesChanged } from './readers.js';

/** These two may stand outside any canvas, where nothing else would notice them come, go or change. */
const announcesChanges = {
  ...({ isDefinition: true } satisfies TemplateFacts),
  standalone: true,
  elementChanged: () => modulesChanged(),
  // A control or an animation changes the value within a frame, and with no edit to the page.
  changed(node: SceneNode): void {
    const { element, tag } = node;
    if (lastRead.has(element) && lastRead.get(element) !== node.get(tag.attributes[0]))
      queueMicrotask(modulesChanged);
  },
};

export const shaderModule = defineTag({
  name: 'shader-module',
  summary:
    "Defines a tag from its `<template>`, in which `attr(x)` is that tag's attribute and `<slot>` its children. Its other attributes are the defaults. It stands in a canvas or anywhere in the page.",
  kind: 'part',
  ...announcesChanges,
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
  ...announcesChanges,
  attributes: {
    src: { type: text, cost: 'value', doc: 'A URL, a `data:` URL or the `#id` of a `<template>`.' },
  },
});

export const definesModules = (tag?: TagFacts): boolean =>
  tag === shaderModule || tag === importModule;
