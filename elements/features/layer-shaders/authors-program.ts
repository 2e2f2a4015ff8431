import {
  type Env,
  findDeclarations,
  libraryShader,
  Mistake,
  prepareStage,
  prepend,
  PROGRAM,
  ProgramResource,
  replace,
  type SceneNode,
  type Shader,
  type Source,
  withQualifier,
  wrapMain,
} from '../../../src/index.js';
import type { ShaderFrame } from '../layer-2d/index.js';

function complete(written: Source, { parts, given }: ShaderFrame): Source {
  const stage = prepareStage(written, 'fragment');
  const output = withQualifier(findDeclarations(stage.text), 'out').find(
    ({ type, location = '0' }) => type === 'vec4' && location === '0',
  )?.variables[0];
  if (!output)
    throw new Mistake('glsl-compile', 'expected the colour in an out vec4, and found none.');
  const color = output.name + (output.isArray ? '[0]' : '');
  const body = replace(stage, given, () => '');
  // Left to itself, a fragment shader's ints may have 16 bits, and its samplers 8.
  const precise = `precision highp int; precision highp sampler2D;\n${parts}`;
  return wrapMain(prepend(body, precise), 'se_begin();', `${color} = se_end(${color});`);
}

/** It lives through edits, to keep its last good version. */
class AuthorsProgram extends ProgramResource {
  readonly vertex: Shader;
  author!: Shader;
  private written: Source | undefined;
  private completed!: Source;

  constructor(
    node: SceneNode,
    private readonly frame: ShaderFrame,
  ) {
    super(node);
    this.vertex = libraryShader(frame.vertex);
  }

  get(): Source {
    const written = this.author.source.get();
    if (written !== this.written) this.completed = complete(written, this.frame);
    this.written = written;
    return this.completed;
  }
}

const serials = new WeakMap<SceneNode, number>();
let lastSerial = 0;

/** Puts a shape's program in scope, with the author's fragment shader. */
export function withAuthorsProgram(
  env: Env,
  node: SceneNode,
  author: Shader,
  frame: ShaderFrame,
): Env {
  if (!serials.has(node)) serials.set(node, ++lastSerial);
  const resource = node.scene!.renderer!.share(
    `${serials.get(node)} ${frame.parts}`,
    () => new AuthorsProgram(node, frame),
  );
  resource.author = author;
  const fragment = { node: author.node, source: resource };
  return env.set(PROGRAM, { resource, shaders: { vertex: resource.vertex, fragment } });
}
