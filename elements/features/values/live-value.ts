import {
  ABSENT,
  announceDiagnostic,
  asMistake,
  documentParsed,
  driverOf,
  expandCalls,
  Mistake,
  nodeOf,
  readWithStyles,
  type Resource,
  retold,
  type SceneNode,
  type ValueType,
  WAITING,
} from '../../../src/index.js';
import { fromScript, isVector, type Value } from '../expressions/index.js';
import { Computed } from './dependencies.js';
import { pageViewOf, type ValueHolder } from './node-scope.js';
import { NodeValues } from './node-values.js';

/** The type of an attribute whose tag works out the calls itself, and so needs no canvas. */
export const anyValue: ValueType<unknown> = {
  label: 'any value',
  literal: true,
  keepsValues: true,
  opaque: true,
  parse: (raw) => (typeof raw === 'string' ? raw.trim() : raw),
};

/** Those that wait for a microtask, so that many changes in a row are worked out once. */
const queued = new Set<LiveValue>();

async function refreshQueued(): Promise<void> {
  await documentParsed();
  for (const each of queued) {
    queued.delete(each);
    each.update();
  }
}

/** The `value` of a tag that may stand anywhere in the page. It is kept up to date, and explains its own mistakes. */
export class LiveValue implements Resource, ValueHolder {
  readonly computed: Computed<Value>;
  /** It has read other values, which it must let go of when it leaves its scene. */
  private holdsOn = false;
  private awaitsFrame = false;
  private announced?: string;

  constructor(readonly node: SceneNode<{ value?: unknown }>) {
    const name = () => node.element.id || node.label;
    this.computed = new Computed(
      name,
      () => this.compute(),
      () => this.refreshSoon(),
    );
  }

  get(): Value {
    return this.computed.get();
  }

  private compute(): Value {
    const { node } = this;
    node.applyEdits();
    if (!this.holdsOn) NodeValues.of(node).onRelease(this.letGo);
    this.holdsOn = true;
    if (!node.scene) node.check();
    if (node.values.value === undefined)
      throw new Mistake('missing-value', 'expected a value attribute, and found none.', {
        culprit: node,
      });
    try {
      return readWithStyles(node, this.read, this, this.restyled);
    } catch (thrown) {
      if (!(thrown instanceof Mistake) || thrown.culprit) throw thrown;
      throw retold('value: ', thrown, { culprit: node });
    }
  }

  private readonly read = (): Value => {
    const { node } = this;
    const { value } = node.values;
    if (typeof value !== 'string') return fromScript(value);
    const result = NodeValues.of(node).shortcut(undefined, value) ?? expandCalls(value, node);
    return isVector(result as Value) ? (result as Value) : fromScript(result);
  };

  private readonly restyled = (): void => this.computed.invalidate();

  private readonly letGo = (): void => {
    this.holdsOn = this.awaitsFrame = false;
    this.computed.invalidate();
    this.computed.release();
  };

  changed(): boolean {
    this.elementChanged();
    // Those who read it say for themselves whether the picture changes.
    return false;
  }

  /** For when its element has come, gone or been edited. */
  elementChanged(): void {
    const { node } = this;
    if (!node.scene) pageViewOf(node).searchAgain();
    this.letGo();
    this.refreshSoon();
  }

  private refreshSoon(): void {
    if (!this.awaitsFrame) this.node.scene?.rebuildLater(this);
    this.awaitsFrame = !!this.node.scene;
    // In a canvas, one that shows nothing can wait for the frame, or until it is read.
    if (this.node.scene && !this.show) return;
    if (queued.size === 0) void refreshQueued();
    queued.add(this);
  }

  refresh(): void {
    this.awaitsFrame = false;
    this.update();
  }

  /** Works the value out, and shows it or what is wrong. */
  update(): void {
    const { node } = this;
    if (!node.scene && !node.element.isConnected) return;
    // A canvas that has never been in sight has not read its tags yet.
    if (!node.scene) driverOf(node.element)?.sync();
    // A module of the page has taken the tag's name.
    if (!node.scene && nodeOf(node.element) !== node) return;
    let mistake: Mistake | undefined;
    try {
      const value = this.get();
      this.show?.(value);
    } catch (thrown) {
      if (thrown !== ABSENT && thrown !== WAITING) mistake = asMistake(thrown, node);
      this.show?.(undefined, mistake);
    }
    if (node.scene) node.setMistake('result', mistake);
    else this.announce(mistake?.culprit === node ? mistake : undefined);
  }

  protected show?(value?: Value, mistake?: Mistake): void;

  private announce(mistake?: Mistake): void {
    const { label, element } = this.node;
    const message = mistake && `${label}: ${mistake.message}`;
    if (this.announced === (this.announced = message) || !message) return;
    announceDiagnostic({ severity: 'error', code: mistake.code, message, element });
  }
}
