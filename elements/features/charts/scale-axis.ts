import type { ShippedModule } from '../../../src/index.js';
import { GUIDE_VALUES, guideAttributes } from './attributes.js';

/** Words stand off their points by spaces and line heights, which are CSS pixels under any camera. */
const TEXT = 'billboard units="pixels" font="attr(font)" fill="attr(color)"';

/** It has no width, and keeps the white space round a lone `calc()` from being trimmed. */
const EDGE = '\u200b';

/** The tick that vertex `i` of a list of lines belongs to, as a place along the axis. */
const TICK_PLACE = 'scale.at(marks[floor(i / 2) * stride])';

/** A line from each tick of the axis to the coordinate `to`. */
const crossLines = (to: string, attributes: string) => `
<wide-lines mode="lines" ${attributes}>
  <vertex-buffer name="position" vertices="calc(2 * shown)"
    formula="axes * vec2(${TICK_PLACE}, mod(i, 2) ? ${to} : place)"></vertex-buffer>
</wide-lines>`;

export const scaleAxis: ShippedModule = {
  summary: 'Draws the axis of a `data-scale`: a line, ticks with their labels, and a title.',
  attributes: {
    ...guideAttributes,
    side: {
      options: ['bottom', 'left', 'top', 'right'],
      default: 'bottom',
      doc: 'The side of the chart that it is on. Its labels face that way.',
    },
    at: {
      label: 'a number',
      default: 'auto',
      doc: 'The y of a level axis, or the x of an upright one. `auto` is 50 pixels in from that side of a canvas with no camera.',
    },
    grid: {
      label: 'a number',
      default: 'none',
      doc: 'Draws a faint line from each tick as far as this y, or this x.',
    },
    ticks: {
      label: 'a number',
      default: 'auto',
      doc: 'About how many ticks. `auto` is as many as have room.',
    },
  },
  template: `${GUIDE_VALUES}
<named-value id="level" value="calc(side == 'bottom' || side == 'top')"></named-value>
<named-value id="outward" value="calc(side == 'bottom' || side == 'right' ? 1 : -1)"></named-value>
<!-- Turns a place along the axis and one across it into x and y. -->
<named-value id="axes" value="calc(level ? mat2(1) : mat2(0, 1, 1, 0))"></named-value>
<named-value id="room" value="calc(axes * canvas)"></named-value>
<named-value id="place" value="calc(at != 'auto' ? at : outward > 0 ? room.y - 50 : 50)"></named-value>
<named-value id="extent" value="calc(scale.extent)"></named-value>
<named-value id="span" value="calc(extent[1] - extent[0])"></named-value>
<named-value id="tip" value="calc(place + outward * min(5, span / 50))"></named-value>
<!-- A range that is very short, or longer than the canvas, is seen through a camera. -->
<named-value id="pixels" value="calc(span < 40 || span > room.x ? 0.8 * room.x : span)"></named-value>
<named-value id="marks" value="calc(scale.ticks(round(ticks != 'auto' ? ticks : clamp(pixels / (level ? 90 : 55), 3, 12))))"></named-value>
<named-value id="stride" value="calc(max(1, ceil((marks.length() - 1) * (level ? 48 : 16) / max(pixels, 48))))"></named-value>
<named-value id="shown" value="calc(ceil(marks.length() / stride))"></named-value>

${crossLines('grid', `if="calc(grid != 'none')" color="calc(color * vec4(1, 1, 1, 0.12))"`)}
${crossLines('tip', 'color="calc(color * vec4(1, 1, 1, 0.5))"')}
<wide-lines color="calc(color * vec4(1, 1, 1, 0.5))">
  <vertex-buffer name="position" vertices="2" formula="axes * vec2(extent[i], place)"></vertex-buffer>
</wide-lines>

<for-each count="calc(shown)">
  <template>
    <named-value id="mark" value="calc(marks[min(i * stride, marks.length() - 1)])"></named-value>
    <text-label if="calc(level)" ${TEXT} opacity="0.8" x="calc(scale.at(mark))" y="calc(tip)" text="calc(scale.label(mark))"
      align="center" baseline="calc(outward > 0 ? 'top' : 'bottom')" line-height="1.5"></text-label>
    <text-label unless="calc(level)" ${TEXT} opacity="0.8" x="calc(tip)" y="calc(scale.at(mark))" text="${EDGE} calc(scale.label(mark)) ${EDGE}"
      align="calc(outward > 0 ? 'left' : 'right')" baseline="middle"></text-label>
  </template>
</for-each>

<text-label if="calc(level)" ${TEXT} x="calc(extent[1])" y="calc(tip)" text="${EDGE}\ncalc(heading)\n${EDGE}"
  align="right" baseline="calc(outward > 0 ? 'top' : 'bottom')" line-height="1.5"></text-label>
<text-label unless="calc(level)" ${TEXT} x="calc(place)" y="calc(extent[0])" text="calc(heading)\n${EDGE}"
  align="calc(outward > 0 ? 'right' : 'left')" baseline="bottom" line-height="0.6"></text-label>`,
};
