import { frameScript, type Problem, type Report } from './frame-script.js';
import { pageText, scriptTag } from './page-text.js';

const PATIENCE = 60_000;
const MOST_PROBLEMS = 50;
const TALLEST = 4000;
/** The frame's script removes this, so it shows only if that cannot run. */
const BLOCKED = `<p>This example cannot run, because the page's content policy forbids inline scripts.</p>`;

/** The reader's own scripts share the frame, so nothing from it is taken on trust. */
const checked = (problems: unknown): Problem[] =>
  (Array.isArray(problems) ? problems : []).slice(0, MOST_PROBLEMS).map((each) => ({
    severity: each?.severity === 'warning' ? 'warning' : 'error',
    message: String(each?.message),
    tag: String(each?.tag),
    nth: Number(each?.nth),
  }));

/** A frame with an origin of its own, which shows the markup that it is sent. */
export class Sandbox {
  readonly frame = document.createElement('iframe');
  isOpen = true;
  /** Hears of the problems that come and go between edits. */
  onProblems?: (problems: Problem[]) => void;
  readonly #port: MessagePort;
  readonly #waiting = new Map<number, (report: Report) => void>();
  #lastId = 0;

  constructor(
    title: string,
    readonly library: string[],
    holder: HTMLElement,
  ) {
    const { frame } = this;
    const { port1, port2 } = new MessageChannel();
    const body = BLOCKED + scriptTag(`(${frameScript})()`);
    this.#port = port1;
    frame.title = title;
    frame.sandbox.add('allow-scripts');
    frame.srcdoc = pageText(title, library, body, getComputedStyle(holder).colorScheme);
    frame.addEventListener('load', () => frame.contentWindow?.postMessage(null, '*', [port2]), {
      once: true,
    });
    port1.onmessage = ({ data }: MessageEvent<Report>) => {
      if (data.height) holder.style.height = `${Math.min(data.height, TALLEST)}px`;
      if (data.id) this.#waiting.get(data.id)?.(data);
      else if (data.problems) this.onProblems?.(checked(data.problems));
    };
    holder.append(frame);
  }

  #ask(markup?: string): Promise<Report> {
    const id = ++this.#lastId;
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        const message = 'The example gave no answer in a minute. Look for a loop that never ends.';
        resolve({ problems: [{ severity: 'error', message }] });
        this.close();
      }, PATIENCE);
      this.#waiting.set(id, (report) => {
        clearTimeout(timer);
        this.#waiting.delete(id);
        resolve(report);
      });
      this.#port.postMessage({ id, markup });
    });
  }

  /** Resolves once the markup has drawn. */
  async show(markup: string): Promise<Problem[]> {
    return checked((await this.#ask(markup)).problems);
  }

  /** The picture of the first canvas. */
  async still(): Promise<ImageData | undefined> {
    const { still } = await this.#ask();
    return still instanceof ImageData ? still : undefined;
  }

  close(): void {
    this.isOpen = false;
    this.frame.remove();
    this.#port.close();
    for (const answer of this.#waiting.values()) answer({});
  }
}
