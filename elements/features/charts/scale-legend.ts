import type { ShippedModule } from '../../../src/index.js';
import { GUIDE_VALUES, guideAttributes } from './attributes.js';

const TEXT = 'font="attr(font)" fill="attr(color)" baseline="middle"';

/** A swatch and a name for each category, row by row. */
const NAMES = `
<named-value id="listed" value="calc(marks.length() > limit ? limit - 1 : marks.length())"></named-value>
<for-each count="calc(kind == 'names' ? min(marks.length(), limit) : 0)">
  <template>
    <named-value id="cell" value="calc(vec2(mod(i, columns) * across / columns, 10 + 20 * floor(i / columns)))"></named-value>
    <named-value id="mark" value="calc(marks[min(i, marks.length() - 1)])"></named-value>
    <sdf-shape if="calc(i < listed)" fill="calc(scale.at(mark))">
      <sdf-circle x="calc(cell.x + 5)" y="calc(cell.y)" radius="5"></sdf-circle>
    </sdf-shape>
    <text-label if="calc(i < listed)" ${TEXT} opacity="0.8" x="calc(cell.x + 15)" y="calc(cell.y)" text="calc(scale.label(mark))"
      max-width="calc(max(across / columns - 17, 20))" line-height="0.95"></text-label>
    <text-label unless="calc(i < listed)" ${TEXT} opacity="0.8" x="calc(cell.x + 15)" y="calc(cell.y)"
      text="and calc(marks.length() - listed) more"></text-label>
  </template>
</for-each>`;

/** A bar of all the colours, with ticks under it. */
const RAMP = `
<named-value id="bar" value="calc(min(across, 240))"></named-value>
<wide-lines if="calc(kind == 'ramp')" width="10">
  <vertex-buffer name="position" vertices="calc(kind == 'ramp' ? max(2, scale.colors.length()) : 0)" formula="vec2(bar * u, 9)"></vertex-buffer>
  <vertex-buffer name="color" vertices="calc(kind == 'ramp' ? max(2, scale.colors.length()) : 0)"
    formula="vec4(scale.colors[min(i, scale.colors.length() - 1)])"></vertex-buffer>
</wide-lines>
<for-each count="calc(kind == 'ramp' ? marks.length() : 0)">
  <template>
    <named-value id="mark" value="calc(marks[min(i, marks.length() - 1)])"></named-value>
    <named-value id="share" value="calc(scale.share(mark))"></named-value>
    <sdf-shape fill="attr(color)" opacity="0.5">
      <sdf-box x="calc(bar * share)" y="16" width="1" height="4"></sdf-box>
    </sdf-shape>
    <text-label ${TEXT} opacity="0.8" x="calc(bar * share)" y="27" text="calc(scale.label(mark))"
      align="calc(share < 0.05 ? 'left' : share > 0.95 ? 'right' : 'center')"></text-label>
  </template>
</for-each>`;

/** A ring for each of a few sizes, with its value under it. */
const SIZES = `
<for-each count="calc(kind == 'sizes' ? min(marks.length(), limit) : 0)">
  <template>
    <named-value id="mark" value="calc(marks[min(i, marks.length() - 1)])"></named-value>
    <named-value id="largest" value="calc(scale.extent[1])"></named-value>
    <named-value id="middle" value="calc((i + 0.5) * max(2 * largest + 8, 52))"></named-value>
    <sdf-shape fill="none" stroke="attr(color)" opacity="0.6">
      <sdf-circle x="calc(middle)" y="calc(largest + 4)" radius="calc(max(scale.at(mark), 0.5))"></sdf-circle>
    </sdf-shape>
    <text-label ${TEXT} opacity="0.8" x="calc(middle)" y="calc(2 * largest + 16)" text="calc(scale.label(mark))" align="center"></text-label>
  </template>
</for-each>`;

export const scaleLegend: ShippedModule = {
  summary:
    'Draws the key to a `data-scale`: swatches for names, a bar for a ramp of colours, or rings for sizes. No camera moves it.',
  attributes: {
    ...guideAttributes,
    x: {
      label: 'a number',
      default: '12',
      doc: 'Its left edge, in CSS pixels from the left or, below 0, from the right.',
    },
    y: {
      label: 'a number',
      default: '12',
      doc: 'Its top edge, in CSS pixels from the top or, below 0, from the bottom.',
    },
    columns: {
      label: 'a whole number',
      default: '1',
      doc: 'How many names stand side by side. They share the rest of the width of the canvas.',
    },
    limit: {
      label: 'a whole number',
      default: '12',
      doc: 'The most entries. With more names, the last entry counts the rest.',
    },
  },
  template: `${GUIDE_VALUES}
<named-value id="corner" value="calc(vec2(x, y) + canvas * lessThan(vec2(x, y), vec2(0)))"></named-value>
<named-value id="across" value="calc(max(canvas.x - corner.x - 8, 40))"></named-value>
<named-value id="marks" value="calc(scale.ticks(3))"></named-value>
<named-value id="kind" value="calc(!scale.colors.length() ? 'sizes' : scale.ends.length() ? 'ramp' : 'names')"></named-value>
<camera-2d off></camera-2d>
<text-label ${TEXT} x="calc(corner.x)" y="calc(corner.y + 10)" text="calc(heading)"></text-label>
<model-transform position="calc(corner + vec2(0, heading == '' ? 0 : 20))">${NAMES}${RAMP}${SIZES}</model-transform>`,
};
