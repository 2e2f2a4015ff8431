import { generated } from '../../glsl/edit.js';
import { ProgramResource, type Shader, type Shaders } from '../../resources/program-resource.js';
import type { Scene } from '../../scene/scene.js';
import { serials } from '../../values/memo.js';
import type { ProgramInScope } from './draw-setup.js';

/** The library's own GLSL as a shader. */
export function libraryShader(text: string): Shader {
  const source = generated(text);
  return { source: { get: () => source } };
}

const shadersOf = new WeakMap<ProgramResource, Shaders>();

/** Short names for the library's few sources, which are slow to compare once joined. */
const serialOf = serials<string | undefined>();

/**
 * All tags of a canvas with the same GLSL share one program. With no vertex shader it covers the whole target.
 * `switches` go before both shaders.
 */
export function libraryProgram(
  { scene }: { scene?: Scene },
  fragment: string,
  vertex?: string,
  switches = '',
): ProgramInScope {
  const { root, renderer } = scene!;
  const key = `program ${serialOf(fragment)} ${serialOf(vertex)} ${switches}`;
  const resource = renderer!.share(key, () => new ProgramResource(root));
  if (!shadersOf.has(resource))
    shadersOf.set(resource, {
      fragment: libraryShader(switches + fragment),
      vertex: vertex ? libraryShader(switches + vertex) : undefined,
    });
  return { resource, shaders: shadersOf.get(resource)!, isPremultiplied: true };
}
