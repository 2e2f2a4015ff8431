import { Mistake, quote } from '../../../src/diagnostics/mistake.js';
import { hiddenHolder } from '../../../src/page/tag-style.js';
import { closingBracket } from '../../../src/values/numbers.js';
import { hasStyledColor } from '../../../src/values/styles.js';

/** Gives the computed value of one of a tag's CSS properties. */
export type StyleLookup = (name: string) => string;

/** What a value may be relative to, once `var()` and `currentColor` are replaced. */
const COLOR_INPUTS = ['color-scheme'];
const FONT_INPUTS = ['font-size', 'font-weight', 'font-style', 'font-family', 'line-height'];
const VAR = /(?<![\w-])var\(\s*([^\s,()]*)\s*,?/gi;

/** Replaces each `var()` with the custom property's value, or else with its fallback. */
function substituteVariables(text: string, lookup: StyleLookup): string {
  let result = '';
  let end = 0;
  for (const { 0: opening, 1: name, index } of text.matchAll(VAR)) {
    if (index < end) continue;
    const close = closingBracket(text, index + 'var'.length) ?? text.length;
    if (!name.startsWith('--'))
      throw new Mistake(
        'bad-value',
        `expected a name such as --accent in var(), found ${quote(name)}.`,
      );
    let value = lookup(name).trim();
    if (!value && !opening.endsWith(','))
      throw new Mistake(
        'bad-value',
        `the CSS property ${name} is not set for this tag. Set it on the tag or on an element around it, or give a fallback: var(${name}, …).`,
      );
    value ||= substituteVariables(text.slice(index + opening.length, close), lookup).trim();
    result += text.slice(end, index) + value;
    end = close + 1;
  }
  return result + text.slice(end);
}

/**
 * Has the browser compute CSS values for the tags of a canvas. It does so on probes, which are hidden
 * elements that stand in for all the tags that agree in what a value depends on.
 */
export class CssValues {
  private readonly probes = new Map<string, HTMLElement>();
  private readonly used = new Set<HTMLElement>();

  constructor(private readonly canvas: Element) {}

  /** Text that is no value of the property comes back, for its parser to refuse. */
  compute(property: string, text: string, lookup: StyleLookup): string {
    text = substituteVariables(text, lookup);
    const isColor = property.startsWith('color');
    if (property === 'color') {
      text = text.replace(/(?<![\w-])currentcolor(?![\w-])/gi, () => lookup('color'));
      if (!hasStyledColor(text)) return text;
    }
    const inherited = (isColor ? COLOR_INPUTS : FONT_INPUTS).map((name) => [name, lookup(name)]);
    const key = `${property}:${text};${inherited.join(';')}`;
    const probe = this.probes.get(key) ?? this.addProbe(key, property, text, inherited);
    this.used.add(probe);
    if (!probe.style.getPropertyValue(property)) return text;
    // Only what is in a page has a style, so a detached canvas lends the probe to its page.
    const { canvas } = this;
    const parent = probe.parentElement!;
    const holder = canvas.isConnected ? hiddenHolder(canvas) : canvas.ownerDocument.documentElement;
    if (!parent.parentNode) holder.append(parent);
    const value = getComputedStyle(probe).getPropertyValue(property);
    if (!canvas.isConnected) parent.remove();
    return value;
  }

  /** The style of an element that has these declarations, and inherits the rest from `outer`. */
  under(declarations: CSSStyleDeclaration, outer: StyleLookup): StyleLookup {
    const pending = new Set<string>();
    const lookup = (name: string): string => {
      const declared = declarations.getPropertyValue(name);
      if (!declared || declared === 'inherit' || pending.has(name)) return outer(name);
      pending.add(name);
      const value = name.startsWith('--')
        ? substituteVariables(declared, lookup)
        : this.compute(name, declared, (input) =>
            (/^(--|color)/.test(input) ? lookup : outer)(input),
          );
      pending.delete(name);
      return value;
    };
    return lookup;
  }

  private addProbe(key: string, property: string, text: string, inherited: string[][]) {
    const parent = document.createElement('div');
    parent.style.cssText = 'display:none;font:16px serif;forced-color-adjust:none';
    for (const [name, value] of inherited) parent.style.setProperty(name, value);
    const probe = parent.appendChild(document.createElement('div'));
    probe.style.setProperty(property, text);
    this.probes.set(key, probe);
    return probe;
  }

  /** Removes the probes that have not been used since the last time. */
  sweep(): void {
    for (const [key, probe] of this.probes) {
      if (this.used.has(probe)) continue;
      probe.parentElement!.remove();
      this.probes.delete(key);
    }
    this.used.clear();
  }
}
