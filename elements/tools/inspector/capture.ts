import type { TracedCall } from '../../../src/gl/trace.js';
import type { Pass } from '../../../src/render/pass.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import type { Driver } from '../../../src/scheduler/driver.js';
import type { TypedArray, TypedArrayClass } from '../../../src/values/number-lists.js';
import type { ShaderCanvasElement } from '../../canvas/shader-canvas.js';
import { exportPage } from './inspection/export-page.js';
import { type Owner, Recorder } from './replay/recorder.js';
import type { Call, Recording } from './replay/recording.js';

export const driverOf = (canvas: Element): Driver | undefined =>
  Reflect.get(canvas, Symbol.for('shader-elements.driver')) as Driver | undefined;

export const causeOf = ({ cause }: Call): SceneNode | undefined => cause as SceneNode | undefined;

const nameOf = (node: SceneNode): string => (node.values as { name?: string }).name ?? '';

/** A tag as short text, with nothing in it that could end a comment or a script. */
export function labelOf(node: SceneNode): string {
  const safe = (text: string) => text.replace(/[^\w .[\]-]/g, '');
  const [key, value] = node.id ? ['id', node.id] : ['name', nameOf(node)];
  return `<${safe(node.tag.name)}${value ? ` ${key}="${safe(String(value))}"` : ''}>`;
}

/** The nodes from `root` down, in order, each with its depth. */
export function nodesOf(root: SceneNode): Map<SceneNode, number> {
  const nodes = new Map<SceneNode, number>();
  const visit = (node: SceneNode, depth: number): void => {
    nodes.set(node, depth);
    node.forEachChild((child) => visit(child, depth + 1));
  };
  visit(root, 0);
  return nodes;
}

/** The calls of the frames that `action` draws. */
export function traced(driver: Driver, cold: boolean, action: () => void): Call[] {
  const calls: TracedCall[] = [];
  // One array may be uploaded many times in a frame, with other numbers each time.
  const push = (each: TracedCall): number => {
    if (each.name === 'bufferSubData') {
      const [target, offset, data, start, length] = each.args as [
        number,
        number,
        TypedArray,
        number,
        number,
      ];
      each.args = [target, offset, data.slice(start, start + length)];
    }
    return calls.push(each);
  };
  driver['tracing'] = { calls: Object.assign([], { push }), cold };
  try {
    action();
  } finally {
    driver['tracing'] = undefined;
  }
  return calls;
}

/** What buffer stores and texture stores have in common, and what only the first have. */
interface Holder {
  owner: { element?: Element };
  isIndex?: boolean;
  front?: { handle: object; shape?: { kind: string; levels: number } };
  holdsHistory: boolean;
  data?: TypedArray;
  bytes?: number;
}

function ownersOf({ scene }: Driver, ran: Pass[]): Map<object, Owner> {
  const dependencySets = scene.renderer!.list.dependencies.withNested();
  const stores = dependencySets.flatMap(({ inputs, passes }) => [
    ...inputs,
    ...passes.flatMap(({ ownOutputs }) => ownOutputs.map(({ store }) => store)),
  ]);
  const redrawn = new Set<unknown>(
    ran.flatMap(({ destination }) =>
      destination?.surface ? destination.images.map(({ store }) => store) : [],
    ),
  );
  const owners = new Map<object, Owner>();
  for (const store of new Set(stores) as Set<unknown> as Set<Holder>) {
    const { owner, isIndex, front, data, bytes, holdsHistory } = store;
    if (!front) continue;
    const node = owner.element ? (owner as SceneNode) : scene.root;
    const isOneImage = front.shape?.kind === '2d' && front.shape.levels === 1;
    owners.set(front.handle, {
      name: node.id || nameOf(node) || (isIndex ? 'index' : undefined),
      cause: node,
      Type: data?.constructor as TypedArrayClass | undefined,
      bytes,
      redrawn: isOneImage && redrawn.has(store) && !holdsHistory,
    });
  }
  return owners;
}

export interface Capture extends Recording {
  picture: ImageData;
  time: number;
}

/** Copies the present frame. No clock moves, no history grows, and the page hears of no frame. */
export function capture(canvas: ShaderCanvasElement): Capture {
  const driver = driverOf(canvas)!;
  const { scene } = driver;
  const stats = { ...driver.stats };
  const coldFrame = () => traced(driver, true, () => driver.draw(false));
  try {
    const picture = driver.snapshot();
    coldFrame();
    const { renderer } = scene;
    if (!renderer || renderer.device.lost)
      throw new Error(
        `The canvas has no picture: ${canvas.diagnostics[0]?.message ?? 'its WebGL context is lost.'}`,
      );
    const calls = coldFrame();
    const ran = renderer.passes.filter(({ history }) => history.ranAt > renderer.frame.id);
    const recording = new Recorder(renderer.device, ownersOf(driver, ran), scene.view).record(
      calls,
    );
    return { ...recording, picture, time: scene.clock.time };
  } finally {
    // Fills the cache of GL's state again, so that the next frame's counts are the scene's own.
    driver.draw(false);
    Object.assign(driver.stats, stats);
  }
}

/** The present frame of a canvas as a page of plain WebGL2, which needs no library and no other file. */
export async function exportWebGL(canvas: ShaderCanvasElement): Promise<string> {
  if (!canvas || !driverOf(canvas))
    throw new TypeError('exportWebGL expected a <shader-canvas>, with the main script loaded.');
  await canvas.updateComplete;
  return exportPage(capture(canvas), {
    title: canvas.getAttribute('aria-label') || document.title || 'A WebGL2 frame',
    cssWidth: driverOf(canvas)!.scene.view.cssWidth,
    label: (call) => (call.cause ? labelOf(causeOf(call)!) : ''),
  });
}
