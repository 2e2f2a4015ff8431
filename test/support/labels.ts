import { nodeOf, type SceneNode } from '../../src/index.js';

interface Label {
  text: string;
  x: number;
  y: number;
}

const visible = (text: string) => text.replaceAll('\u200b', '').trim();

function labelsIn(node: SceneNode): Label[] {
  if (node.isDisabled) return [];
  const own = node.values as Label;
  if (node.tag.name === 'text-label') return visible(own.text ?? '') ? [own] : [];
  return [...node.children, ...node.internals].flatMap(labelsIn);
}

/** The labels that a canvas draws, also from inside modules, which have no elements to look at. */
export const labelsOf = (canvas: Element): Label[] => labelsIn(nodeOf(canvas)!);

export const textsOf = (canvas: Element): string[] =>
  labelsOf(canvas).map(({ text }) => visible(text));
