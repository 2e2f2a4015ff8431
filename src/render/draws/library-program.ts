import { generated } from '../../glsl/edit.js';
import { ProgramResource, type Shader, type Shaders } from '../../resources/program-resource.js';
import type { SceneNode } from '../../scene/scene-node.js';
import { serials } from '../../values/memo.js';
import type { ProgramInScope } from './draw-setup.js';

/** The library's own GLSL as a shader. */
export function libraryShader(node: SceneNode, text: string): Shader {
  const source = generated(text);
  return { node, source: { get: () => source } };
}

class LibraryProgram extends ProgramResource {
  readonly shaders: Shaders;

  constructor(root: SceneNode, fragment: string, vertex?: string) {
    super(root);
    this.shaders = {
      fragment: libraryShader(root, fragment),
      vertex: vertex ? libraryShader(root, vertex) : undefined,
    };
  }
}

/** Short names for the library's few sources, which are slow to compare once joined. */
const serialOf = serials<string | undefined>();

/**
 * All tags of a canvas with the same GLSL share one program. With no vertex shader it is a pass.
 * `switches` go before both shaders.
 */
export function libraryProgram(
  node: SceneNode,
  fragment: string,
  vertex?: string,
  switches = '',
): ProgramInScope {
  const { root, renderer } = node.scene!;
  const resource = renderer!.share(
    `program ${serialOf(fragment)} ${serialOf(vertex)} ${switches}`,
    () => new LibraryProgram(root, switches + fragment, vertex && switches + vertex),
  );
  return { resource, shaders: resource.shaders, isPremultiplied: true };
}
