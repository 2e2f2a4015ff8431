import { RGB8, RGBA8 } from './canvas-formats.js';
import type { ElementType } from './element-types.js';
import type { CompressedFormat, TextureFormat } from './format-types.js';
import { constantOf, GL } from './gl-constants.js';
import { unexpected } from './number-lists.js';

export type { CompressedFormat, TextureFormat };

const formats = new Map<string, TextureFormat>();

function add(
  name: string,
  layout: string,
  element: ElementType,
  channels: number,
  packing: string = element,
): void {
  formats.set(name, {
    name,
    internal: constantOf(name.replace(/^depth(?=\w+$)/, 'depth-component')),
    layout: constantOf(layout),
    type: constantOf(packing),
    element,
    channels,
    base: name.endsWith('ui') ? 'uint' : name.endsWith('i') ? 'int' : 'float',
    float: /^r.*(f|e5)$/.test(name),
    depth: name.startsWith('depth'),
    stencil: name.includes('stencil'),
    renderable: !/snorm|e5|^srgb8$|^rgb(8u?i|16|32)/.test(name),
  });
}

for (const prefix of ['rgba', 'rgb', 'rg', 'r']) {
  const layout = prefix === 'r' ? 'red' : prefix;
  add(`${prefix}8`, layout, 'unsigned-byte', prefix.length);
  add(`${prefix}16f`, layout, 'float', prefix.length);
  add(`${prefix}32f`, layout, 'float', prefix.length);
  add(`${prefix}8-snorm`, layout, 'byte', prefix.length);
  for (const [bits, element] of [
    [8, 'byte'],
    [16, 'short'],
    [32, 'int'],
  ] as const) {
    add(`${prefix}${bits}i`, `${layout}-integer`, element, prefix.length);
    add(`${prefix}${bits}ui`, `${layout}-integer`, `unsigned-${element}`, prefix.length);
  }
}
for (const name of ['srgb8', 'rgb565']) add(name, 'rgb', 'unsigned-byte', 3);
for (const name of ['srgb8-alpha8', 'rgba4', 'rgb5-a1']) add(name, 'rgba', 'unsigned-byte', 4);
for (const name of ['r11f-g11f-b10f', 'rgb9-e5']) add(name, 'rgb', 'float', 3);
add('rgb10-a2', 'rgba', 'unsigned-int', 1, 'unsigned-int-2-10-10-10-rev');
add('rgb10-a2ui', 'rgba-integer', 'unsigned-int', 1, 'unsigned-int-2-10-10-10-rev');
add('depth16', 'depth-component', 'unsigned-short', 1);
add('depth24', 'depth-component', 'unsigned-int', 1);
add('depth32f', 'depth-component', 'float', 1);
add('depth24-stencil8', 'depth-stencil', 'unsigned-int', 1, 'unsigned-int-24-8');
add('depth32f-stencil8', 'depth-stencil', 'unsigned-int', 2, 'float-32-unsigned-int-24-8-rev');
formats.set('rgba8', RGBA8).set('rgb8', RGB8);

export const formatNames = (): string[] => [...formats.keys()];

/** An uncompressed format by its name, such as `rgba16f`. The same format is always the same object. */
export function formatNamed(name: string): TextureFormat {
  const format = formats.get(name);
  if (!format) throw unexpected('a format such as rgba8', name);
  return format;
}

/** The bits of `blitFramebuffer` and the attachment point that a format takes. */
export const bufferBitsOf = ({ depth, stencil }: TextureFormat): number =>
  depth ? GL.DEPTH_BUFFER_BIT | (stencil ? GL.STENCIL_BUFFER_BIT : 0) : GL.COLOR_BUFFER_BIT;
