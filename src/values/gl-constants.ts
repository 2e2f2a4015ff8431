import { memo } from './memo.js';

/** WebGL2's constants. Empty in Node, where the package is only imported. */
export const GL = globalThis.WebGL2RenderingContext ?? ({} as typeof WebGL2RenderingContext);

const remembered = memo<number>(1024);
const lookUp = (name: string): number =>
  (GL as unknown as Record<string, number>)[name.toUpperCase().replaceAll('-', '_')];

/** `triangle-fan` → `GL.TRIANGLE_FAN` */
export const constantOf = (name: string): number => remembered(name, lookUp);
