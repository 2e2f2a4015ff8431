import { defineTag, text, unexpected, type ValueType, whole } from '../../../src/index.js';
import type { TemplateFacts } from '../templates/index.js';
import { itemList } from './item-list.js';
import { Repeat } from './repeat.js';

const USUAL_NAME = 'i';

const itemName: ValueType<string> = {
  label: 'a name of letters and digits',
  parse(raw) {
    const name = text.parse(raw);
    if (/^[\p{L}_][\p{L}\p{N}_]*$/u.test(name)) return name;
    throw unexpected(itemName.label, raw);
  },
};

const tag = defineTag({
  name: 'for-each',
  summary:
    'Repeats its `<template>`, as if the tags were written out in its place. In their expressions, `i` is the item and `index(i)` its place.',
  kind: 'part',
  givesWay: true,
  attributes: {
    count: {
      type: whole(),
      cost: 'value',
      doc: 'How many times, with the items 0, 1, 2 and so on. With `items` or `src`, the most to take.',
    },
    items: {
      type: itemList,
      cost: 'value',
      doc: 'Words or numbers between spaces, anything between commas, or a list from `calc()`. The property takes an array.',
    },
    src: {
      type: text,
      cost: 'value',
      doc: 'A CSV, TSV or JSON file, a `data:` URL or an `#id`. Each row is an item, as in `calc(i.price)`.',
    },
    as: { type: itemName, default: USUAL_NAME, cost: 'value', doc: 'The name of the item.' },
  },
  resource: (node) => new Repeat(node),
  attached: (node) => node.resource.attached(),
  changed: (node, key) => node.resource.edited(key),
  // Having a body spares the canvas the warning that it draws nothing, while the list is empty.
  body: () => [],
});

const facts: TemplateFacts = {
  itemName: (element) => element.getAttribute('as')?.trim() || USUAL_NAME,
};

export const forEach: typeof tag = Object.assign(tag, facts);
