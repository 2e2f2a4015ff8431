import { admit, contextsFor, leave, type Tenant } from './context-budget.js';
import type { Problem } from './frame-script.js';
import { libraryFor } from './page-text.js';
import { Sandbox } from './sandbox.js';

const RUNS_SCRIPT = /<script(?![^>]*\stype=["']?(?!module|text\/javascript)\w)/i;

const hasErrors = (problems: Problem[]) => problems.some(({ severity }) => severity === 'error');

export interface Outcome {
  markup: string;
  problems: Problem[];
  /** The picture is of earlier markup, because this has errors. */
  isBehind: boolean;
}

interface Host {
  readonly label: string;
  readonly library?: string;
}

/** The picture of an example: a frame while there is room for one, and otherwise a still. */
export class Preview implements Tenant {
  readonly element = Object.assign(document.createElement('div'), { className: 'stage' });
  contexts = 1;
  isInView = false;
  #sandbox?: Sandbox;
  #shown = '';
  #lastGood?: string;
  #work: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly host: Host,
    private readonly report: (outcome: Outcome) => void,
  ) {}

  get isLive(): boolean {
    return Boolean(this.#sandbox?.isOpen);
  }

  /** Shows the markup, unless it has errors and earlier markup had none. */
  async show(markup: string): Promise<void> {
    this.contexts = contextsFor(markup);
    await admit(this);
    await (this.#work = this.#work.then(() =>
      this.#attempt(markup).catch(({ message }: Error) =>
        this.report({ markup, problems: [{ severity: 'error', message }], isBehind: false }),
      ),
    ));
  }

  async #attempt(markup: string): Promise<void> {
    const problems = await this.#load(markup);
    if (!this.element.isConnected) return;
    if (!hasErrors(problems)) this.#lastGood = markup;
    const fallback = this.#lastGood ?? markup;
    const isBehind = fallback !== markup;
    if (isBehind) await this.#load(fallback);
    else if (this.#sandbox)
      this.#sandbox.onProblems = (problems) => this.report({ markup, problems, isBehind });
    this.report({ markup, problems, isBehind });
  }

  async #load(markup: string): Promise<Problem[]> {
    const library = await libraryFor(markup, this.host.library);
    if (!this.element.isConnected) return [];
    let sandbox = this.#sandbox;
    // Only a new page undoes what a script has done.
    const hasScripts = RUNS_SCRIPT.test(markup) || RUNS_SCRIPT.test(this.#shown);
    if (!sandbox?.isOpen || hasScripts || sandbox.library.length < library.length) {
      sandbox?.close();
      sandbox = this.#sandbox = new Sandbox(`${this.host.label}: result`, library, this.element);
    }
    sandbox.onProblems = undefined;
    this.#shown = markup;
    const problems = await sandbox.show(markup);
    this.element.querySelector('canvas')?.remove();
    return problems;
  }

  async rest(): Promise<void> {
    await (this.#work = this.#work.then(async () => {
      const still = this.isInView && this.isLive && (await this.#sandbox!.still());
      this.#sandbox?.close();
      if (!still) return;
      const { width, height } = still;
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      canvas.setAttribute('role', 'img');
      canvas.setAttribute('aria-label', `${this.host.label}: result`);
      canvas.getContext('2d')!.putImageData(still, 0, 0);
      this.element.replaceChildren(canvas);
    }));
  }

  /** The next markup gets a new page. */
  close(): void {
    this.#sandbox?.close();
    leave(this);
  }
}
