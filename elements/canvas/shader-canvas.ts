import { Mistake } from '../../src/diagnostics/mistake.js';
import { extensionListeners } from '../../src/extensions/changes.js';
import type { CanvasController } from '../../src/extensions/controller.js';
import { blobOf } from '../../src/loaders/blob-of.js';
import { documentParsed } from '../../src/page/document-parsed.js';
import { DRIVER, HOST, markupAttributes, NODE } from '../../src/page/element-nodes.js';
import { PLAY_BUTTON, type PlayControl } from '../../src/page/reduced-motion.js';
import { styledRoot } from '../../src/page/shadow-styles.js';
import type { NodeOf, PropertiesOf } from '../../src/scene/define-tag.js';
import { SceneNode } from '../../src/scene/scene-node.js';
import type { Attribute } from '../../src/scene/tag.js';
import { Driver, type Stats } from '../../src/scheduler/driver.js';
import { unwatch, watch } from '../../src/scheduler/visibility.js';
import { describe } from './accessibility.js';
import { boxStyles, CanvasBox } from './canvas-box.js';
import { canvasTag, CONTEXT_ATTRIBUTES, ON_EDIT } from './canvas-tag.js';
import { Controllers } from './controllers.js';
import { type Diagnostic, DiagnosticsChannel } from './diagnostics-channel.js';
import { overlayStyles, showErrors } from './overlay.js';
import { PageLinks } from './page-links.js';
import { adoptEarlyProperties, isSuperseded } from './scene-element.js';
import { TreeMirror } from './tree-mirror.js';

export interface TraceEntry {
  /** The WebGL2 method. */
  name: string;
  args: unknown[];
  result: unknown;
  element: Element;
}

const STYLES = boxStyles + overlayStyles;

/** The module must also load where there is no DOM, as on a server. */
const BaseElement = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

/** `<shader-canvas>`: joins the page to a driver. Its children are read, and never shown. */
export class ShaderCanvas extends BaseElement {
  static observedAttributes = [...markupAttributes(canvasTag).keys()];

  readonly [NODE]: NodeOf<typeof canvasTag>;
  readonly [DRIVER]: Driver;
  readonly [HOST]: Controllers;
  readonly #controllerList: CanvasController[] = [];
  readonly #links = new PageLinks(this, this.#controllerList);
  readonly #mirror = new TreeMirror(this, this.#controllerList, () => this[DRIVER].wake());
  readonly #channel: DiagnosticsChannel;
  readonly #internals = this.attachInternals();
  readonly #canvasBox = new CanvasBox();
  /** Made when it is first connected or measured. */
  #root?: ShadowRoot;
  /** The reader asks for reduced motion, and the page has no controls of its own. */
  #wantsPlayButton = matchMedia('(prefers-reduced-motion: reduce)').matches;
  #playButton?: PlayControl;
  /** Connected, to a document whose window is still open. */
  #isInPage = false;
  #releaseTimer?: ReturnType<typeof setTimeout>;

  constructor() {
    super();
    const node = (this[NODE] = new SceneNode(canvasTag, this));
    const { values } = node;
    this.#channel = new DiagnosticsChannel(node);
    const driver = (this[DRIVER] = new Driver(node, this.#links, {
      get paused() {
        return values.paused;
      },
      get loops() {
        return values.loop;
      },
      contextAttributes: () => {
        const { antialias, alpha, depth, stencil, powerPreference } = values;
        return { antialias, alpha, depth, stencil, powerPreference };
      },
      readDocument: () => this.#readDocument(),
      measure: () => this.#measure(),
      show: (picture) => this.#canvasBox.show(picture),
      beforeFrame: () => {
        const { time, delta } = driver.scene.clock;
        this.dispatchEvent(new CustomEvent('frame', { detail: { time, delta } }));
      },
      afterFrame: () => {
        if (this.#playButton?.follow(driver.scene, values.loop, this.#root!)) this.#showState();
      },
      report: (mistakes) => {
        const fresh = this.#channel.update(mistakes);
        if (!fresh) return;
        this.#showState();
        this.#channel.announce(fresh);
      },
    }));
    this[HOST] = new Controllers(this, driver, this.#mirror, this.#controllerList, () =>
      this.#showState(),
    );
    if (this.#wantsPlayButton) node.assign({ paused: true });
    adoptEarlyProperties(this);
    node.applyEdits();
    this.#applySize();
  }

  static {
    for (const attribute of canvasTag.attributes) {
      Object.defineProperty(this.prototype, attribute.key, {
        configurable: true,
        get(this: ShaderCanvas) {
          return attribute.key === 'time'
            ? this[DRIVER].scene.clock.time
            : this[NODE].get(attribute);
        },
        set(this: ShaderCanvas, value: unknown) {
          this.#set(attribute, value);
        },
      });
    }
  }

  /** Applied at once, since the layout must follow even while the canvas is out of sight. */
  #set(attribute: Attribute, value: unknown): void {
    this[NODE].set(attribute, value);
    this[NODE].applyEdits();
    if (attribute.key === 'paused' && this.#wantsPlayButton) {
      // The page has controls of its own.
      this.#wantsPlayButton = false;
      this.#playButton?.remove();
      this[NODE].setMistake('play');
      this.#playButton = undefined;
      this.#showState();
    }
    // The clock moves on, so the same time again is still a change.
    if (attribute.key === 'time') this[ON_EDIT]('time');
  }

  attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    if (!isSuperseded(this, name)) this.#set(markupAttributes(canvasTag).get(name)!, value);
  }

  [ON_EDIT](key: string): void {
    const driver = this[DRIVER];
    if (key === 'time') driver.scene.clock.set(this[NODE].values.time);
    else if (key === 'speed') driver.scene.clock.speed = this[NODE].values.speed;
    else if (key === 'width' || key === 'height') this.#applySize();
    else if ((key === 'pixelRatio' || key === 'followScale') && driver.scene.view.changedAt)
      this.#measure();
    else if (key === 'errors') this.#showState();
    else if (key in CONTEXT_ATTRIBUTES) driver.release();
    driver.wake();
  }

  #applySize(): void {
    const { width, height } = this[NODE].values;
    this.#canvasBox.setSize(width, height);
    // While it is not laid out, the new attributes are all there is to go by.
    this[DRIVER].scene.view.cssWidth = this[DRIVER].scene.view.cssHeight = 0;
  }

  #measure(): void {
    if (!this.#root) this.#attachRoot();
    const controllers = this.#controllerList;
    for (let i = 0; i < controllers.length; i++) controllers[i].beforeMeasure?.();
    const node = this[NODE];
    node.setMistake('size', this.#canvasBox.measure(this[DRIVER].scene.view, node.values));
  }

  #readDocument(): void {
    const { fallbackText } = this.#mirror;
    this[HOST].update();
    this.#mirror.sync();
    this.#links.sync();
    if (this.#wantsPlayButton && !this.#playButton) this.#makePlayButton();
    if (fallbackText !== this.#mirror.fallbackText) this.#showState();
    if (!this[DRIVER].scene.view.cssWidth) this.#measure();
  }

  #makePlayButton(): void {
    const node = this[NODE];
    try {
      this.#playButton = PLAY_BUTTON.need(node)((paused) => node.assign({ paused }));
      node.setMistake('play');
    } catch (thrown) {
      if (thrown instanceof Mistake) node.setMistake('play', thrown);
    }
  }

  #attachRoot(): void {
    this.#root = this.#canvasBox.attach(styledRoot(this, STYLES));
    this.#showState();
  }

  /** Style sheets and contexts belong to one document. */
  adoptedCallback(): void {
    if (this.#root) this.#attachRoot();
    this[DRIVER].release();
  }

  /** Brings the overlay, and what assistive technology is told, up to date. */
  #showState(): void {
    if (!this.#root) return;
    const errors =
      this[NODE].values.errors === 'quiet'
        ? []
        : this.diagnostics.filter(({ severity }) => severity === 'error');
    showErrors(this.#root, errors);
    // What is inside an image is hidden from assistive technology, and controls must not be.
    const role = this.#root.querySelector('button,[tabindex]') ? 'group' : 'img';
    describe(this.#internals, this.#canvasBox.box, role, this.#mirror.fallbackText);
  }

  connectedCallback(): void {
    if (!this.#root) this.#attachRoot();
    this.#isInPage = !!this.ownerDocument.defaultView;
    if (this.#isInPage) clearTimeout(this.#releaseTimer);
    if (this.#isInPage) extensionListeners.add(this.#onExtension);
    this[DRIVER].scene.retrySoon();
    this[HOST].setConnected(true);
    void documentParsed().then(() => {
      if (!this.isConnected) return;
      const driver = this[DRIVER];
      this.#links.watch();
      const onResize = (devicePixels?: ResizeObserverSize) => {
        this.#canvasBox.readScale(devicePixels);
        this.#measure();
        if (driver.scene.needsDraw) driver.wake();
      };
      watch(this, {
        onResize,
        onVisibility: (visible) => {
          if (visible) onResize();
          this.#setVisible(visible);
        },
        onPrint: () => driver.draw(),
        onClose: () => this.#leavePage(),
      });
    });
  }

  disconnectedCallback(): void {
    this.#leavePage();
  }

  #setVisible(isVisible: boolean): void {
    this.#links.isVisible = isVisible;
    this[HOST].setVisible(isVisible);
    this[DRIVER].setVisible(isVisible);
  }

  readonly #onExtension = (): void => {
    this[HOST].update();
    this[DRIVER].wake();
  };

  #leavePage(): void {
    extensionListeners.delete(this.#onExtension);
    this[HOST].setConnected(false);
    unwatch(this);
    this.#links.unwatch();
    this.#setVisible(false);
    this.#isInPage = false;
    this.#releaseSoon();
  }

  /** Not at once, so that a move to another place in the page costs nothing. */
  #releaseSoon(): void {
    if (this.#isInPage) return;
    clearTimeout(this.#releaseTimer);
    this.#releaseTimer = setTimeout(() => this[DRIVER].release());
  }

  async #settle(isWanted: () => boolean): Promise<void> {
    await documentParsed();
    this.#canvasBox.readScale();
    await this[DRIVER].settle(isWanted);
  }

  /** Resolves when loads, compiles and the frame for the present markup are done, errors or not. */
  get updateComplete(): Promise<boolean> {
    return this.#settle(() => this.isConnected).then(() => true);
  }

  /** The present errors, then the warnings. */
  get diagnostics(): readonly Diagnostic[] {
    return this.#channel.list;
  }

  /** Counts for the last frame. */
  get stats(): Stats {
    return { ...this[DRIVER].stats };
  }

  /** Applies pending edits and draws now, even if nothing changed. It does not move the clock. */
  draw(): void {
    this[DRIVER].draw();
    this.#releaseSoon();
  }

  /** Moves the clock 1/60 s times `speed`, runs each `loop` once, and draws. */
  step(): void {
    this[DRIVER].step();
    this.#releaseSoon();
  }

  /** Starts the clock and all history again. */
  reset(): void {
    this[DRIVER].reset();
  }

  /**
   * Draws as `draw()` does, and returns the GL calls of that frame. With `cold`, nothing is taken as
   * set or drawn already, so the list shows all that the picture needs.
   */
  trace({ cold = false } = {}): TraceEntry[] {
    const calls = this[DRIVER].trace(cold);
    this.#releaseSoon();
    return calls.map(({ cause, ...call }) => ({
      ...call,
      element: (cause as SceneNode | undefined)?.element ?? this,
    }));
  }

  /** The picture at the size of the drawing buffer: top row first, straight alpha. */
  async toImageData(): Promise<ImageData> {
    await this.#settle(() => true);
    const image = this[DRIVER].snapshot();
    this.#releaseSoon();
    return image;
  }

  /** The picture as a file, by default a PNG. */
  async toBlob(type?: string, quality?: number): Promise<Blob> {
    return blobOf(await this.toImageData(), type, quality);
  }
}

export type ShaderCanvasElement = ShaderCanvas &
  ShaderCanvasMembers &
  PropertiesOf<Omit<typeof canvasTag.defaults, 'time'> & { pickable?: boolean }> & { time: number };
