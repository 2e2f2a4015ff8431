import { expect } from 'chai';
import {
  BLUE,
  CLEAR,
  expectClean,
  expectDiagnostic,
  mount,
  RED,
} from '../../../test/support/scene.js';

const SIZE = 'width="200" height="200" antialias="false"';
/** A unit is 20 pixels, and the origin is in the middle. */
const seenFrom = (position: string) =>
  `<camera-3d position="${position}" orthographic="10"></camera-3d>`;
const [X, Y, Z] = [
  [229, 72, 77, 255],
  [47, 158, 85, 255],
  [62, 123, 250, 255],
];

async function inkIn(canvas, left: number, top: number, side: number): Promise<number> {
  const { data, width } = await canvas.toImageData();
  const isIn = (at: number, start: number) => at >= start && at < start + side;
  return data.filter(
    (byte, i) =>
      i % 4 === 3 && byte > 99 && isIn((i >> 2) % width, left) && isIn((i >> 2) / width, top),
  ).length;
}

describe('world-axes', () => {
  it('draws three coloured arrows with their letters, and follows its length', async () => {
    const canvas = await mount(
      `${seenFrom('0 0 20')}<world-axes length="4" width="4"></world-axes>`,
      SIZE,
    );
    await expectClean(canvas, X, 150, 100);
    await expectClean(canvas, Y, 100, 50);
    await expectClean(canvas, CLEAR, 50, 100);
    expect(await inkIn(canvas, 184, 92, 16)).to.be.above(10);
    canvas.firstChild.position = [20, 0, 0];
    await expectClean(canvas, Z, 50, 100);
    expect(await inkIn(canvas, 0, 92, 16)).to.be.above(10);
    canvas.lastChild.setAttribute('labels', 'false');
    expect(await inkIn(canvas, 0, 92, 16)).to.equal(0);
    canvas.lastChild.length = 2;
    await expectClean(canvas, CLEAR, 50, 100);
    await expectClean(canvas, Z, 85, 100);
    canvas.lastChild.setAttribute('flat', '');
    await expectClean(canvas, CLEAR, 85, 100);
  });

  it('follows transforms in 2D, and ignores the mesh in scope', async () => {
    const canvas = await mount(
      `<mesh-geometry shape="sphere" quantize></mesh-geometry>
      <model-transform position="100 100" rotation="90"><world-axes flat length="80" width="4"></world-axes></model-transform>`,
      SIZE,
    );
    await expectClean(canvas, X, 100, 150);
    await expectClean(canvas, Y, 50, 100);
  });
});

describe('camera-frustum', () => {
  const scene = (camera: string, from = '0 0 20', use = 'use="eye"') =>
    `${camera}${seenFrom(from)}<camera-frustum ${use} color="red" width="4"></camera-frustum>`;
  const EYE = '<camera-3d id="eye" position="0 0 3" fov="90" near="1" far="4"></camera-3d>';

  it('draws the near and far planes, and follows the camera', async () => {
    const canvas = await mount(scene(EYE), SIZE);
    for (const [x, y] of [
      [120, 100],
      [100, 80],
      [20, 100],
      [100, 180],
      [150, 150],
    ])
      await expectClean(canvas, RED, x, y);
    await expectClean(canvas, CLEAR, 150, 100);
    canvas.firstChild.far = 2.5;
    await expectClean(canvas, RED, 150, 100);
    await expectClean(canvas, CLEAR, 20, 100);
  });

  it("has the shape of the camera's own viewport", async () => {
    const half = `<draw-group><viewport-rect width="50%"></viewport-rect>${EYE}</draw-group>`;
    const canvas = await mount(scene(half), SIZE);
    await expectClean(canvas, RED, 140, 100);
    await expectClean(canvas, CLEAR, 180, 100);
  });

  it('runs dashes to the eye, unless there is no perspective', async () => {
    const canvas = await mount(scene(EYE, '20 0 0'), SIZE);
    expect(await inkIn(canvas, 40, 92, 16)).to.be.above(10);
    canvas.firstChild.orthographic = 2;
    expect(await inkIn(canvas, 40, 92, 16)).to.equal(0);
    await expectClean(canvas, RED, 90, 80);
  });

  it('shows a camera that leaves near and far out, and a 2D one', async () => {
    const usual = '<camera-3d id="eye" position="0 0 3" fov="90"></camera-3d>';
    await expectClean(await mount(scene(usual, '20 0 0'), SIZE), RED, 100, 40);
    const flat =
      '<camera-2d id="eye" center="0 0" zoom="2"></camera-2d><camera-2d center="0 0"></camera-2d>';
    const canvas = await mount(
      `${flat}<camera-frustum use="eye" color="red" width="4"></camera-frustum>`,
      SIZE,
    );
    await expectClean(canvas, RED, 150, 100);
  });

  it('says once that its camera is missing', async () => {
    const canvas = await mount(scene(EYE, '0 0 20', 'use="eey"'), SIZE);
    await expectDiagnostic(canvas, 'unknown-id', 'camera-frustum', 'Did you mean "eye"?');
    canvas.lastChild.setAttribute('use', 'eye');
    await expectClean(canvas, RED, 120, 100);
  });
});

describe('mesh-normals', () => {
  const normals = (more = '', inside = '') =>
    `<mesh-normals ${more} length="2" width="4" color="blue">${inside}</mesh-normals>`;

  it('draws those of the mesh in scope', async () => {
    const canvas = await mount(
      `${seenFrom('0 0 20')}<mesh-geometry shape="plane"></mesh-geometry>${normals()}`,
      SIZE,
    );
    await expectClean(canvas, BLUE, 120, 65);
    await expectClean(canvas, BLUE, 80, 65);
    await expectClean(canvas, CLEAR, 120, 110);
    canvas.lastChild.length = 1;
    await expectClean(canvas, CLEAR, 120, 65);
  });

  it('draws those of a mesh inside it', async () => {
    const canvas = await mount(
      `${seenFrom('0 0 20')}${normals('arrow', '<mesh-geometry shape="plane" quantize></mesh-geometry>')}`,
      SIZE,
    );
    await expectClean(canvas, BLUE, 120, 85);
  });

  it('says when there is no mesh', async () => {
    await expectDiagnostic(
      await mount(normals(), SIZE),
      'missing-buffer',
      'mesh-normals',
      'position',
    );
  });
});
