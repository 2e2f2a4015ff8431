const TREE = { subtree: true, childList: true, characterData: true };
/** This many edits that the tags hear of by themselves, in this many deliveries running, are a flood. */
const FLOOD = 1000;
const STREAK = 3;
const CALM_MILLISECONDS = 500;

/**
 * Tags hear of their own attributes, so the observer needs only the rest, such as misspelt ones. It
 * cannot leave names out, and a record costs more than the edit itself. So during a flood it watches
 * just the attributes that change the tree, and everything is looked over once the scene is calm.
 */
export class AttributeWatch {
  private streak = 0;
  private timer?: ReturnType<typeof setInterval>;
  private mayNarrow = true;

  constructor(
    private readonly observer: MutationObserver,
    private readonly canvas: Element,
    private readonly changedAt: () => unknown,
    private readonly rescan: () => void,
  ) {
    observer.observe(canvas, { ...TREE, attributes: true });
  }

  /** Takes the number of needless records in a delivery. */
  count(needless: number): void {
    this.streak = needless < FLOOD ? 0 : this.streak + 1;
    if (this.streak < STREAK || this.timer || !this.mayNarrow) return;
    this.observer.observe(this.canvas, { ...TREE, attributeFilter: ['id', 'hidden', 'slot'] });
    let last: unknown;
    this.timer = setInterval(() => {
      if (last === (last = this.changedAt())) this.widen();
    }, CALM_MILLISECONDS);
  }

  /** For a canvas with an element that hears of its attributes in no other way. */
  keepWide(): void {
    this.mayNarrow = false;
    if (this.timer) this.widen();
  }

  private widen(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.streak = 0;
    this.observer.observe(this.canvas, { ...TREE, attributes: true });
    this.rescan();
  }
}
