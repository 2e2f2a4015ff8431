import type { Compiler } from '../compile/compiler.js';
import { EXPLAINER } from '../extensions/explainer.js';
import { asMistake, Mistake } from '../diagnostics/mistake.js';
import type { Device } from '../gl/device.js';
import type { CapturedOutputs, Program } from '../gl/program.js';
import type { Reflection } from '../gl/reflection.js';
import { isGenerated, WORDS } from '../glsl/names.js';
import { prepareProgram, prepareShaderPass, type ProgramSource } from '../glsl/program-source.js';
import type { Source } from '../glsl/source.js';
import { WAITING } from '../scene/derived.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { Resource } from '../scene/tag.js';
import { memo } from '../values/memo.js';
import { COMPOUND_UNIFORMS } from './compound-uniforms.js';

/** The source of one stage of a program. */
export interface Shader {
  /** The tag that it is written in, if any. */
  node?: SceneNode;
  source: { get(): Source };
}

/** With no vertex shader, the program covers the whole target. */
export interface Shaders {
  vertex?: Shader;
  fragment?: Shader;
}

/** One of the ways that the same shaders can be linked. */
export interface Variant {
  /** Its fields tell it from other variants, and `in` gives the outputs by GL's names. */
  captured?: { in(source: ProgramSource): CapturedOutputs };
  channelTypes?: Record<string, string>;
  /** A change to the source, for features that build on the author's shaders. Equal keys mean equal changes. */
  rewrite?: { key: string; apply(source: ProgramSource): ProgramSource };
}

/** A program that is ready to draw with. */
export class Linked {
  readonly reflection: Reflection;
  private words?: Set<string>;

  constructor(
    readonly program: Program,
    readonly source: ProgramSource,
  ) {
    this.reflection = program.reflection!;
  }

  /** Everything that a setting could be meant for. */
  get names(): Set<string> {
    const members = this.reflection.uniforms
      .map(({ name }) => name)
      .filter((name) => name.includes('.'));
    return new Set([...this.source.declared, ...members].filter((name) => !isGenerated(name)));
  }

  /** Whether a name, or a path such as `lights[0].color`, means anything to these shaders. */
  declares(name: string): boolean {
    const { declared } = this.source;
    if (declared.has(name)) return true;
    const [root, ...members] = name.match(WORDS) ?? [name];
    return (
      root !== name &&
      declared.has(root) &&
      /^\w+(\[\d+\]|\.\w+)+$/.test(name) &&
      members.every((member) => this.mentions(member))
    );
  }

  /** The compiler drops unused members of a struct, so the source has the last word. */
  mentions(word: string): boolean {
    const { vertex, fragment } = this.source;
    this.words ??= new Set(`${vertex.text} ${fragment.text}`.match(WORDS));
    return this.words.has(word) || vertex.renamed.has(word) || fragment.renamed.has(word);
  }
}

interface Attempt {
  vertex?: Source;
  fragment?: Source;
  source: ProgramSource;
  program: Program;
  mistake?: Mistake;
}

/** Pasted copies and modules repeat a source many times in a row. */
const prepared = memo<ProgramSource>(8);

/** The programs of one pair of shaders. Each keeps its last good version through an edit that breaks it. */
export class ProgramResource implements Resource {
  private readonly variants = new Map<string, { attempt?: Attempt; good?: Linked }>();
  private device?: Device;

  /** `owner` is blamed for mistakes; without one, the draw that uses it is. */
  constructor(readonly owner?: SceneNode) {}

  /** `user` is compiled again if the program has yet to link. */
  link(compiler: Compiler, user: SceneNode, shaders: Shaders, variant: Variant): Linked {
    const { programs } = (this.device = compiler.device);
    const { captured, channelTypes, rewrite } = variant;
    const key = `${rewrite?.key} ${(captured ?? channelTypes) ? JSON.stringify([captured, channelTypes]) : ''}`;
    const entry = this.variants.get(key) ?? {};
    this.variants.set(key, entry);
    try {
      const [vertex, fragment] = readSources(shaders);
      const previous = entry.attempt;
      if (!previous || previous.vertex !== vertex || previous.fragment !== fragment) {
        entry.attempt = this.attempt(vertex, fragment, variant);
        if (previous) programs.release(previous.program);
      }
      const attempt = entry.attempt!;
      const { program, source } = attempt;
      if (!program.finished) {
        const { linking } = compiler.scene.renderer!;
        linking.set(program, (linking.get(program) ?? new Set<SceneNode>()).add(user));
        throw WAITING;
      }
      if (program.failure) throw (attempt.mistake ??= this.explain(attempt, shaders, user));
      if (entry.good?.source !== source) {
        const linked = new Linked(program, source);
        if (linked.reflection.uniforms.some(({ name, isArray }) => isArray || name.includes('.')))
          COMPOUND_UNIFORMS.need(user).measureArrays(linked);
        program.users++;
        if (entry.good) programs.release(entry.good.program);
        entry.good = linked;
      }
    } catch (thrown) {
      if (thrown === WAITING || !entry.good) throw thrown;
      compiler.failure(thrown, this.owner ?? user);
    }
    return entry.good;
  }

  private attempt(
    vertex: Source | undefined,
    fragment: Source | undefined,
    { captured, channelTypes, rewrite }: Variant,
  ): Attempt {
    let source = prepared(JSON.stringify([vertex, fragment, channelTypes]), () =>
      vertex ? prepareProgram(vertex, fragment) : prepareShaderPass(fragment!, channelTypes),
    );
    source = rewrite?.apply(source) ?? source;
    const outputs = captured?.in(source);
    this.device!.cause = this.owner;
    return { vertex, fragment, source, program: this.device!.programs.acquire(source, outputs) };
  }

  private explain({ program, source }: Attempt, shaders: Shaders, user: SceneNode): Mistake {
    const { explainCompileLog, explainLinkLog } = EXPLAINER.need(user);
    const { stage, log } = program.failure!;
    const mistake = stage ? explainCompileLog(log, source[stage]) : explainLinkLog(log);
    return asMistake(mistake, (stage && shaders[stage]?.node) ?? this.owner);
  }

  release(): void {
    for (const { attempt, good } of this.variants.values()) {
      for (const held of [attempt, good]) if (held) this.device!.programs.release(held.program);
    }
    this.variants.clear();
  }
}

/** Asks for both before it throws, so that their files load side by side. */
function readSources({ vertex, fragment }: Shaders): (Source | undefined)[] {
  const failures: unknown[] = [];
  const sources = [vertex, fragment].map((shader) => {
    try {
      shader?.node?.check();
      return shader?.source.get();
    } catch (thrown) {
      return void failures.push(thrown);
    }
  });
  if (failures.length) throw failures[0];
  return sources;
}
