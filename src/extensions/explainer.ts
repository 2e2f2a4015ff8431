import type { Env } from '../compile/env.js';
import type { Dependent } from './extension-point.js';
import { Service } from './registry.js';
import type { Variable } from '../gl/reflection.js';
import type { explainCompileLog, explainLinkLog } from '../glsl/logs.js';
import type { mangledGlsl, strayMistake, unknownAttribute } from '../page/markup-mistakes.js';
import type { Draw } from '../render/draws/draw.js';
import type { Stream } from '../render/draws/geometry.js';
import type { Linked } from '../resources/program-resource.js';
import type { misplacement } from '../scene/nesting.js';
import type { SceneNode } from '../scene/scene-node.js';
import { WAITING } from '../scene/waiting.js';
import type { TextureFormat } from '../values/format-types.js';
import type { UniformShape } from '../values/glsl-types.js';
import { asMistake, type Mistake } from '../diagnostics/mistake.js';
import type { suggest } from '../diagnostics/suggest.js';

/** The closing words of messages, from the facts of each case. */
export interface Wordings {
  suggest: typeof suggest;
  missingCount(): string;
  missingInstances(): string;
  countPastEnd(first: number, count: number, available: number, stream?: Stream): string;
  indexPastEnd(index: number, vertices: number, stream: Stream): string;
  instancesPastEnd(instances: number, available: number, stream: Stream): string;
  tooFewVertices(mode: string, least: number, count: number): string;
  unevenBuffers(count: number, perInstance: boolean, longer: Stream, longerCount: number): string;
  bufferLength(stream: Stream, stride: number, length: number): string;
  bufferType(stream: Stream, type: string): string;
  longStride(bytes: number, most: number): string;
  attributeSize(stream: Stream, size: number): string;
  missingSize(name: string): string;
  missingProgram(): string;
  missingIndices(): string;
  missingVertexShader(): string;
  missingFragmentShader(): string;
  missingGlsl(): string;
  missingDraw(): string;
  missingTexture(sampler: Variable): string;
  outputType(location: number, base: string, format: TextureFormat): string;
  lateSetting(): string;
  noArea(size: string): string;
  coarser(ratio: number, width: number, height: number): string;
  duplicateId(id: string): string;
  tooManyNames(): string;
  missingMain(): string;
  uniformLength(shape: UniformShape, length: number, value: unknown): string;
}

/** Works out what an author got wrong, and words it. A page with no mistake never needs it. */
export interface Explainer extends Wordings {
  unknownAttribute: typeof unknownAttribute;
  strayMistake: typeof strayMistake;
  mangledGlsl: typeof mangledGlsl;
  misplacement: typeof misplacement;
  explainCompileLog: typeof explainCompileLog;
  explainLinkLog: typeof explainLinkLog;
  /** Why an input of a vertex shader has no buffer. */
  missingBuffer(input: string, linked: Linked, env: Env): Mistake;
  /** The mistake of a setting that no shader declares. It adds the draws that this spoils to `harmed`. */
  undeclaredName(setting: SceneNode, name: string, draws: Draw[], harmed: Set<Draw>): Mistake;
}

export const EXPLAINER = new Service<Explainer>('explanations', 'explaining a mistake needs');

/**
 * Ends a mistake's message with one of the explainer's wordings. Until that has come the mistake takes
 * its effect all the same, and only its report waits.
 */
export function explain<Topic extends keyof Wordings>(
  mistake: Mistake,
  topic: Topic,
  ...facts: Parameters<Wordings[Topic]>
): Mistake {
  const unsaid = (wordings: Wordings) => Reflect.apply(wordings[topic], wordings, facts) as string;
  const { present } = EXPLAINER;
  if (present) mistake.message += unsaid(present);
  else mistake.unsaid = unsaid;
  return mistake;
}

/**
 * For callers that must not throw. While the explainer is on its way this gives nothing, the frame is
 * held and `dependent` is retried. If it cannot come, that is the mistake.
 */
export function consult(
  dependent: Dependent,
  ask: (explainer: Explainer) => Mistake | undefined,
): Mistake | undefined {
  try {
    return ask(EXPLAINER.need(dependent));
  } catch (thrown) {
    return thrown === WAITING ? undefined : asMistake(thrown);
  }
}

/** These mistakes with their whole messages, followed by the explainer's own failure if it has one. */
export function inFull(mistakes: Mistake[], dependent: Dependent): Mistake[] {
  if (!mistakes.some(({ unsaid }) => unsaid)) return mistakes;
  const failure = consult(dependent, (explainer) => {
    for (const mistake of mistakes) {
      mistake.message += mistake.unsaid?.(explainer as never) ?? '';
      mistake.unsaid = undefined;
    }
    return undefined;
  });
  return failure ? [failure, ...mistakes] : mistakes;
}
