import { type CSSResult, unsafeCSS } from 'lit';

type Palette = Record<string, [light: string, dark: string]>;

/**
 * Sets custom properties on a widget that follow the page's `color-scheme`. A browser without
 * `light-dark()` cannot tell what that is, so there the widget is light.
 */
export function themeColors(palette: Palette): CSSResult {
  const declare = (color: (pair: string[]) => string) =>
    Object.entries(palette)
      .map(([name, pair]) => `${name}: ${color(pair)};`)
      .join('');
  return unsafeCSS(`
    :host { ${declare((pair) => `light-dark(${pair})`)} }
    @supports not (color: light-dark(red, red)) {
      :host { color-scheme: light; ${declare(([light]) => light)} }
    }`);
}
