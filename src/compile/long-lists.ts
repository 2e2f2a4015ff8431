import { Service } from '../extensions/registry.js';
import type { Draw } from '../render/draws/draw.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { CompiledNode } from './compiled-node.js';
import type { Compiler } from './compiler.js';
import type { Dependencies } from './dependencies.js';
import type { Env } from './env.js';
import type { Op } from './op.js';

/** A longer list is cut into sections when it is edited, so an edit costs about as much as this many. */
export const SECTION_LENGTH = 256;

/** Neighbouring commands, what they depend on, and what they become once like draws are joined. */
export interface OpSection {
  readonly items: readonly Op[];
  readonly dependencies: Dependencies;
  readonly joined: readonly Op[];
}

/** Redoes only the changed sections of a long list. A canvas is right without it, so no frame waits. */
export const LONG_LISTS = new Service<{
  /** As `Compiler.sequence`, for an owner that has been compiled before. */
  sequence(compiler: Compiler, owner: CompiledNode, nodes: readonly SceneNode[], env: Env): Op[];
  /** Gathers into `dependencies` all but what the commands keep, which stays with each section. */
  gather(ops: readonly Op[], dependencies: Dependencies, known: readonly OpSection[]): OpSection[];
  /** One command for neighbouring draws that share a setup. */
  run(draws: Draw[]): Op;
}>('long-lists', 'long lists need');

/** One array of many, made far more quickly than by `flat()`. */
export const concat = <T>(lists: readonly (T | readonly T[])[]): T[] =>
  ([] as T[]).concat(...(lists as T[][]));
