import { expandIncludes } from '../../glsl/includes.js';
import type { Compiler } from '../compiler.js';
import { ProgramResource, type Shader } from '../resources/program-resource.js';
import type { SceneNode } from '../scene-node.js';
import type { ProgramInScope } from './draw-setup.js';

const sources = new Map<string, ReturnType<typeof expandIncludes>>();

function shaderFrom(node: SceneNode, text: string): Shader {
  if (!sources.has(text))
    sources.set(
      text,
      expandIncludes({ name: '', text }, (_, file) => file),
    );
  return { node, source: { get: () => sources.get(text)! } };
}

/** A program of the library's own, linked once for a canvas. With no vertex shader it is a pass. */
export function libraryProgram(
  node: SceneNode,
  { scene }: Compiler,
  fragment: string,
  vertex?: string,
): ProgramInScope {
  return {
    resource: scene.compilation!.share(fragment + vertex, () => new ProgramResource(scene.root)),
    shaders: {
      fragment: shaderFrom(node, fragment),
      vertex: vertex ? shaderFrom(node, vertex) : undefined,
    },
    isPremultiplied: true,
  };
}
