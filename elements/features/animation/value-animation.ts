import {
  asMistake,
  type Attribute,
  isDormant,
  Mistake,
  quote,
  readWithStyles,
  type Resource,
  retold,
  type Scene,
  type SceneNode,
  suggest,
  type Ticker,
} from '../../../src/index.js';
import { type Keyframes, readKeyframes } from './keyframes.js';
import { easingFunction } from './timing.js';

interface Values {
  attribute: string;
  values: string;
  duration: number;
  delay: number;
  easing: string;
  repeat: number;
  round: boolean;
}

interface Plan extends Keyframes {
  target: SceneNode;
  attribute: Attribute;
  ease(progress: number): number;
  /** Where in the keyframes the target was last put. */
  shown: number;
}

const isSwitch = ({ key }: Attribute): boolean => key === 'if' || key === 'unless';

/** Overrides one attribute of its parent with a value that depends on the clock alone. */
export class ValueAnimation implements Resource, Ticker {
  private scene: Scene | undefined = undefined;
  private plan: Plan | undefined = undefined;
  private plannedFor: SceneNode | undefined = undefined;

  constructor(private readonly node: SceneNode<Values>) {}

  join(): void {
    this.scene?.tickers.delete(this);
    this.scene = this.node.scene;
    this.scene!.tickers.add(this);
  }

  changed(): void {
    this.plannedFor = undefined;
  }

  /** The scene may be going too, and then no tick would come to give the author's value back. */
  release(): void {
    // A scene that is only changing contexts must see no edit.
    if (!(this.node.scene?.parked && this.node.parent)) this.stop();
  }

  private stop(): void {
    const { plan, node } = this;
    this.plan = this.plannedFor = undefined;
    if (!plan) return;
    plan.target.override(plan.attribute, undefined);
    // Another animation of the same attribute takes over, even if its turn in this frame has passed.
    for (const { resource } of plan.target.parts(node.tag)) {
      const other = resource as ValueAnimation;
      if (other.plan?.attribute !== plan.attribute) continue;
      other.plan.shown = NaN;
      if (other.plannedFor === other.node.parent) other.tick();
    }
  }

  private makePlan(target: SceneNode): Plan {
    const { attribute: name, values, easing, round } = this.node.values;
    const { tag } = target;
    if (!target.parent)
      throw new Mistake(
        'misplaced-tag',
        'it animates the tag around it, and the canvas itself cannot be. Put it inside another tag.',
      );
    const attribute = tag.attributes.find((each) => each.name === name || each.key === name);
    if (!attribute) {
      const names = tag.attributes.map((each) => each.name);
      throw new Mistake(
        'bad-value',
        `attribute: <${tag.name}> has no ${quote(name)} to animate.${suggest(name, names)}`,
      );
    }
    try {
      const read = () => readKeyframes(values, attribute, round);
      const keyframes = readWithStyles(this.node, read, this, () => this.node.notify('values'));
      return { ...keyframes, target, attribute, ease: easingFunction(easing), shown: NaN };
    } catch (thrown) {
      throw retold('values: ', asMistake(thrown));
    }
  }

  private replan(target: SceneNode): void {
    this.stop();
    this.plannedFor = target;
    try {
      this.plan = this.makePlan(target);
      this.node.setMistake('plan');
    } catch (thrown) {
      this.node.setMistake('plan', asMistake(thrown));
    }
  }

  /** Of several animations of one attribute, the one that began last has it; before any has, the first. */
  private isOutranked({ target, attribute }: Plan, now: number): boolean {
    const { node } = this;
    const { delay } = node.values;
    for (let i = 0, isLater = false; i < target.children.length; i++) {
      const other = target.children[i];
      if (other === node) isLater = true;
      else if (other.is(node.tag) && !other.isDisabled) {
        const { attribute: name, delay: start } = other.values;
        if (name !== attribute.name && name !== attribute.key) continue;
        if (start === delay ? isLater : start > delay ? start <= now : delay > now) return true;
      }
    }
    return false;
  }

  tick(): boolean {
    const { node, scene } = this;
    if (node.scene !== scene) scene!.tickers.delete(this);
    if (node.scene !== scene || node.isDisabled) return Boolean(this.stop());
    const justBroke = node.mistakes && this.plan && this.plan.shown >= 0;
    if (this.plannedFor !== node.parent || justBroke) this.replan(node.parent!);
    const { plan } = this;
    if (!plan || node.mistakes) return false;

    const { duration, delay, repeat } = node.values;
    const { time: now, speed } = scene!.clock;
    const passed = (now - delay) / duration;
    // One that is under way at time 0 and has no end has no start either, for a clock that runs back.
    const isEndless = repeat === Infinity && delay <= 0;
    const rounds = isEndless ? passed - Math.floor(passed) : Math.min(Math.max(passed, 0), repeat);
    const place = (rounds === repeat ? repeat % 1 || 1 : rounds % 1) * plan.spans;
    if (this.isOutranked(plan, now)) plan.shown = NaN;
    else if (place !== plan.shown) {
      const span = Math.min(Math.floor(place), plan.spans - 1);
      plan.shown = place;
      plan.target.override(plan.attribute, plan.at(span, plan.ease(place - span)));
    }
    const moves = isEndless || (speed < 0 ? rounds > 0 : rounds < repeat);
    return moves && !isDormant(isSwitch(plan.attribute) ? plan.target : node);
  }
}
