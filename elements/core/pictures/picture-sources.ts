/** Loads the pictures that a tag names, and follows the elements among them as they change. */
import { factsOf } from '../../../src/loaders/pictures/file-facts.js';
import { colorsOf } from '../../../src/loaders/pictures/inline-svg.js';
import { loadPicture, pictureAtHand } from '../../../src/loaders/pictures/load.js';
import {
  is,
  asPicture,
  isPictureReady,
  type LoadedPicture,
  type Picture,
  PICTURE_EVENTS,
  sizeOfPicture,
} from '../../../src/loaders/pictures/picture.js';
import { type Derived, WAITING } from '../../../src/scene/derived.js';
import { followOtherStyles, stopFollowingStyles } from '../../../src/scene/style-reads.js';

type Changing = HTMLImageElement | HTMLVideoElement | SVGSVGElement;

/** One build's interest in its elements. It ends with the next build, or with the tag. */
interface Interest {
  files?: Derived;
  svgs: SVGSVGElement[];
}

const interests = new WeakMap<Derived, Interest>();

/** Tells those who read an element when it holds something else. It keeps none of them alive. */
class Watch {
  private static readonly all = new WeakMap<Changing, Watch>();
  private readers: WeakRef<Interest>[] = [];
  private state: unknown[] = [];
  private edits = 0;

  static of(element: Changing): Watch {
    if (!this.all.has(element)) this.all.set(element, new Watch(element));
    return this.all.get(element)!;
  }

  private constructor(private readonly element: Changing) {
    if (is(element, 'SVGSVGElement')) {
      const everything = { subtree: true, childList: true, attributes: true, characterData: true };
      new MutationObserver(() => (this.edits++, this.look())).observe(element, everything);
    } else
      for (const type of PICTURE_EVENTS) element.addEventListener(type, () => this.look(), true);
  }

  private look(): void {
    const { element, state } = this;
    const now = is(element, 'SVGSVGElement')
      ? [this.edits, colorsOf(element)]
      : [
          element.src,
          element.currentSrc,
          is(element, 'HTMLImageElement') ? element.complete : element.srcObject,
          isPictureReady(element),
          ...sizeOfPicture(element),
        ];
    if (now.every((value, i) => value === state[i])) return;
    this.state = now;
    for (const reader of this.readers.splice(0)) reader.deref()?.files?.invalidate();
  }

  /** Gives a key that stays the same for as long as the element holds the same thing. */
  follow(interest: Interest): object {
    this.look();
    this.readers = [
      ...this.readers.filter((reader) => reader.deref()?.files),
      new WeakRef(interest),
    ];
    return this.state;
  }
}

const canChange = (source: unknown): source is Changing =>
  is(source, 'HTMLImageElement') || is(source, 'HTMLVideoElement') || is(source, 'SVGSVGElement');

/** Keys for `Derived.load`: an element's state, for each of the two depths. */
const deepKeys = new WeakMap<object, object>();

function loadElement(
  element: Picture | SVGSVGElement,
  wantsDepth: boolean,
  files: Derived,
  interest: Interest,
): LoadedPicture {
  const state = canChange(element) ? Watch.of(element).follow(interest) : element;
  if (is(element, 'SVGSVGElement')) {
    interest.svgs.push(element);
    followOtherStyles(
      files.node,
      element,
      () => colorsOf(element),
      () => files.invalidate(),
    );
  }
  const atHand = pictureAtHand(element, wantsDepth);
  if (atHand) {
    // A loaded image is drawn at once. Should its file prove deeper, a warning follows.
    if (is(element, 'HTMLImageElement') && atHand.isDeep === undefined)
      void factsOf(element).then(({ isDeep }) => isDeep && interest.files?.invalidate());
    return atHand;
  }
  if (!deepKeys.has(state)) deepKeys.set(state, {});
  const key = wantsDepth ? deepKeys.get(state) : state;
  return files.load(key, (signal) => loadPicture(element, signal, wantsDepth));
}

/** URLs, `#id`s and elements, as pictures. All start to load before any is waited for. */
export function loadPictures(
  sources: unknown[],
  wantsDepth: boolean,
  files: Derived,
): LoadedPicture[] {
  const previous = interests.get(files);
  if (previous) previous.files = undefined;
  previous?.svgs.forEach((svg) => stopFollowingStyles(files.node, svg));
  const interest = { files, svgs: [] };
  interests.set(files, interest);

  const load = (source: unknown): LoadedPicture => {
    if (typeof source !== 'string' || source[0] === '#') {
      const element = asPicture(
        typeof source === 'string' ? files.element(source.slice(1)) : source,
      );
      return loadElement(element, wantsDepth, files, interest);
    }
    return files.load(`picture ${wantsDepth} ${source}`, (signal) =>
      loadPicture(source, signal, wantsDepth),
    );
  };
  const pictures = sources.flatMap((source) => {
    try {
      return load(source);
    } catch (thrown) {
      if (thrown !== WAITING) throw thrown;
      return [];
    }
  });
  if (pictures.length < sources.length) throw WAITING;
  return pictures;
}
