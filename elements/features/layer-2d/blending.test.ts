import { expectClean, mount } from '../../../test/support/scene.js';

const TINT = 'rgb(255 0 0 / 0.5)';

/** Each covers the middle of the canvas with the same translucent red. */
const TAGS = {
  sprites: `<point-sprites radius="20" color="${TINT}"><vertex-buffer name="position">4 4</vertex-buffer></point-sprites>`,
  path: `<vector-path d="M-8-8H16V16H-8z" fill="${TINT}"></vector-path>`,
  shape: `<sdf-shape fill="${TINT}"><sdf-circle radius="40"></sdf-circle></sdf-shape>`,
  grid: `<infinite-grid fill="${TINT}" stroke="none"></infinite-grid>`,
  picture: `<texture-2d id="red" width="1" height="1">255 0 0 128</texture-2d><draw-texture use="red"></draw-texture>`,
};

const BLENDS: [name: string, ground: string, attributes: string, expected: number[]][] = [
  ['over', 'white', '', [255, 128, 128, 255]],
  ['over, premultiplied', 'white', 'premultiplied', [255, 128, 128, 255]],
  ['multiply', 'gray', 'source="dst-color"', [128, 64, 64, 255]],
  ['screen', 'black', 'source="one-minus-dst-color" destination="one"', [128, 0, 0, 255]],
  ['saturate', '#0000', 'source="src-alpha-saturate" destination="one"', [255, 0, 0, 128]],
];

describe('a translucent colour under a blend function', () => {
  for (const [blend, ground, attributes, expected] of BLENDS)
    for (const [name, markup] of Object.entries(TAGS))
      it(`counts its alpha once: ${name}, ${blend}`, async () => {
        const alpha = attributes.includes('saturate') ? 'source-alpha="one"' : '';
        const state = `<clear-buffers color="${ground}"></clear-buffers><blend-func ${attributes} ${alpha}></blend-func>`;
        await expectClean(await mount(state + markup), expected);
      });
});
