/** Random scenes, and random edits to them, for property tests. */
import fc from 'fast-check';
import { ANY, BUILT, MODULES, NAMED, SHAPES, SWITCHES, TAGS, TEMPLATES } from './random-tags.js';
import { glsl } from './scene.js';

/** A list of numbers, each of which settles one choice. */
export const dice = (length: number) =>
  fc.noShrink(fc.noBias(fc.array(fc.nat(9999), { minLength: length, maxLength: length })));

const camelCase = (name: string) => name.replace(/-./g, (part) => part[1].toUpperCase());

/** Builds and edits scenes, and remembers the properties that it has set. */
export class Author {
  private readonly properties = new WeakMap<Element, Map<string, unknown>>();
  /** What was done to each paint surface. */
  private readonly paintings = new WeakMap<Element, [string, number[]?][]>();
  private rolls: number[] = [];
  readonly log: string[] = [];
  private readonly any: string[];

  /** With `built`, it also uses the tags that are built on the core. */
  constructor(private readonly built: boolean) {
    this.any = built ? [...ANY, ...BUILT, ...BUILT] : ANY;
  }

  private heldBy(name: string): string[] {
    const holds = name === 'shader-canvas' ? ANY : TAGS[name].holds;
    return holds === ANY ? this.any : (holds ?? []);
  }

  private pick<T>(options: readonly T[]): T {
    return options[(this.rolls.shift() ?? 0) % options.length];
  }

  private write(element: Element, key: string, value: string) {
    if (key === 'source') element.querySelector(':scope > script')!.textContent = value;
    else if (key === 'template') element.querySelector('template')!.innerHTML = value;
    else if (key === 'text') element.textContent = value;
    else {
      element.setAttribute(key, value);
      this.properties.get(element)?.delete(key);
    }
  }

  private create(name: string, depth: number): Element {
    const element = document.createElement(name);
    const { values, start = [], holds } = TAGS[name];
    if (values.source) element.innerHTML = glsl('');
    if (values.template) element.innerHTML = '<template></template>';
    for (const key of start) this.write(element, key, this.pick(values[key]));
    const extra = this.pick([...Object.keys(values), '', '', '']);
    if (extra) this.write(element, extra, this.pick(values[extra]));
    if (this.built && holds && name !== 'div' && !this.pick([0, 1, 1]))
      element.setAttribute('pickable', '');
    const parts =
      {
        'shader-program': ['vertex-shader', 'fragment-shader'],
        'render-targets': ['color-target', 'depth-target'],
        'transform-feedback': ['feedback-buffer'],
      }[name] ?? [];
    element.append(...parts.map((part) => this.create(part, 0)));
    for (let count = holds && depth ? this.pick([0, 1, 2, 3]) : 0; count--;)
      element.append(this.create(this.pick(this.heldBy(name)), depth - 1));
    if (holds === ANY)
      element.append(this.create(this.pick(['draw-arrays', 'shader-pass', 'instanced-draw']), 0));
    return element;
  }

  /** Fills a canvas with a scene that draws, and then with anything. */
  fill(canvas: Element, rolls: number[]) {
    this.rolls = [...rolls];
    canvas.innerHTML = `<vertex-buffer name="position" id="b1">${SHAPES[0]}</vertex-buffer><vertex-buffer name="offset" id="b2" divisor="1">${SHAPES[2]}</vertex-buffer>
      <vertex-buffer id="b3" vertices="24" size="2"></vertex-buffer>${this.built ? MODULES + NAMED : ''}
      <index-buffer>0 1 2</index-buffer><uniform-value name="tint" value="orange"></uniform-value><texture-2d name="image" use="t1"></texture-2d>
      <render-targets><color-target id="t1"></color-target><clear-buffers color="purple"></clear-buffers></render-targets>`;
    const program = canvas.appendChild(this.create('shader-program', 0));
    program.removeAttribute('use');
    for (let count = 0; count < 5; count++) program.append(this.create(this.pick(this.any), 2));
  }

  edit(canvas: Element, control: HTMLInputElement, toggle: HTMLInputElement, rolls: number[]) {
    this.rolls = [...rolls];
    const elements = [...canvas.querySelectorAll(':not(script, shader-module, template)')];
    const element = this.pick(elements) as Element | undefined;
    const kind = element
      ? this.pick([
          'insert',
          'move',
          'remove',
          'attribute',
          'attribute',
          'attribute',
          'property',
          'property',
          'unset',
          'control',
          'resize',
          ...(this.built ? ['pickable', 'redefine', 'paint', 'paint'] : []),
        ])
      : 'insert';
    const values = element && {
      ...TAGS[element.localName].values,
      ...(this.pick([0, 0, 1]) || element.localName === 'div'
        ? element.localName === 'div'
          ? { hidden: [''] }
          : SWITCHES
        : {}),
    };
    const key = this.pick(Object.keys(values ?? {})) ?? 'hidden';
    const value = this.pick(values?.[key] ?? ['']);
    const place = (child: Element) => {
      const parents = [canvas, ...elements].filter(
        (parent) =>
          !child.contains(parent) && this.heldBy(parent.localName).includes(child.localName),
      );
      const parent = this.pick(parents) as Element | undefined;
      parent?.insertBefore(child, this.pick([null, ...parent.children]));
      return `${child.outerHTML} into ${elements.indexOf(parent!)}`;
    };

    let detail = `${elements.indexOf(element!)} ${element?.localName} ${key}="${value}"`;
    if (kind === 'insert') detail = place(this.create(this.pick(this.any), 1));
    else if (kind === 'move') detail = place(element!);
    else if (kind === 'remove') element!.remove();
    else if (kind === 'resize') canvas.setAttribute('width', this.pick(['8', '12', '5']));
    else if (kind === 'pickable' && TAGS[element!.localName].holds && !element!.matches('div'))
      this.write(element!, kind, (detail = this.pick(['', 'false'])));
    else if (kind === 'redefine') {
      const name = this.pick(Object.keys(TEMPLATES));
      const template = canvas.querySelector(`[name="${name}"] > template`)!;
      template.innerHTML = detail = this.pick(TEMPLATES[name]);
    } else if (kind === 'paint') detail = this.paint(canvas);
    else if (kind === 'control') {
      control.value = this.pick(['red', 'cyan', '0.5']);
      toggle.checked = this.pick([true, false]);
    } else if (kind === 'unset') {
      const name = this.pick(element!.getAttributeNames());
      element!.removeAttribute((detail = name));
      this.properties.get(element!)?.delete(name);
    } else if (kind === 'attribute' || /^(text|template|id|hidden)$/.test(key))
      this.write(element!, key, value);
    else {
      const numbers = value.split(' ').map(Number);
      const typed =
        value && !numbers.some(Number.isNaN)
          ? this.pick(
              key === 'data' || key === 'value' ? [numbers, new Float32Array(numbers)] : numbers,
            )
          : value;
      element![camelCase(key)] = typed;
      this.properties.set(element!, (this.properties.get(element!) ?? new Map()).set(key, typed));
    }
    this.log.push(`${kind}: ${detail}`);
  }

  private paint(canvas: Element): string {
    const surfaces = [...canvas.querySelectorAll('paint-surface[width][height]')];
    const surface = this.pick(surfaces) as Element | undefined;
    if (!surface) return 'nowhere';
    const method = this.pick(['stroke', 'stroke', 'stroke', 'undo', 'redo', 'clear']);
    const points = method === 'stroke' ? [0, 0, 0, 0].map(() => this.pick([-3, 1, 7])) : undefined;
    surface[method](points);
    this.paintings.set(surface, [...(this.paintings.get(surface) ?? []), [method, points]]);
    return `${surfaces.indexOf(surface)} ${method}(${points})`;
  }

  /** A new canvas after this one, with the same markup, properties and strokes. */
  reload(canvas: Element): Element {
    const holder = document.createElement('div');
    holder.innerHTML = canvas.outerHTML;
    const copies = holder.querySelectorAll('shader-canvas *');
    canvas
      .querySelectorAll('*')
      .forEach((element, i) =>
        this.properties
          .get(element)
          ?.forEach((value, key) => (copies[i][camelCase(key)] = value.slice?.() ?? value)),
      );
    const fresh = canvas.parentElement!.appendChild(holder.firstElementChild!);
    canvas.querySelectorAll('*').forEach((element, i) => {
      const copy = copies[i];
      const strokes = this.paintings.get(element);
      if (!strokes) return;
      // They were made while it had its own size, in whose units they are.
      const lacking = ['width', 'height'].filter((side) => !copy.hasAttribute(side));
      for (const side of lacking) copy.setAttribute(side, '8');
      for (const [method, points] of strokes) copy[method](points);
      for (const side of lacking) copy.removeAttribute(side);
    });
    return fresh;
  }
}
