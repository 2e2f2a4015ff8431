import { explain } from '../extensions/explainer.js';
import { Mistake } from '../diagnostics/mistake.js';
import type { StateKind } from '../gl/fixed-state.js';
import type { SceneNode } from '../scene/scene-node.js';
import { LIMITS } from '../values/limits.js';

/** `context` is what scopes hand down: the program, the target and the like. */
export type InputKind =
  'uniform' | 'block' | 'buffer' | 'texture' | 'sampler' | 'state' | 'context';

/** One name in scope. A chain of them runs from the latest setting to the first. */
export interface Link<T = unknown> {
  readonly name: string;
  /** It is an error if the setting is broken or still loading. */
  readonly value: T | Error;
  /** The tag that gave the name, if a shader ought to declare it. */
  readonly node: SceneNode | undefined;
  /** For a state tag, what it sets, which is known even while its value is an error. */
  readonly stateKind: StateKind | undefined;
  readonly next: Link<T> | undefined;
}

/** A name that the library keeps for itself, with the type of its value. */
export interface Key<T> {
  kind: InputKind;
  name: string;
  type?: T;
}

/** Makes a name for something that a scope hands down, such as its camera. */
export const key = <T>(kind: InputKind, name: string): Key<T> => ({ kind, name: `#${name}` });

export function valueOf<T>({ value }: Link<T>): T {
  if (value instanceof Error) throw value;
  return value;
}

/** The names of a chain, the latest first. */
export function linksOf<T>(chain: Link<T> | undefined): Link<T>[] {
  const links = [];
  for (let link = chain; link; link = link.next) links.push(link);
  return links;
}

function keeping(chain: Link | undefined, keep: (link: Link) => boolean): Link | undefined {
  return linksOf(chain).reduceRight<Link | undefined>(
    (next, link) => (!keep(link) ? next : link.next === next ? link : { ...link, next }),
    undefined,
  );
}

/**
 * What is in scope at one place in the tree. It never changes, so a command whose environment is the
 * same object as before needs no compiling. Each kind has a chain of its own, which lets draws that
 * differ only in uniforms share everything else.
 */
export class Env {
  uniform: Link | undefined;
  block: Link | undefined;
  buffer: Link | undefined;
  texture: Link | undefined;
  sampler: Link | undefined;
  state: Link | undefined;
  context: Link | undefined;

  constructor(from?: Env) {
    this.uniform = from?.uniform;
    this.block = from?.block;
    this.buffer = from?.buffer;
    this.texture = from?.texture;
    this.sampler = from?.sampler;
    this.state = from?.state;
    this.context = from?.context;
  }

  link<T>(kind: InputKind, name: string): Link<T> | undefined {
    let link = this[kind];
    while (link && link.name !== name) link = link.next;
    return link as Link<T> | undefined;
  }

  /** Throws if the setting of that name is broken or still loading. */
  find<T>(kind: InputKind, name: string): T | undefined {
    const link = this.link<T>(kind, name);
    return link && valueOf(link);
  }

  get<T>({ kind, name }: Key<T>): T | undefined {
    return this.find<T>(kind, name);
  }

  set<T>({ kind, name }: Key<T>, value: NoInfer<T> | Error): Env {
    return this.with(kind, name, value);
  }

  with(
    kind: InputKind,
    name: string,
    value: unknown,
    node?: SceneNode,
    stateKind?: StateKind,
  ): Env {
    let next = this[kind];
    let length = 0;
    let link = next;
    for (; link && link.name !== name; link = link.next) length++;
    // The older link of this name is dropped, so that a chain has one link for each name.
    if (link) next = link === next ? link.next : keeping(next, (other) => other.name !== name);
    else if (length >= LIMITS.namesInScope) {
      throw explain(new Mistake('limit'), 'tooManyNames');
    }
    const env = new Env(this);
    env[kind] = { name, value, node, stateKind, next };
    return env;
  }

  without(kind: InputKind, drops: (name: string, link: Link) => boolean): Env {
    const env = new Env(this);
    env[kind] = keeping(this[kind], (link) => !drops(link.name, link));
    return env;
  }

  /** Whether both have the same camera and transform, which are the uniforms whose names start with `#`. */
  samePlace(other: Env): boolean {
    const [mine, theirs] = [this, other].map(({ uniform }) =>
      linksOf(uniform).filter(({ name }) => name[0] === '#'),
    );
    return mine.length === theirs.length && mine.every(({ value }, i) => value === theirs[i].value);
  }

  /** @internal */
  sameApartFromUniforms(other: Env): boolean {
    return (
      this.buffer === other.buffer &&
      this.state === other.state &&
      this.context === other.context &&
      this.texture === other.texture &&
      this.sampler === other.sampler &&
      this.block === other.block
    );
  }
}

/** Inside a pass: how many times the commands run for each run of the outermost one. */
export const ROUNDS = key<number>('context', 'rounds');
