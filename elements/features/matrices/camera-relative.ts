import {
  type Env,
  linksOf,
  PROGRAM,
  type ProgramInScope,
  type Uses,
  usesIn,
} from '../../../src/index.js';
import type { BlockSetting } from '../../core/uniform-buffers/index.js';
import { CAMERA } from '../space/index.js';

const FACTORS = ['u_view', 'u_model'] as const;

interface Verdict {
  isRelative: boolean;
  /** The uniform blocks that declare either factor. */
  blocks: string[];
}

const verdicts = new WeakMap<ProgramInScope, Verdict>();

function judge({ shaders }: ProgramInScope): Verdict {
  const stages: Uses[] = [];
  try {
    for (const shader of Object.values(shaders))
      if (shader) stages.push(usesIn(shader.source.get()));
  } catch {
    // The program reports this itself.
  }
  if (stages.some(({ words }) => words.has('u_viewOrigin')))
    return { isRelative: true, blocks: [] };
  const products = (uses: Uses) => uses.products(...FACTORS);
  const canTell = (uses: Uses) =>
    FACTORS.some((name) => uses.count(name) > products(uses)) ||
    uses.count('u_viewBounds') + uses.count('u_cameraPosition') > 0;
  return {
    isRelative: stages.some(products) && !stages.some(canTell),
    blocks: stages.flatMap(({ blocks }) => FACTORS.flatMap((name) => blocks.get(name) ?? [])),
  };
}

/** A block's members fill themselves, unless its buffer gives them. */
function blockSetsFactor(env: Env, block: string): boolean {
  const setting = env.link<BlockSetting>('block', block)?.value;
  if (setting instanceof Error) return false;
  const given = linksOf(setting?.members).map(({ name }) => name);
  return !!setting?.raw || FACTORS.some((name) => given.includes(name));
}

/**
 * Whether a program's world is measured from `u_viewOrigin`. It asks for that by declaring the name;
 * and one that only ever multiplies `u_view` by `u_model` cannot tell, so it gets the precision unasked.
 */
export function isCameraRelative(env: Env): boolean {
  const program = env.get(PROGRAM);
  if (!program || !env.get(CAMERA)) return false;
  if (!verdicts.has(program)) verdicts.set(program, judge(program));
  const { isRelative, blocks } = verdicts.get(program)!;
  // The origin only cancels if the library gives both factors.
  const isSet = env.link('uniform', 'u_model') ?? env.link('uniform', 'u_view');
  return isRelative && !isSet && !blocks.some((name) => blockSetsFactor(env, name));
}
