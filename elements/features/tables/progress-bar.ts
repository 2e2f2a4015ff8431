import { css, type Scene, setStyles } from '../../../src/index.js';
import type { Download } from '../../core/data-files/index.js';

const STYLES = css`
  .progress {
    position: absolute;
    inset: auto 10% 12px;
    display: flex;
    gap: 8px;
    align-items: center;
    padding: 4px 10px;
    border-radius: 6px;
    background: #111c;
    color: #fff;
    font: 12px system-ui;
  }
  .progress > * {
    flex: 1;
    min-width: 0;
  }
`;

/** Loads that end sooner show nothing, so that a quick page does not flicker. */
const REFRESH_MILLISECONDS = 200;

const watched = new WeakMap<Scene, { downloads: Set<Download>; refresh(): void }>();

/** Shows one bar on a canvas for as long as any of its files is on its way. */
export function showProgress(scene: Scene, download: Download): void {
  if (!watched.has(scene)) watched.set(scene, watch(scene));
  const { downloads, refresh } = watched.get(scene)!;
  downloads.add(download);
  const onEnd = () => [...downloads].every(({ isDone }) => isDone) && refresh();
  download.arrival.then(onEnd, onEnd);
}

function watch(scene: Scene) {
  const downloads = new Set<Download>();
  const label = document.createElement('label');
  const bar = document.createElement('progress');
  const timer = setInterval(refresh, REFRESH_MILLISECONDS);
  label.className = label.part.value = 'progress';

  function refresh(): void {
    const wanted = [...downloads].filter(({ readers }) =>
      [...readers.values()].some((node) => node.scene === scene),
    );
    if (wanted.every(({ isDone }) => isDone)) {
      clearInterval(timer);
      if (watched.get(scene)?.refresh === refresh) watched.delete(scene);
      return label.remove();
    }
    const sum = (key: 'loaded' | 'total') => wanted.reduce((bytes, each) => bytes + each[key], 0);
    if (wanted.every(({ total }) => total)) bar.value = sum('loaded') / sum('total');
    else bar.removeAttribute('value');
    label.replaceChildren(`Loading data: ${(sum('loaded') / 1e6).toFixed(1)} MB`, bar);
    const root = scene.root.element.shadowRoot;
    if (!root || label.parentNode) return;
    setStyles(root, 'progress', STYLES);
    root.append(label);
  }
  return { downloads, refresh };
}
