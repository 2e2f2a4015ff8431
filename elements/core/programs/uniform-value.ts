import { UniformValue } from '../../../src/resources/uniform-value.js';
import { defineTag } from '../../../src/scene/define-tag.js';
import { namedBinding } from '../../../src/scene/named-binding.js';
import { name, use } from '../../../src/scene/shared-attributes.js';
import { shaderValue, text } from '../../../src/values/value-types.js';

export const uniformValue = defineTag({
  name: 'uniform-value',
  summary: "Sets a uniform. The call, and the count of numbers, follow from the shader's own type.",
  kind: 'setting',
  text: 'numbers',
  calls: [
    'uniform1f',
    'uniform1fv',
    'uniform1iv',
    'uniform1uiv',
    'uniform2f',
    'uniform2fv',
    'uniform2iv',
    'uniform2uiv',
    'uniform3f',
    'uniform3fv',
    'uniform3iv',
    'uniform3uiv',
    'uniform4f',
    'uniform4fv',
    'uniform4iv',
    'uniform4uiv',
    'uniformMatrix2fv',
    'uniformMatrix3fv',
    'uniformMatrix4fv',
    'uniformMatrix2x3fv',
    'uniformMatrix2x4fv',
    'uniformMatrix3x2fv',
    'uniformMatrix3x4fv',
    'uniformMatrix4x2fv',
    'uniformMatrix4x3fv',
  ],
  attributes: {
    name: {
      ...name,
      doc: 'The uniform, an element such as `weights[2]`, or a member such as `lights[0].color`.',
    },
    value: {
      type: shaderValue,
      cost: 'value',
      doc: 'Numbers, `true` or `false`, CSS colours for `vec3` and `vec4`, or JSON for a struct. Arrays are filled up with zeros.',
    },
    src: { type: text, cost: 'value', doc: 'A URL or `#id` whose text is the value.' },
    use,
  },
  resource: (node) => new UniformValue(node),
  bindings: (node) => namedBinding('uniform', node, (chain) => chain.at(-1)!.resource.check()),
});
