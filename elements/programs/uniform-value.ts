import { UniformValue } from '../../src/graph/resources/uniform-value.js';
import { shaderValue, text } from '../../src/values/value-types.js';
import { defineTag } from '../define-tag.js';
import { name, use } from '../shared-attributes.js';
import { namedBinding } from '../named-binding.js';

export const uniformValue = defineTag({
  name: 'uniform-value',
  summary: "Sets a uniform. The call, and the count of numbers, follow from the shader's own type.",
  kind: 'setting',
  text: 'numbers',
  calls: ['uniform1f', 'uniform2f', 'uniform3f', 'uniform4f']
    .concat(
      [1, 2, 3, 4].flatMap((size) => ['f', 'i', 'ui'].map((base) => `uniform${size}${base}v`)),
    )
    .concat(
      ['2', '3', '4', '2x3', '2x4', '3x2', '3x4', '4x2', '4x3'].map(
        (shape) => `uniformMatrix${shape}fv`,
      ),
    ),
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
