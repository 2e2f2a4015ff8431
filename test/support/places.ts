import { canvasMarkup, page } from './scene.js';

/**
 * A canvas of 120 × 80 with padding and a border, inside two styled ancestors. `at` asks the browser
 * where a point of the picture is in the window.
 */
export async function mountStyled(scene: string, inner = '', outer = '') {
  const holder = page(`<div style="position: absolute; left: 150px; top: 120px; ${outer}">
    <div style="position: relative; width: 160px; ${inner}">
      ${canvasMarkup(scene, 'width="120" height="80" style="display: block; border: 2px solid; padding: 8px 2px 11px 18px"')}
    </div></div>`);
  const canvas: any = holder.querySelector('shader-canvas');
  await canvas.updateComplete;
  function at(x: number, y: number) {
    const mark = canvas.parentNode.appendChild(document.createElement('b'));
    mark.style.cssText = `position: absolute; left: ${20 + x}px; top: ${10 + y}px`;
    const { x: clientX, y: clientY } = mark.getBoundingClientRect();
    mark.remove();
    return { clientX, clientY };
  }
  const position = (x: number, y: number) =>
    Object.values(at(x, y)).map(Math.round) as [number, number];
  return { canvas, at, position };
}
