// The three JSON formats in which editors and tools learn of custom elements.
const json = (data) => `${JSON.stringify(data, null, 1)}\n`;
const inMarkup = (attributes) => attributes.filter(({ propertyOnly }) => !propertyOnly);
const described = ({ name, doc }) => ({ name, description: doc });

const explanation = ({ doc, label, options, default: fallback }) =>
  doc + (options ? '' : ` Takes ${label}.`) + (fallback ? ` Default: \`${fallback}\`.` : '');

/** The type of an attribute's text. */
function typeText({ isBoolean, options, label }) {
  if (isBoolean) return 'boolean';
  if (label === 'a keyword') return options.map((option) => `'${option}'`).join(' | ');
  return /^a (whole )?number( (from|above) [-\d. to]+)?$/.test(label) ? 'number' : 'string';
}

const modulePath = ({ entry }) => `dist/elements/${entry}.js`;

function manifestDeclaration(tag) {
  const field = (attribute) => ({
    description: explanation(attribute),
    default: attribute.default,
  });
  return {
    kind: 'class',
    name: tag.typeName,
    customElement: true,
    tagName: tag.name,
    description: tag.summary,
    attributes: inMarkup(tag.attributes).map((attribute) => ({
      name: attribute.name,
      fieldName: attribute.key,
      type: { text: typeText(attribute) },
      ...field(attribute),
    })),
    members: [
      ...tag.attributes.map((each) => ({ kind: 'field', name: each.key, ...field(each) })),
      ...tag.members.map((member) => ({
        ...(member.isMethod ? { kind: 'method' } : { kind: 'field', readonly: true }),
        ...described(member),
      })),
    ],
    events: tag.events.map((event) => ({ ...described(event), type: { text: 'Event' } })),
  };
}

export const customElementsManifest = ({ tags }) =>
  json({
    schemaVersion: '2.1.0',
    modules: [...new Set(tags.map(({ script }) => script))].map((script) => {
      const own = tags.filter((tag) => tag.script === script);
      return {
        kind: 'javascript-module',
        path: modulePath(script),
        declarations: own.map(manifestDeclaration),
        exports: own.map(({ name, typeName }) => ({
          kind: 'custom-element-definition',
          name,
          declaration: { name: typeName, module: modulePath(script) },
        })),
      };
    }),
  });

export const vsCodeData = ({ tags }) =>
  json({
    version: 1.1,
    tags: tags.map(({ name, summary, attributes }) => ({
      name,
      description: { kind: 'markdown', value: summary },
      attributes: inMarkup(attributes).map((attribute) => ({
        name: attribute.name,
        description: { kind: 'markdown', value: explanation(attribute) },
        // `v` is VS Code's name for an attribute that needs no value.
        valueSet: attribute.isBoolean && attribute.default !== 'true' ? 'v' : undefined,
        values: attribute.options?.map((option) => ({ name: option })),
      })),
    })),
  });

export const webTypes = ({ tags }, { name, version }) =>
  json({
    $schema: 'https://raw.githubusercontent.com/JetBrains/web-types/master/schema/web-types.json',
    name,
    version,
    'description-markup': 'markdown',
    'js-types-syntax': 'typescript',
    contributions: {
      html: {
        elements: tags.map((tag) => ({
          name: tag.name,
          description: tag.summary,
          attributes: inMarkup(tag.attributes).map((attribute) => ({
            name: attribute.name,
            description: explanation(attribute),
            default: attribute.default,
            // Any attribute may also be `input(id)`.
            value: {
              type: [...new Set([typeText(attribute), 'string'])],
              required: !attribute.isBoolean,
            },
          })),
          js: {
            properties: [
              ...tag.attributes.map((each) => ({ name: each.key, description: explanation(each) })),
              ...tag.members.map((member) => ({ ...described(member), 'read-only': true })),
            ],
            events: tag.events.map(described),
          },
        })),
      },
    },
  });
