import { Mistake } from '../../../src/diagnostics/mistake.js';
import { requestPart } from '../../../src/extensions/parts.js';
import { registry, Service } from '../../../src/extensions/registry.js';
import { fetchBytes } from '../../../src/loaders/fetch.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';
import type { Scene } from '../../../src/scene/scene.js';
import { LIMITS } from '../../../src/values/limits.js';
import { DataFile } from './data-file.js';

/** Shows on a canvas how far a download has come. Files are read as well without it. */
export const PROGRESS_BAR = new Service<(scene: Scene, download: Download) => void>(
  'progress-bar',
  'a progress bar needs',
);

/** Only a download that takes this long is worth fetching the bar for. */
const SLOW_MILLISECONDS = 1000;

/** A download is held by its readers alone, so it goes when the last of them does. */
const downloads = new Map<string, WeakRef<Download>>();
const forgotten = new FinalizationRegistry<string>(
  (url) => downloads.get(url)?.deref() ?? downloads.delete(url),
);

function checkSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes)
    throw new Mistake('limit', `a data file may take ${LIMITS.fileBytes} bytes. Split it.`);
}

/** One fetch for all the buffers in the page that name a URL. */
export class Download {
  loaded = 0;
  /** 0 while unknown. */
  total = 0;
  isDone = false;
  file!: DataFile;
  readonly readers = new Map<AbortSignal, SceneNode>();
  private readonly controller = new AbortController();
  readonly arrival: Promise<this>;

  /** `signal` says that the node wants the file no longer. */
  static join(url: string, node: SceneNode, signal: AbortSignal): Promise<Download> {
    let download = downloads.get(url)?.deref();
    const isInUse = [...(download?.readers.values() ?? [])].some(({ scene }) => scene);
    if (!download || !isInUse || (download.isDone && !download.file)) {
      downloads.set(url, new WeakRef((download = new Download(url))));
      forgotten.register(download, url);
    }
    return download.add(node, signal);
  }

  private constructor(url: string) {
    // Servers call whatever they do not know an octet stream, so a name says more than they do.
    const hint = /^data:([^;,]*)/.exec(url)?.[1] ?? url.split(/[?#]/)[0];
    this.arrival = fetchBytes(url, this.controller.signal, (response) => this.read(response))
      .then((bytes) => Object.assign(this, { file: new DataFile(bytes, hint) }))
      .finally(() => {
        this.isDone = true;
        // It stops a download that was refused for its size.
        this.controller.abort();
      });
  }

  private add(node: SceneNode, signal: AbortSignal): Promise<this> {
    const { readers } = this;
    if (this.isDone) for (const [key, { scene }] of readers) if (!scene) readers.delete(key);
    readers.set(signal, node);
    signal.addEventListener('abort', () => {
      readers.delete(signal);
      if (!readers.size) this.controller.abort();
    });
    if (!this.isDone) void this.showProgress(node);
    return this.arrival;
  }

  private async showProgress(node: SceneNode): Promise<void> {
    if (!PROGRESS_BAR.present) {
      await new Promise((resolve) => setTimeout(resolve, SLOW_MILLISECONDS));
      if (!this.isDone) await requestPart(registry.services.keyOf(PROGRESS_BAR.name));
    }
    if (!this.isDone && node.scene) PROGRESS_BAR.present?.(node.scene, this);
  }

  private async read({ body, headers }: Response): Promise<ArrayBuffer> {
    // The length of a compressed response is not that of what arrives.
    if (!headers.has('content-encoding')) this.total = Number(headers.get('content-length'));
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    const reader = body?.getReader();
    for (;;) {
      checkSize(Math.max(this.loaded, this.total));
      const { value } = (await reader?.read()) ?? {};
      if (!value) break;
      chunks.push(value);
      this.loaded += value.length;
      if (this.loaded > this.total) this.total = 0;
      if (this.loaded !== this.total) this.announce();
    }
    this.total = this.loaded;
    this.announce();
    return new Blob(chunks).arrayBuffer();
  }

  private announce(): void {
    const { loaded, total } = this;
    const init = { loaded, total, lengthComputable: total > 0, bubbles: true, composed: true };
    for (const { element } of this.readers.values())
      element.dispatchEvent(new ProgressEvent('progress', init));
  }
}
