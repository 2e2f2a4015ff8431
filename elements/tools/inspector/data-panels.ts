import { html, nothing, type TemplateResult } from 'lit';
import type { Capture } from './capture.js';
import { bytesText } from './frame-stats.js';
import { tableOf } from './inspection/buffer-table.js';
import { pictureOf, rangeOf } from './inspection/pictures.js';
import { type Choices, note, picture } from './parts.js';
import { sizeAt } from './replay/texels.js';

export function buffersPanel(choices: Choices, { buffers, names }: Capture): TemplateResult {
  if (!buffers.size) return note('This scene has no buffers.');
  const [chosen, control] = choices.select(
    'Buffer',
    [...buffers.keys()].map((key) => names.get(key)!),
  );
  const buffer = [...buffers.values()][chosen];
  const table = tableOf(buffer);
  const [rows, pager] = choices.page('rows', table.length);
  return html`<div class="bar">
      ${control}<small
        >${buffer.data[Symbol.toStringTag]}, ${bytesText(buffer.data.byteLength)}, ${table.length}
        rows</small
      >${pager}
    </div>
    <div class="scroll" tabindex="0" role="group" aria-label="The buffer's contents">
      <table class="code">
        <thead>
          <tr>
            ${['row', ...table.headings].map((name) => html`<th scope="col">${name}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map(
            (i) =>
              html`<tr>
                <th scope="row">${i}</th>
                ${table.row(i).map((cell) => html`<td>${cell}</td>`)}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>`;
}

const numbered = (length: number): string[] => Array.from({ length }, (_, i) => String(i));

export function texturesPanel(choices: Choices, { textures, names }: Capture): TemplateResult {
  if (!textures.size) return note('This scene has no textures or targets.');
  const labels = [...textures.keys()].map((key) => names.get(key)!);
  const [chosen, control] = choices.select('Texture', labels);
  const { shape, levels } = [...textures.values()][chosen];
  const [level, levelControl] = choices.select('Level', numbered(levels.length));
  const [width, height, depth] = sizeAt(shape, level);
  const [layer, layerControl] = choices.select(
    shape.kind === 'cube' ? 'Face' : 'Layer',
    numbered(depth),
  );
  const size = width * height * 4;
  const pixels = {
    width,
    height,
    format: shape.format,
    data: levels[level].subarray(layer * size, (layer + 1) * size),
  };
  const [low, high] = rangeOf(pixels).map((value) => Number(value.toPrecision(4)));
  return html`<div class="bar">
      ${control}${levels.length > 1 ? levelControl : nothing}${depth > 1 ? layerControl : nothing}
      <small>${width} × ${height}, ${shape.format.name}, values from ${low} to ${high}</small>
    </div>
    <div class="stage">
      ${picture(labels[chosen], [levels, level, layer], () => pictureOf(pixels))}
    </div>`;
}
