import { ownVideos } from '../../../src/loaders/pictures/own-videos.js';
import type { PlayControl } from '../../../src/page/reduced-motion.js';
import { css, setStyles } from '../../../src/page/shadow-styles.js';
import type { Texture } from '../../../src/resources/texture.js';
import type { Scene } from '../../../src/scene/scene.js';

const STYLES = css`
  .play {
    position: absolute;
    inset: 8px 8px auto auto;
    padding: 6px 12px;
    border: 1px solid #fff;
    border-radius: 6px;
    background: #000;
    color: #fff;
    font:
      14px system-ui,
      sans-serif;
    cursor: pointer;
  }
`;

/** The page's own video elements are for the page to start and stop. */
function ownVideosIn({ renderer }: Scene): HTMLVideoElement[] {
  return (renderer?.list.dependencies.withNested() ?? [])
    .flatMap(({ inputs }) => [...inputs])
    .flatMap((store) => (store as Texture).videos ?? [])
    .filter((video) => ownVideos.has(video));
}

/** For those who ask for reduced motion: a scene starts paused, and this lets them play it. */
export class PlayButton implements PlayControl {
  private readonly button = Object.assign(document.createElement('button'), {
    className: 'play',
    part: 'play',
    textContent: 'Play',
  });

  private paused = true;
  /** The videos that were playing until this paused them. */
  private readonly held = new Set<HTMLVideoElement>();

  constructor(setPaused: (paused: boolean) => void) {
    const { button } = this;
    button.addEventListener('click', () => {
      setPaused((this.paused = !this.paused));
      button.textContent = this.paused ? 'Play' : 'Pause';
      if (!this.paused) this.playVideos();
    });
    // The press is not for the scene, or for its camera.
    button.addEventListener('pointerdown', (event) => event.stopPropagation());
  }

  get isShown(): boolean {
    return !!this.button.parentNode;
  }

  follow(scene: Scene, loops: boolean, root: ShadowRoot): boolean {
    const { held, isShown } = this;
    const videos = ownVideosIn(scene);
    for (const video of held) if (!ownVideos.has(video)) held.delete(video);
    for (const video of this.paused ? videos : []) {
      if (!video.paused) held.add(video);
      video.pause();
    }
    const moves =
      loops ||
      scene.isAnimating ||
      !!scene.renderer?.usesClock ||
      videos.some((video) => held.has(video) || !video.paused);
    if (!moves) this.button.remove();
    else if (!isShown) {
      setStyles(root, 'play', STYLES);
      root.append(this.button);
    }
    return moves !== isShown;
  }

  private playVideos(): void {
    // A browser that refuses to play still shows the present frame.
    for (const video of this.held) if (ownVideos.has(video)) video.play().catch(() => {});
    this.held.clear();
  }

  remove(): void {
    this.button.remove();
    this.playVideos();
  }
}
