import { asMistake } from '../diagnostics/mistake.js';
import { Service } from '../extensions/registry.js';
import { setResolver, type StyledProperty } from '../values/styles.js';
import type { SceneNode } from './scene-node.js';
import type { Scene } from './scene.js';
import { WAITING } from './waiting.js';

/** The CSS that applies to the tags of a scene. */
export interface Styles {
  /** A colour or a font as the node's element would have it. */
  resolve(node: SceneNode, property: StyledProperty, text: string): string;
  /** Watches the styles that a node has read, and restyles it when they change. */
  follow(node: SceneNode): void;
}

export const PAGE_STYLES = new Service<(scene: Scene) => Styles>(
  'page-styles',
  'colours and fonts from the page need',
);

/** A CSS value that was worked out for a tag: what it came to, or why it could not be. */
interface Lookup {
  look: () => string | Error;
  result: string | Error;
}

type Reread<Subject = never> = (subject: Subject, node: SceneNode) => void;

/** What one value of a node took from its element's style. */
export interface StyleRead {
  lookups: Map<string, Lookup>;
  reread: Reread;
}

function lookUp(node: SceneNode, property: StyledProperty, text: string) {
  try {
    return node.scene ? PAGE_STYLES.need(node)(node.scene).resolve(node, property, text) : text;
  } catch (thrown) {
    return thrown === WAITING ? WAITING : asMistake(thrown);
  }
}

function follow(node: SceneNode, subject: unknown, read: StyleRead): void {
  (node.styleReads ??= new Map()).set(subject, read);
  followStyles(node);
}

/** Calls `reread` when `look`, which reads the styles of other elements, gives something else. */
export function followOtherStyles(
  node: SceneNode,
  subject: unknown,
  look: () => string,
  reread: () => void,
): void {
  follow(node, subject, { lookups: new Map([['', { look, result: look() }]]), reread });
}

/** Watches the styles that a node has read. */
export function followStyles(node: SceneNode): void {
  if (node.scene) PAGE_STYLES.present?.(node.scene).follow(node);
}

// The read that is under way. Thousands come in a frame and few meet a style, so none makes an object.
let reader: SceneNode | undefined;
let readSubject: unknown;
let onRestyle: Reread | undefined;
let lookups: Map<string, Lookup> | undefined;

function resolve(property: StyledProperty, text: string): string {
  const node = reader;
  if (!node) return text;
  if (!lookups) {
    lookups = new Map();
    if (onRestyle) follow(node, readSubject, { lookups, reread: onRestyle });
  }
  const key = property + text;
  if (!lookups.has(key)) {
    const look = () => lookUp(node, property, text);
    lookups.set(key, { look, result: look() });
  }
  const { result } = lookups.get(key)!;
  if (typeof result === 'string') return result;
  throw result;
}

/**
 * Runs `read` with the styles of a node's element. If it uses any, `reread` is called when they come to
 * something else. `subject` tells the node's values apart, so that each read replaces the one before.
 * `read` is handed `subject`, `a` and `b`, so that a hot path needs no closure.
 */
export function readWithStyles<T, Subject, A, B>(
  node: SceneNode,
  read: (subject: Subject, a: A, b: B) => T,
  subject?: Subject,
  reread?: Reread<Subject>,
  a?: A,
  b?: B,
): T {
  const outerReader = reader;
  const outerSubject = readSubject;
  const outerReread = onRestyle;
  const outerLookups = lookups;
  if (reread) stopFollowingStyles(node, subject);
  setResolver(resolve);
  reader = node;
  readSubject = subject;
  onRestyle = reread;
  lookups = undefined;
  try {
    return read(subject!, a!, b!);
  } finally {
    reader = outerReader;
    readSubject = outerSubject;
    onRestyle = outerReread;
    lookups = outerLookups;
  }
}

/** Leaves a value as it was last read, whatever the theme becomes. */
export function stopFollowingStyles(node: SceneNode, subject: unknown): void {
  node.styleReads?.delete(subject);
}

/** Has a node read anew each value whose styles have changed, and says whether there was any. */
export function restyle(node: SceneNode): boolean {
  let changed = false;
  for (const [subject, read] of [...(node.styleReads ?? [])]) {
    const isCurrent = [...read.lookups.values()].every(
      ({ look, result }) => String(look()) === String(result),
    );
    if (isCurrent) continue;
    stopFollowingStyles(node, subject);
    read.reread(subject as never, node);
    changed = true;
  }
  return changed;
}
