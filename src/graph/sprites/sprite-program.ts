import { Mistake } from '../../diagnostics/mistake.js';
import { findDeclarations, withQualifier } from '../../glsl/declarations.js';
import { prepend, replace } from '../../glsl/edit.js';
import type { Source } from '../../glsl/source.js';
import { prepareStage } from '../../glsl/stage.js';
import { wrapMain } from '../../glsl/wrap-main.js';
import { PROGRAM } from '../draws/draw-setup.js';
import type { Env } from '../env.js';
import { ProgramResource, type Shader } from '../resources/program-resource.js';
import type { SceneNode } from '../scene-node.js';
import { libraryShader, withProgram } from '../shapes/shape-program.js';
import { spriteFragment, spriteFragmentParts, spriteVertex } from './sprite.glsl.js';

/** The author may declare these or not; the library's own declarations hold. */
const GIVEN =
  /\b(flat +)?(in +(highp +)?\w+ +v_(uv|color|radius|index)|uniform +(highp +)?sampler2D +atlas) *;/g;

function completeSprite(written: Source, switches: string): Source {
  const stage = prepareStage(written, 'fragment');
  const output = withQualifier(findDeclarations(stage.text), 'out').find(
    ({ type, location = '0' }) => type === 'vec4' && location === '0',
  )?.variables[0];
  if (!output)
    throw new Mistake(
      'glsl-compile',
      "expected the sprite's colour in an out vec4, and found none.",
    );
  const color = output.name + (output.isArray ? '[0]' : '');
  const body = replace(stage, GIVEN, () => '');
  return wrapMain(
    prepend(body, switches + spriteFragmentParts),
    'se_begin();',
    `${color} = se_end(${color});`,
  );
}

/** Sprites with the author's fragment shader. It lives through edits, to keep its last good version. */
class AuthorsProgram extends ProgramResource {
  readonly vertex: Shader;
  author!: Shader;
  private written: Source | undefined;
  private completed!: Source;

  constructor(
    node: SceneNode,
    private readonly switches: string,
  ) {
    super(node);
    this.vertex = libraryShader(node, switches + spriteVertex);
  }

  get(): Source {
    const written = this.author.source.get();
    if (written !== this.written) this.completed = completeSprite(written, this.switches);
    this.written = written;
    return this.completed;
  }
}

const serials = new WeakMap<SceneNode, number>();
let lastSerial = 0;

export function withSpriteProgram(
  env: Env,
  node: SceneNode,
  switches: string,
  author?: Shader,
): Env {
  if (!author) return withProgram(env, node, switches + spriteVertex, switches + spriteFragment);
  if (!serials.has(node)) serials.set(node, ++lastSerial);
  const resource = node.scene!.compilation!.share(
    `sprites ${serials.get(node)} ${switches}`,
    () => new AuthorsProgram(node, switches),
  );
  resource.author = author;
  const fragment = { node: author.node, source: resource };
  return env.set(PROGRAM, { resource, shaders: { vertex: resource.vertex, fragment } });
}
