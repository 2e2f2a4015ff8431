import type { TextureStore } from '../../../src/resources/texture-store.js';
import type { Derived } from '../../../src/scene/derived.js';

/** Calls back once, when a video has another frame to show. */
function onNextFrame(video: HTMLVideoElement, callback: () => void): void {
  if (typeof video.requestVideoFrameCallback === 'function')
    // eslint-disable-next-line local/browser-support -- the line above looks
    video.requestVideoFrameCallback(callback);
  else if (!video.paused) requestAnimationFrame(callback);
  else video.addEventListener('timeupdate', callback, { once: true });
}

const awaitedBy = new WeakMap<TextureStore, WeakSet<HTMLVideoElement>>();

/** Has the contents read again at the next frame. Only uploads ask, so an unseen video costs nothing. */
export function awaitFrame(video: HTMLVideoElement, store: TextureStore, files: Derived): void {
  const awaited = awaitedBy.get(store) ?? new WeakSet();
  if (awaited.has(video)) return;
  awaitedBy.set(store, awaited.add(video));
  onNextFrame(video, () => {
    awaited.delete(video);
    if (store.uploaded?.videos?.includes(video)) files.invalidate();
  });
}

/**
 * Whether the present frame is known to be stored at the size that the video reports. Chromium uploads
 * the stored one, which is larger for a camera that was asked for a small picture.
 */
export function isStoredAsShown(video: HTMLVideoElement): boolean {
  try {
    /* eslint-disable local/browser-support -- without VideoFrame, it is not known */
    const frame = new VideoFrame(video);
    const { width, height } = frame.visibleRect!;
    frame.close();
    /* eslint-enable local/browser-support */
    return width === video.videoWidth && height === video.videoHeight;
  } catch {
    return false;
  }
}
