import { css } from '@lit/reactive-element';

export const playButtonStyles = css`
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

/** For those who ask for reduced motion: a scene starts paused, and this lets them play it. */
export class PlayButton {
  private readonly button = Object.assign(document.createElement('button'), {
    className: 'play',
    part: 'play',
    textContent: 'Play',
  });

  static ifWanted(setPaused: (paused: boolean) => void): PlayButton | undefined {
    return matchMedia('(prefers-reduced-motion: reduce)').matches
      ? new PlayButton(setPaused)
      : undefined;
  }

  private constructor(setPaused: (paused: boolean) => void) {
    const { button } = this;
    let paused = true;
    setPaused(paused);
    button.addEventListener('click', () => {
      setPaused((paused = !paused));
      button.textContent = paused ? 'Play' : 'Pause';
    });
    // The press is not for the scene, or for its camera.
    button.addEventListener('pointerdown', (event) => event.stopPropagation());
  }

  get isShown(): boolean {
    return !!this.button.parentNode;
  }

  /** Shows it in `root`, or without one removes it. */
  show(root?: ParentNode): void {
    if (!root) this.button.remove();
    else if (!this.isShown) root.append(this.button);
  }
}
