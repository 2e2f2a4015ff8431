import type { Shader } from '../../../src/resources/program-resource.js';
import { ShaderSource } from '../../../src/resources/shader-source.js';
import { defineTag } from '../../../src/scene/define-tag.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import { use } from '../../../src/scene/shared-attributes.js';
import { ownerOf } from '../../../src/scene/use.js';
import { sourceText, text } from '../../../src/values/value-types.js';

export const shaderAttributes = {
  src: { type: text, doc: 'A URL, a `data:` URL or the `#id` of a script or a text area.' },
  source: {
    type: sourceText,
    propertyOnly: true,
    doc: 'The GLSL itself. It goes before `src`, which goes before the text.',
  },
  use,
};

const defineShader = <const Name extends string>(
  name: Name,
  facts: { summary: string; within: string[] },
) =>
  defineTag({
    name,
    ...facts,
    kind: 'part',
    text: 'glsl',
    calls: ['createShader', 'shaderSource', 'compileShader', 'attachShader'],
    attributes: shaderAttributes,
    resource: (node) => new ShaderSource(node),
  });

export const vertexShader = defineShader('vertex-shader', {
  summary: 'The GLSL that places each vertex.',
  within: ['shader-program'],
});

export const fragmentShader = defineShader('fragment-shader', {
  summary: 'The GLSL that colours each pixel.',
  within: ['shader-program', 'shader-pass', 'point-sprites', 'path-layer'],
});

/** The shader that a tag holds or, through `use`, stands for. */
export function shaderOf(part: SceneNode<unknown, ShaderSource>): Shader {
  const node = ownerOf(part);
  return { node, source: node.resource };
}
