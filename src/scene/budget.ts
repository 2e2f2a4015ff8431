import { Mistake } from '../diagnostics/mistake.js';
import { LIMITS } from '../values/limits.js';
import type { SceneNode } from './scene-node.js';
import type { Scene } from './scene.js';
import { tick } from './ticks.js';

/** What a tag stands for, beyond what is written in the page. */
export interface Cost {
  tags: number;
  characters: number;
  /** It is spent by compiling, so a tag that is turned off spends nothing. */
  whileOn?: boolean;
}

interface Claim extends Cost {
  isGranted: boolean;
}

const count = (amount: number): string =>
  amount < 1e15 ? amount.toLocaleString('en') : amount.toPrecision(2);

/**
 * The one allowance that all of a scene's modules, replays and includes share. When they ask for too
 * much, those that stand first get it, whatever the order of the edits.
 */
export class Budget {
  private readonly claims = new Map<SceneNode, Claim>();
  private tags = 0;
  private characters = 0;
  private refusals = 0;
  private changedAt = 0;
  private settledAt = 0;

  constructor(private readonly root: SceneNode) {}

  /**
   * Replaces the node's claim, and returns the error if there is no room. If the answer changes
   * later, the node is notified of `budget` and compiled again.
   */
  claim(node: SceneNode, cost: Cost): Mistake | undefined {
    let claim = this.claims.get(node);
    if (claim?.tags !== cost.tags || claim.characters !== cost.characters) {
      this.release(node);
      this.claims.set(node, (claim = { ...cost, isGranted: false }));
      this.judge(claim);
    }
    return claim.isGranted ? undefined : refusal(claim);
  }

  release(node: SceneNode): void {
    const claim = this.claims.get(node);
    if (!claim) return;
    this.claims.delete(node);
    this.changedAt = tick();
    if (!claim.isGranted) return void this.refusals--;
    this.tags -= claim.tags;
    this.characters -= claim.characters;
  }

  private judge(claim: Claim): void {
    const tags = this.tags + claim.tags;
    const characters = this.characters + claim.characters;
    claim.isGranted = tags <= LIMITS.sceneTags && characters <= LIMITS.sceneCharacters;
    this.changedAt = tick();
    if (!claim.isGranted) return void this.refusals++;
    this.tags = tags;
    this.characters = characters;
  }

  get isUnsettled(): boolean {
    return (
      this.refusals > 0 &&
      Math.max(this.changedAt, this.root.subtreeRestructuredAt) > this.settledAt
    );
  }

  /** Judges every claim again, in tree order. */
  settle(): void {
    const built: SceneNode[] = [];
    const compiled: SceneNode[] = [];
    const visit = (node: SceneNode, isOff: boolean): void => {
      isOff ||= node.isDisabled;
      const claim = this.claims.get(node);
      if (claim?.whileOn && isOff) this.claims.delete(node);
      else if (claim) (claim.whileOn ? compiled : built).push(node);
      node.forEachChild((child) => visit(child, isOff));
    };
    visit(this.root, false);

    this.tags = this.characters = this.refusals = 0;
    // Replays go last, since their size depends on which modules are built.
    const overturned = [...built, ...compiled].filter((node) => {
      const claim = this.claims.get(node)!;
      const wasGranted = claim.isGranted;
      this.judge(claim);
      return claim.isGranted !== wasGranted;
    });
    this.settledAt = tick();
    for (const node of overturned) {
      node.notify('budget');
      node.restructure();
    }
  }
}

/** The allowance that a tag claims from if it stands for more than is written in the page. */
export const budgetOf = (scene: Scene): Budget => (scene.budget ??= new Budget(scene.root));

/** Of the two amounts, it names the one that takes the larger share of its limit. */
function refusal({ tags, characters }: Cost): Mistake {
  const { sceneTags, sceneCharacters } = LIMITS;
  const [amount, limit, unit, remedy] =
    tags / sceneTags > characters / sceneCharacters
      ? [tags, sceneTags, 'tags', 'Draw many copies with <instanced-draw> or <point-sprites>.']
      : [characters, sceneCharacters, 'characters', 'Write large text once, and share it by use.'];
  return new Mistake(
    'limit',
    `it stands for ${count(amount)} ${unit}, which takes the scene past the ${count(limit)} that its modules, lists, replays and includes may stand for in all. ${remedy}`,
  );
}
