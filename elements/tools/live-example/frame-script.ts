/** A diagnostic as it crosses out of the frame. Its element is the `nth` with that `tag` in the markup. */
export interface Problem {
  severity: 'error' | 'warning';
  message: string;
  tag?: string;
  nth?: number;
}

export interface LocatedProblem {
  severity: Problem['severity'];
  message: string;
  /** In the editor, from 1. */
  line: number;
}

export type Request = { id: number; markup?: string };
export type Report = { id?: number; height?: number; problems?: Problem[]; still?: ImageData };

/** Runs inside the sandboxed frame. It travels as text, so it may use nothing from outside itself. */
export function frameScript(): void {
  const places = new WeakMap<Node, { tag: string; nth: number }>();
  const canvases = () => [...document.querySelectorAll('shader-canvas')];
  const height = () => document.documentElement.offsetHeight;
  let thrown: Problem[] = [];
  let port: MessagePort | undefined;
  let isChanging = false;

  function notePlaces(root: ParentNode, counts = new Map<string, number>()): void {
    for (const element of root.querySelectorAll('*')) {
      const nth = counts.get(element.localName) ?? 0;
      counts.set(element.localName, nth + 1);
      places.set(element, { tag: element.localName, nth });
      if (element instanceof HTMLTemplateElement) notePlaces(element.content, counts);
    }
  }

  function patchAttributes(live: Element, wanted: Element): void {
    for (const name of live.getAttributeNames())
      if (!wanted.hasAttribute(name)) live.removeAttribute(name);
    // Half-typed names parse, but `setAttribute` would refuse them.
    for (const attribute of wanted.attributes)
      if (live.getAttribute(attribute.name) !== attribute.value)
        live.setAttributeNode(attribute.cloneNode() as Attr);
  }

  /** Edits in place, so that the clock, the controls and unchanged programs carry on. */
  function patch(live: Node, wanted: Node): void {
    const [olds, news] = [[...live.childNodes], [...wanted.childNodes]];
    news.forEach((next, index) => {
      const old = olds[index];
      if (!old) live.appendChild(next);
      else if (old.nodeName !== next.nodeName) old.replaceWith(next);
      else if (old instanceof Element && next instanceof Element) {
        places.set(old, places.get(next)!);
        // A control that has been used no longer follows its attributes.
        if (old.matches('template, input, select, textarea')) {
          if (old.outerHTML !== next.outerHTML) old.replaceWith(next);
        } else {
          patchAttributes(old, next);
          patch(old, next);
        }
      } else if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
    });
    for (const old of olds.slice(news.length)) old.remove();
  }

  const problems = (): Problem[] => [
    ...thrown,
    ...canvases()
      .flatMap((canvas) => canvas.diagnostics)
      .map(({ severity, message, element }) => ({ severity, message, ...places.get(element) })),
  ];

  const drawn = () => Promise.all(canvases().map((canvas) => canvas.updateComplete));

  async function show(markup: string): Promise<Report> {
    const range = document.createRange();
    range.selectNodeContents(document.body);
    // Unlike `innerHTML`, this lets the markup's scripts run.
    const wanted = range.createContextualFragment(markup);
    if (!wanted.querySelector('shader-canvas, circle-evolution, script:not([type=glsl])')) {
      const message = 'There is no <shader-canvas>. Is a tag or a quote before it still open?';
      return { problems: [{ severity: 'error', message }] };
    }
    isChanging = true;
    thrown = [];
    notePlaces(wanted);
    patch(document.body, wanted);
    await drawn();
    isChanging = false;
    return { problems: problems(), height: height() };
  }

  /** Controls and scripts make and mend mistakes too, long after an edit. */
  async function reportAgain(): Promise<void> {
    if (isChanging) return;
    await drawn();
    if (!isChanging) port?.postMessage({ problems: problems() });
  }

  function noteError(event: Event): void {
    const isThrown = event instanceof ErrorEvent;
    if (!isThrown && !(event.target instanceof HTMLScriptElement)) return;
    const script = (isThrown ? document.currentScript : event.target) as HTMLScriptElement | null;
    const text = isThrown && script?.text.split('\n')[event.lineno - 1]?.trim();
    const message = isThrown
      ? event.message + (text ? `\n  ${event.lineno} | ${text}` : '')
      : `${script!.getAttribute('src')} did not load. A sandboxed frame cannot read local files.`;
    if (thrown.some((each) => each.message === message)) return;
    thrown.push({ severity: 'error', message, ...(script && places.get(script)) });
    void reportAgain();
  }

  document.body.replaceChildren();
  addEventListener('error', noteError, true);
  addEventListener('diagnostic', reportAgain);
  addEventListener('change', reportAgain);
  addEventListener('message', ({ source, ports }) => {
    if (source !== parent || port) return;
    const own = (port = ports[0]);
    own.onmessage = async ({ data: { id, markup } }: MessageEvent<Request>) => {
      const report =
        markup === undefined ? { still: await canvases()[0]?.toImageData() } : await show(markup);
      own.postMessage({ id, ...report });
    };
    new ResizeObserver(() => own.postMessage({ height: height() })).observe(document.body);
  });
}
