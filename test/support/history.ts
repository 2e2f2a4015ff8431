/**
 * Judges from the markup alone, by the manual's rules, whether a random scene may hold history and so
 * be exempt from "the page is the state". Asking the engine would let a wrong answer excuse itself.
 */

/** The tags that put a resource in scope, by the name that the random shaders read it under. */
type Scope = Record<string, Element>;

interface Block {
  reads: Set<Element>;
  writes: Set<Element>;
}

/** A property may have replaced the attribute. */
const valueOf = (element: Element, key: string): string => element[key] ?? '';

export function mayHoldHistory(canvas: Element): boolean {
  const all = [...canvas.querySelectorAll('*')];
  // Which of several tags has a contested id does not matter to an upper bound.
  const named = (id: string) => (id ? all.filter((element) => element.id === id) : []);

  /** A tag, and all that its `use` leads to. */
  function resourcesOf(...tags: Element[]): Set<Element> {
    const found = new Set(tags);
    for (const tag of found) for (const used of named(valueOf(tag, 'use'))) found.add(used);
    return found;
  }

  const blocks: Block[] = [];

  function visit(element: Element, scope: Scope, around: Block[], replays: Element[]): void {
    const name = element.localName;
    const written = {
      'render-targets': () => [...element.querySelectorAll('color-target')],
      'transform-feedback': () => [...element.querySelectorAll('feedback-buffer')],
      'copy-buffer': () => named(valueOf(element, 'to')),
    }[name]?.();
    if (written) {
      blocks.push({ reads: new Set(), writes: resourcesOf(...written) });
      around = [...around, blocks.at(-1)!];
    }

    const inner = { ...scope };
    const walk = (parent: Element): void => {
      for (const child of parent.children) {
        if (child.matches('div')) walk(child);
        else if (child.matches('vertex-buffer, texture-2d')) {
          // A setting that may be off, or that takes its name from elsewhere, hides nothing for sure.
          const isSure = child.matches('[name]:not([hidden], [if], [off], div *)') && !child['off'];
          const key = isSure ? valueOf(child, 'name') : all.indexOf(child);
          inner[`${child.localName} ${key}`] = child;
        } else visit(child, inner, around, replays);
      }
    };
    walk(element);
    if (name === 'draw-group')
      for (const used of named(valueOf(element, 'use')))
        if (!replays.includes(used)) visit(used, inner, around, [...replays, used]);

    const inScope = (kind: string) => Object.values(inner).filter((tag) => tag.matches(kind));
    const samples = (shaders: Element | null | undefined) =>
      shaders?.textContent!.includes('sampler2D');
    let read: Element[] = [];
    if (name === 'draw-texture') read = named(valueOf(element, 'use'));
    else if (/^(blit-framebuffer|copy-buffer)$/.test(name)) read = named(valueOf(element, 'from'));
    else if (name === 'shader-pass') read = samples(element) ? inScope('texture-2d') : [];
    else if (/^(draw-(arrays|elements)|instanced-draw|point-sprites|x-\w+)$/.test(name)) {
      read = inScope('vertex-buffer');
      if ([...canvas.querySelectorAll('fragment-shader')].some(samples))
        read.push(...inScope('texture-2d'));
    }
    for (const { reads } of around)
      for (const resource of resourcesOf(...read)) reads.add(resource);
  }
  visit(canvas, {}, [], []);

  const feeds = (writer: Block, reader: Block) =>
    [...writer.writes].some((resource) => reader.reads.has(resource));
  return blocks.some((block) => {
    const sources = new Set(blocks.filter((other) => feeds(other, block)));
    for (const source of sources)
      for (const other of blocks) if (feeds(other, source)) sources.add(other);
    // It reads its own result, or a resource that an earlier and a later block both write.
    const writersOf = (resource: Element) => blocks.filter(({ writes }) => writes.has(resource));
    return sources.has(block) || [...block.reads].some((each) => writersOf(each).length > 1);
  });
}
