/**
 * The one mapping from the window's coordinates to a canvas's own. No browser API gives an element's
 * whole transform, so markers show where the picture's corners are. Every CSS transform, perspective
 * included, keeps lines straight, and four corners fix such a mapping.
 */
import { parentOf, pictureBoxOf } from './picture-box.js';

/** A place in the window, as an event gives it. */
export interface ClientPoint {
  clientX: number;
  clientY: number;
}

/**
 * Gives a point as shares of the canvas's picture, across and down from its top left. Both are NaN if
 * the picture has no size, or the point is past its horizon.
 */
export type ToPicture = (point: ClientPoint) => [number, number];

/** The corners of a square, then a point inside it that checks them. */
const MARKS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
  [0.5, 0.5],
];
/**
 * The squares to try, as left, top and side. A corner that perspective puts behind the viewer has no
 * place on the screen, and then a small square at another corner serves.
 */
const SQUARES = [[0, 0, 1], ...MARKS.slice(0, 4).map(([x, y]) => [x * 0.875, y * 0.875, 0.125])];

/** A mapping, which holds while the probe keeps its bounds. That is off centre, so even a flip moves it. */
interface Probed {
  box: Element;
  probe: Element;
  bounds?: DOMRect;
  zoom?: number;
  mapping?: ToPicture;
}

const probes = new WeakMap<Element, Probed>();
const markers = new WeakMap<Element, HTMLElement[]>();

/** Tells how far a point is from the line through `a` and `b`, where `unit` is at 1. */
function distanceFrom(
  { clientX: ax, clientY: ay }: ClientPoint,
  b: ClientPoint,
  unit: ClientPoint,
) {
  const dx = b.clientX - ax;
  const dy = b.clientY - ay;
  const whole = dx * (unit.clientY - ay) - dy * (unit.clientX - ax);
  return (x: number, y: number): number => (dx * (y - ay) - dy * (x - ax)) / whole;
}

/** Browsers from before `currentCSSZoom` leave CSS `zoom` out of an element's bounds. */
function unreportedZoom(element: Element): number {
  if ('currentCSSZoom' in (element as object)) return 1;
  let zoom = 1;
  for (let at: Element | undefined = element; at; at = parentOf(at))
    zoom *= Number(getComputedStyle(at).getPropertyValue('zoom')) || 1;
  return zoom;
}

/** Where the marks of a square of the box are in the window. */
function locate(box: Element, [left, top, side]: number[]): ClientPoint[] {
  if (!markers.has(box))
    markers.set(
      box,
      MARKS.map(() => box.ownerDocument.createElement('i')),
    );
  const zoom = unreportedZoom(box);
  return markers
    .get(box)!
    .map((marker, i) => {
      const [x, y] = MARKS[i];
      const { style } = marker;
      style.position = 'absolute';
      style.left = `${(left + x * side) * 100}%`;
      style.top = `${(top + y * side) * 100}%`;
      if (marker.parentNode !== box) box.append(marker);
      return marker;
    })
    .map((marker) => {
      const { x, y } = marker.getBoundingClientRect();
      return { clientX: x * zoom, clientY: y * zoom };
    });
}

function findMapping(probed: Probed): ToPicture {
  for (const square of SQUARES) {
    const [topLeft, topRight, bottomLeft, bottomRight, middle] = locate(probed.box, square);
    const fromLeft = distanceFrom(topLeft, bottomLeft, bottomRight);
    const fromTop = distanceFrom(topLeft, topRight, bottomRight);
    const fromDiagonal = distanceFrom(topRight, bottomLeft, bottomRight);
    const [left, top, side] = square;
    const toPicture: ToPicture = ({ clientX, clientY }) => {
      const across = fromLeft(clientX, clientY);
      const down = fromTop(clientX, clientY);
      // It is 1 without perspective, and falls to 0 at the horizon.
      const nearness = across + down - fromDiagonal(clientX, clientY);
      const scale = nearness > 0 ? nearness / side : NaN;
      return [left + across / scale, top + down / scale];
    };
    const isMiddle = (share: number, k: number) =>
      Math.abs((share - square[k]) / side - 0.5) < 0.02;
    if (!toPicture(middle).every(isMiddle)) continue;
    // If part of the picture is behind the viewer, the probe may be too, and then tells nothing.
    if (side === 1) probed.mapping = toPicture;
    return toPicture;
  }
  return () => [NaN, NaN];
}

function addProbe(canvas: Element): Probed {
  const box = pictureBoxOf(canvas);
  const probe = box.appendChild(box.ownerDocument.createElement('i'));
  probe.style.cssText = 'position:absolute;inset:7% 23% 41% 13%;visibility:hidden';
  const probed = { box, probe };
  probes.set(canvas, probed);
  return probed;
}

const isSameRect = (a: DOMRect, b?: DOMRect): boolean =>
  a.x === b?.x && a.y === b.y && a.width === b.width && a.height === b.height;

/** The mapping for a canvas as it is laid out now. */
export function pictureMapping(canvas: Element): ToPicture {
  const probed = probes.get(canvas) ?? addProbe(canvas);
  const bounds = probed.probe.getBoundingClientRect();
  const zoom = unreportedZoom(probed.box);
  if (zoom !== probed.zoom || !isSameRect(bounds, probed.bounds)) probed.mapping = undefined;
  probed.bounds = bounds;
  probed.zoom = zoom;
  return probed.mapping ?? findMapping(probed);
}
