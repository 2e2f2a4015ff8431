import { expect } from 'chai';
import * as ktx from 'ktx-parse';
import { serve } from '../../../test/runner/commands.js';
import { allocations, liveContexts, recordGl } from '../../../test/support/gl-spy.js';
import {
  BLACK,
  BLUE,
  CLEAR,
  expectClean,
  expectDiagnostic,
  expectPixel,
  frames,
  GREEN,
  messages,
  mount,
  page,
  pass,
  pixelIn,
  RED,
  until,
  WHITE,
} from '../../../test/support/scene.js';

/** Rows from the top, each a list of CSS colours. */
function picture(...rows: string[][]) {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: rows[0].length,
    height: rows.length,
  });
  const context = canvas.getContext('2d')!;
  rows.forEach((row, y) =>
    row.forEach((color, x) => ((context.fillStyle = color), context.fillRect(x, y, 1, 1))),
  );
  return canvas;
}
const url = (...rows: string[][]) => picture(...rows).toDataURL();
const shown = (texture: string, type = 'sampler2D', read = 'texture(t, v_uv)', more = '') =>
  pass(`vec4(${read})`, `uniform ${type} t; ${more}`, texture);
const flatTexture = (attributes: string, text = '') =>
  `<texture-2d name="t" ${attributes}>${text}</texture-2d>`;

describe('textures', () => {
  it('loads a picture upright, from a URL, an element or a property', async () => {
    const rows = [['red'], ['blue']];
    for (const src of [url(...rows), '#image', '']) {
      const canvas = await mount(
        shown(flatTexture(`src="${src}" filter="nearest"`)),
        '',
        `<img id="image" width="30" hidden loading="lazy" src="${url(...rows)}">`,
      );
      if (!src) canvas.querySelector('texture-2d').source = picture(...rows);
      await expectClean(canvas, RED, 4, 0);
      await expectClean(canvas, BLUE, 4, 7);
    }
  });

  it('follows an image whose src changes', async () => {
    const canvas = await mount(
      shown(flatTexture('src="#image"')),
      '',
      `<img id="image" src="${url(['red'])}">`,
    );
    (document.getElementById('image') as HTMLImageElement).src = url(['lime']);
    await expectClean(canvas, GREEN);
  });

  it('takes data bottom row first, tightly packed, and unfiltered', async () => {
    const canvas = await mount(
      shown(flatTexture('width="1" height="2" format="rgb8"', '255 0 0  0 0 255')),
    );
    await expectClean(canvas, BLUE, 4, 3);
    await expectClean(canvas, RED, 4, 4);
  });

  it('filters pictures linearly, clamps, and wraps when told', async () => {
    const canvas = await mount(
      shown(
        flatTexture(`src="${url(['black', 'white'])}"`),
        'sampler2D',
        'texture(t, vec2(v_uv.x < 0.5 ? 0.5 : 1.25, 0.5))',
      ),
    );
    await expectClean(canvas, [128, 128, 128, 255], 0, 0);
    await expectClean(canvas, WHITE, 7, 0);
    canvas.querySelector('texture-2d').wrap = 'repeat';
    await expectClean(canvas, BLACK, 7, 0);
  });

  it('takes a Float32Array as rgba32f, and new data into the same storage', async () => {
    const canvas = await mount(
      shown(flatTexture('width="1" height="1"'), 'sampler2D', 'texture(t, v_uv) / 1000.0'),
    );
    const texture = canvas.querySelector('texture-2d');
    texture.data = new Float32Array([1000, 0, 0, 1000]);
    await expectClean(canvas, RED);
    texture.data = new Float32Array([0, 1000, 0, 1000]);
    expect(allocations(await recordGl(() => canvas.draw()))).to.be.empty;
    await expectClean(canvas, GREEN);
  });

  it('uploads just the part that is written', async () => {
    const canvas = await mount(shown(flatTexture('width="8" height="8" filter="nearest"')));
    canvas
      .querySelector('texture-2d')
      .write([...RED, ...GREEN, ...BLUE, ...WHITE], { x: 2, y: 6, width: 2, height: 2 });
    canvas.draw();
    expect(canvas.stats).to.include({ bytesUploaded: 16, allocations: 0 });
    for (const [x, y, color] of [
      [2, 1, RED],
      [3, 1, GREEN],
      [2, 0, BLUE],
      [3, 0, WHITE],
      [4, 0, BLACK],
    ] as const)
      await expectClean(canvas, color, x, y);
    expect(() =>
      canvas.querySelector('texture-2d').write(RED, { x: 8, width: 1, height: 1 }),
    ).to.throw('do not lie within 8 × 8');
  });

  it('reads integers, mipmaps and its own size', async () => {
    await expectClean(
      await mount(
        shown(
          flatTexture('width="1" height="1" format="r32ui"', '70000'),
          'usampler2D',
          '0, texture(t, v_uv).r == 70000u && tResolution == vec2(1), 0, 1',
          'uniform vec2 tResolution;',
        ),
      ),
      GREEN,
    );
    await expectClean(
      await mount(
        shown(
          flatTexture('width="2" height="2" mipmaps', 'white black black white'),
          'sampler2D',
          'textureLod(t, v_uv, 1.0)',
        ),
      ),
      [128, 128, 128, 255],
    );
  });

  it('filters between the slices of a volume', async () => {
    await expectClean(
      await mount(
        shown(
          '<texture-3d name="t" width="1" height="1" filter="linear">red blue</texture-3d>',
          'sampler3D',
          'texture(t, vec3(0.5))',
        ),
      ),
      [128, 0, 128, 255],
    );
  });

  it('builds an array from a list of pictures, or from a sheet', async () => {
    for (const attributes of [
      `src="${url(['red'])} ${url(['lime', 'lime'])}"`,
      `src="${url(['red', 'lime'])}" columns="2"`,
    ]) {
      const canvas = await mount(
        shown(
          `<texture-array name="t" ${attributes}></texture-array>`,
          'sampler2DArray',
          'texture(t, vec3(v_uv, step(0.5, v_uv.x)))',
        ),
      );
      await expectClean(canvas, RED, 0, 4);
      await expectClean(canvas, GREEN, 7, 4);
    }
  });

  it('builds an atlas, and tells the shader where each picture is', async () => {
    const src = [
      url(['red']),
      url(['lime', 'lime'], ['lime', 'lime']),
      url(['blue', 'blue', 'blue']),
    ].join(' ');
    const canvas = await mount(
      shown(
        flatTexture(`src="${src}" filter="nearest"`),
        'sampler2D',
        'texture(t, tRects[int(gl_FragCoord.x) % 3].xy + v_uv * tRects[int(gl_FragCoord.x) % 3].zw)',
        'uniform vec4 tRects[3];',
      ),
    );
    for (const [x, color] of [RED, GREEN, BLUE].entries()) await expectClean(canvas, color, x, 2);
  });

  it("keeps a cube's faces in GL's order", async () => {
    const faces = ['red', 'lime', 'blue', 'white', 'black', 'black']
      .map((color) => url([color]))
      .join(' ');
    const canvas = await mount(
      shown(
        `<texture-cube name="t" src="${faces}"></texture-cube>`,
        'samplerCube',
        'texture(t, v_uv.x < 0.5 ? vec3(-1, 0, 0) : vec3(0, 1, 0))',
      ),
    );
    await expectClean(canvas, GREEN, 0, 4);
    await expectClean(canvas, BLUE, 7, 4);
  });

  it('decodes a compressed block, or says which extension is missing', async () => {
    const canvas = await mount(
      shown(flatTexture('width="4" height="4" format="bc1"', '0 248 0 248 0 0 0 0')),
    );
    if (liveContexts()[0].getExtension('WEBGL_compressed_texture_s3tc'))
      await expectClean(canvas, RED);
    else await expectDiagnostic(canvas, 'unsupported', 'WEBGL_compressed_texture_s3tc');
  });

  it('loads the faces of a KTX2 cube, and explains a level of the wrong size', async function () {
    const [red, blue] = [
      [0, 248, 0, 248, 0, 0, 0, 0],
      [31, 0, 31, 0, 0, 0, 0, 0],
    ];
    const cube = (...faces: number[][]) => {
      const file = ktx.write({
        ...ktx.createDefaultContainer(),
        ...{ vkFormat: ktx.VK_FORMAT_BC1_RGBA_UNORM_BLOCK, pixelWidth: 4, pixelHeight: 4 },
        faceCount: 6,
        levelCount: 1,
        levels: [{ levelData: new Uint8Array(faces.flat()), uncompressedByteLength: 48 }],
      });
      const src = `data:image/ktx2;base64,${btoa(String.fromCharCode(...file))}`;
      return mount(
        shown(
          `<texture-cube name="t" src="${src}"></texture-cube>`,
          'samplerCube',
          'texture(t, vec3(0, 1, 0))',
        ),
      );
    };
    await expectDiagnostic(await cube(red, red, red), 'bad-value', 'expected 48 bytes', 'found 24');
    const canvas = await cube(red, red, blue, red, red, red);
    if (!liveContexts()[0].getExtension('WEBGL_compressed_texture_s3tc')) return this.skip();
    await expectClean(canvas, BLUE);
  });

  it('says which extension is missing, and does not draw black', async function () {
    await mount(pass('vec4(1)'));
    const lacking = [
      ['astc-4x4', 'astc', 16],
      ['bc7', 'bptc', 16],
      ['etc2-rgb8', 'etc', 8],
    ].find(
      ([, name]) =>
        !liveContexts()[0]
          .getSupportedExtensions()!
          .some((each) => each.endsWith(`_${name}`)),
    );
    if (!lacking) return this.skip();
    const canvas = await mount(
      shown(flatTexture(`width="4" height="4" format="${lacking[0]}"`, '0 '.repeat(+lacking[2]))),
    );
    await expectDiagnostic(canvas, 'unsupported', 'which this device lacks');
    await expectPixel(canvas, CLEAR);
  });

  it('reads one texture in two ways in one draw', async () => {
    const canvas = await mount(
      pass(
        'vec4(texture(a, vec2(0.5)).r, texture(b, vec2(0.49)).r, texture(c, vec2(1.25)).r, 1)',
        'uniform sampler2D a, b, c;',
        `<texture-2d id="x" name="a" src="${url(['black', 'white'])}"></texture-2d><texture-2d name="b" use="x" filter="nearest"></texture-2d>
       <texture-2d name="c" use="x"></texture-2d><texture-sampler name="c" wrap="repeat"></texture-sampler>`,
      ),
    );
    await expectClean(canvas, [128, 0, 0, 255]);
  });

  it('follows a live canvas on the clock, also when it is scaled or cut up', async () => {
    for (const scene of [
      shown(flatTexture('live')),
      shown(flatTexture('live width="4" height="4"')),
      shown(
        '<texture-array name="t" live columns="2"></texture-array>',
        'sampler2DArray',
        'texture(t, vec3(v_uv, 1))',
      ),
    ]) {
      const source = picture(['red', 'red']);
      const canvas = await mount(scene, 'paused');
      canvas.querySelector('[live]').source = source;
      await expectClean(canvas, RED);
      source.getContext('2d')!.drawImage(picture(['blue', 'blue']), 0, 0);
      canvas.step();
      await expectClean(canvas, BLUE);
    }
  });

  it('writes floats into halves, and the bits of halves into floats', async () => {
    const ONE = 0x3c00;
    for (const [data, written] of [
      [new Uint16Array(4), [0, 1, 0, 1]],
      [new Float32Array(4), new Uint16Array([0, ONE, 0, ONE])],
    ]) {
      const canvas = await mount(
        shown(
          flatTexture('format="rgba16f" width="1" height="1"'),
          'sampler2D',
          'texture(t, v_uv) / 5.0',
        ),
      );
      const texture = Object.assign(canvas.querySelector('texture-2d'), { data });
      await expectClean(canvas, BLACK);
      texture.write(written);
      await expectClean(canvas, [0, 51, 0, 255]);
    }
  });

  it('follows a video', async function () {
    const source = Object.assign(document.createElement('canvas'), { width: 32, height: 32 });
    // WebKit's GTK port has no way to make a video without a file.
    if (!source.captureStream || /Version\/.*Safari/.test(navigator.userAgent)) return this.skip();
    const paint = (color: string) =>
      source.getContext('2d')!.drawImage(picture([color]), 0, 0, 32, 32);
    paint('red');
    const video = Object.assign(page('<video></video>').firstChild as HTMLVideoElement, {
      muted: true,
      srcObject: source.captureStream(),
    });
    video.play().catch(() => {});
    const canvas = await mount(shown(flatTexture('width="32" height="32"')));
    canvas.querySelector('texture-2d').source = video;
    for (const [color, channel] of [
      ['red', 0],
      ['blue', 2],
    ] as const) {
      await until(
        async () => (
          paint(color),
          await frames(),
          pixelIn(await canvas.toImageData(), 4, 4)[channel] > 200
        ),
      );
    }
    expect(messages(canvas)).to.equal('');
  });

  for (const [title, scene, code, ...words] of [
    [
      'too little data',
      shown(flatTexture('width="2" height="2"', '1 2 3 4')),
      'bad-value',
      'expected 16 numbers',
      'found 4',
    ],
    [
      'a size past the limit',
      shown(flatTexture('width="100000" height="1"')),
      'limit',
      '100000 × 1',
    ],
    [
      'the wrong sampler type',
      shown(flatTexture('width="1" height="1" format="r8ui"', '1')),
      'type-mismatch',
      'usampler2D',
    ],
    [
      'filtered integers',
      shown(flatTexture('width="1" height="1" format="r8ui" filter="linear"', '1'), 'usampler2D'),
      'unsupported',
      'filter="nearest"',
    ],
    [
      'a misspelt format',
      shown(flatTexture('width="1" height="1" format="rgba16"')),
      'bad-value',
      'Did you mean',
    ],
    [
      'a missing picture',
      shown(flatTexture('src="/nowhere.png"')),
      'load-failed',
      '/nowhere.png',
      'Check the path',
    ],
    [
      'a misspelt id',
      `<texture-2d id="wood" width="1" height="1"></texture-2d>${shown(flatTexture('use="wod"'))}`,
      'unknown-id',
      'Did you mean "wood"?',
    ],
  ]) {
    it(`explains ${title}, and draws the rest`, async () => {
      const canvas = await mount(`<clear-buffers color="blue"></clear-buffers>${scene}`);
      await expectDiagnostic(canvas, code, ...words);
      await expectPixel(canvas, BLUE);
    });
  }

  it('explains a picture that another origin keeps to itself', async () => {
    // The same server under its other name is another origin.
    const body = '<svg xmlns="http://www.w3.org/2000/svg" width="2" height="2"></svg>';
    const other = new URL(
      await serve(body, { headers: { 'content-type': 'image/svg+xml' } }),
      location.href,
    );
    other.hostname = 'localhost';
    await expectDiagnostic(
      await mount(shown(flatTexture(`src="${other}"`))),
      'load-failed',
      other.href,
      'CORS',
    );
    await expectDiagnostic(
      await mount(shown(flatTexture('src="#foreign"')), '', `<img id="foreign" src="${other}">`),
      'load-failed',
      'crossorigin',
    );
  });
});
