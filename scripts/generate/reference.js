import { code, codeList, page, table, tagLink } from './markdown.js';

const KINDS = {
  scope: 'Holds other tags. What is set inside it ends where it closes.',
  setting: 'Holds for what follows it, until its parent closes.',
  command: 'Does something, under the settings before it and those inside it.',
  part: 'Describes its parent.',
};
const TEXTS = {
  numbers: 'Its text is numbers.',
  glsl: 'Its text is GLSL.',
  plain: 'It reads its text.',
};
const GROUPS = { core: 'Core tags', index: 'Built on the core' };
/** The attributes that `defineTag` adds to whole kinds of tags. */
const COMMON = ['if', 'unless', 'off', 'pickable'];

const attributeRow = ({ name, key, propertyOnly, options, label, default: fallback, doc }) => [
  propertyOnly ? `${code(`.${key}`)} (property)` : code(name),
  options ? (label === 'a keyword' ? '' : `${label}: `) + codeList(options) : label,
  fallback && code(fallback),
  doc,
];

const attributeTable = (attributes) =>
  table(['Attribute', 'Value', 'Default', 'Meaning'], attributes.map(attributeRow));

function section({ name, summary, kind, within, text, calls = [], example, ...tag }, link) {
  const facts = [
    kind && `A ${kind}${within ? `, inside ${within.map(link).join(' or ')}` : ''}.`,
    TEXTS[text],
    calls.length > 0 && `WebGL2: ${codeList(calls)}.`,
  ];
  const asWritten = (key) =>
    tag.members.some(({ name, isMethod }) => name === key && isMethod) ? `.${key}()` : `.${key}`;
  return [
    `### ${name}`,
    summary,
    facts.filter(Boolean).join(' '),
    attributeTable(tag.attributes.filter(({ name }) => !COMMON.includes(name))),
    table(
      ['Member', 'Meaning'],
      tag.members.map(({ name, isMethod, doc }) => [code(isMethod ? `${name}()` : name), doc]),
    ),
    tag.readable && `In \`calc()\`, its id has ${codeList(tag.readable.map(asWritten))}.`,
    table(
      ['Event', 'Meaning'],
      tag.events.map(({ name, doc }) => [code(name), doc]),
    ),
    example && `\`\`\`html\n${example}\`\`\``,
  ];
}

export function reference(declarations) {
  const tags = [...declarations.tags, ...declarations.widgets];
  const link = (name) => (tags.some((tag) => tag.name === name) ? tagLink(name) : code(name));
  const attributes = tags.flatMap((tag) => tag.attributes);
  const groups = [...new Set(tags.map(({ script }) => script))].map((script) => ({
    title: GROUPS[script.entry] ?? `In ${script.file}`,
    members: tags.filter((tag) => tag.script === script),
  }));
  return page(
    'the tag declarations and docs/examples/',
    '# Tag reference',
    groups.map(
      ({ title, members }) => `**${title}:** ${members.map(({ name }) => link(name)).join(', ')}`,
    ),
    '## On every tag',
    table(['Kind', 'Meaning'], Object.entries(KINDS)),
    'Each attribute has a camel-case property, which also takes numbers, arrays and typed arrays. In an attribute, `input(id)` stands for the live value of a form control. `hidden` turns a tag and its children off. These are not repeated below:',
    attributeTable(COMMON.flatMap((name) => attributes.find((each) => each.name === name) ?? [])),
    'In `calc()`, the id of any pickable tag has [`.hovered`](picking.md#tooltips).',
    groups.map(({ title, members }) => [`## ${title}`, members.map((tag) => section(tag, link))]),
  );
}

export const diagnostics = ({ codes }) =>
  page(
    'src/diagnostics/codes.ts',
    '# Diagnostics',
    'Each mistake goes to the console once, into the canvas\'s `diagnostics` list as `{ severity, code, message, element, line? }`, and out as a `diagnostic` event that bubbles from the element at fault. An error also shows on the canvas, unless that has `errors="quiet"`; a warning does not. The rest of the scene still draws, and mending the markup clears the entry.',
    Object.entries(codes).map(([name, meaning]) => [`## ${name}`, meaning]),
  );
