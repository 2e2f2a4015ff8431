import { Mistake, quote } from '../../diagnostics/mistake.js';

/** The properties through which a page's style sheets usually colour an icon. */
const STYLED =
  /^(color$|fill|stroke|opacity|stop-|font-(family|size|style|weight)$|text-anchor|display)/;

/** Changes when a theme recolours an `<svg>`. It is asked for often, so it leaves other styles out. */
export const colorsOf = (svg: SVGSVGElement): string =>
  [svg, ...svg.querySelectorAll('*')]
    .map((element) => {
      const { color, fill, stroke, stopColor } = getComputedStyle(element);
      return color + fill + stroke + stopColor;
    })
    .join();

/** An `<svg>` of the page as a file, with the styles that the page gives it. */
export function svgUrlOf(svg: SVGSVGElement): string {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll<SVGElement>('*')];
  const names = [...getComputedStyle(svg)].filter((name) => STYLED.test(name));
  [svg, ...svg.querySelectorAll('*')].forEach((element, i) => {
    const { style, href } = copies[i] as SVGElement & { href?: SVGAnimatedString };
    const link = element.localName === 'a' ? '' : (href?.baseVal ?? '');
    if (
      link &&
      !link.startsWith('data:') &&
      !(link[0] === '#' && svg.getElementById(link.slice(1)))
    )
      throw new Mistake(
        'unsupported',
        `the <svg> refers to ${quote(link)}, and as a picture it can use only what is inside it. Copy that in.`,
      );
    const own = getComputedStyle(element);
    const above = i ? getComputedStyle(element.parentElement!) : undefined;
    // What is only inherited must stay open, for a <use> to give.
    for (const name of names) {
      const value = own.getPropertyValue(name);
      if (value !== above?.getPropertyValue(name) || name === 'opacity')
        style?.setProperty(name, value);
    }
  });
  copy.style.display = 'block';
  return `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
}
