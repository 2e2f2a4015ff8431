import { expect } from 'chai';
import fc from 'fast-check';
import * as ktx from 'ktx-parse';
import { Mistake } from '../../../src/diagnostics/mistake.js';
import { compressedFormat, compressedFormatFromVulkan } from '../textures/compressed-formats.js';
import { readKtx2 } from './ktx.js';

/** An 8 × 4 BC1 file with levels of the given sizes, each filled with its number. */
function file(changes: Partial<ktx.KTX2Container> = {}, sizes = [16, 8]): Uint8Array {
  return ktx.write({
    ...ktx.createDefaultContainer(),
    vkFormat: ktx.VK_FORMAT_BC1_RGBA_UNORM_BLOCK,
    pixelWidth: 8,
    pixelHeight: 4,
    levelCount: sizes.length,
    levels: sizes.map((size, level) => ({
      levelData: new Uint8Array(size).fill(level),
      uncompressedByteLength: size,
    })),
    ...changes,
  });
}

function refusal(bytes: Uint8Array): string {
  try {
    readKtx2(bytes);
    return '';
  } catch (thrown) {
    if (thrown instanceof Mistake) return `${thrown.code}: ${thrown.message}`;
    throw thrown;
  }
}

describe('readKtx2', () => {
  it('reads levels, largest first', () => {
    expect(readKtx2(file())).to.deep.equal({
      format: 'COMPRESSED_RGBA_S3TC_DXT1_EXT',
      ...{ width: 8, height: 4, kind: '2d', depth: 1 },
      levels: [new Uint8Array(16), new Uint8Array(8).fill(1)],
    });
  });

  it('reads arrays, cubes and volumes', () => {
    expect(readKtx2(file({ layerCount: 3 }, [48, 24]))).to.include({ kind: 'array', depth: 3 });
    expect(readKtx2(file({ faceCount: 6, pixelWidth: 4 }, [48]))).to.include({
      kind: 'cube',
      depth: 6,
    });
    expect(readKtx2(file({ pixelDepth: 2 }, [32, 8]))).to.include({ kind: '3d', depth: 2 });
  });

  it("knows each format by Vulkan's number", () => {
    const blockFormats = Object.entries(ktx).filter(([name]) =>
      /^VK_FORMAT_(BC|ETC2|EAC|ASTC).*_BLOCK$/.test(name),
    );
    expect(blockFormats).to.have.length(54);
    const words = {
      R8G8B8A8: 'RGBA8',
      R8G8B8: 'RGB8',
      R11G11: 'RG11',
      BC1_RGBA: 'BC1',
      _UNORM: '',
      _UFLOAT: '',
      SNORM: 'SIGNED',
      SFLOAT: 'SIGNED',
    };
    for (const [name, number] of blockFormats) {
      const short = Object.entries(words).reduce(
        (text, [from, to]) => text.replace(from, to),
        name.slice('VK_FORMAT_'.length, -'_BLOCK'.length),
      );
      expect(compressedFormatFromVulkan(number as number)!.name, name).to.equal(
        compressedFormat(short)!.name,
      );
    }
  });

  it('gives the way out of what it cannot upload', () => {
    expect(refusal(file({ vkFormat: 0, supercompressionScheme: 1 }))).to.match(
      /^unsupported.*Transcode/,
    );
    expect(refusal(file({ supercompressionScheme: 2 }))).to.match(
      /^unsupported.*without Zstandard/,
    );
    expect(refusal(file({ vkFormat: ktx.VK_FORMAT_R8G8B8A8_UNORM }))).to.match(/^unsupported.*PNG/);
    expect(refusal(new TextEncoder().encode('-KTX 11'))).to.match(/^unsupported.*KTX 1/);
  });

  it('says how a file is malformed', () => {
    expect(refusal(new Uint8Array())).to.match(/^bad-file.*signature/);
    expect(refusal(file().subarray(0, -1))).to.match(/^bad-file.*cut short/);
    expect(refusal(file({}, [16, 8, 8, 8, 8]))).to.match(/^bad-file.*5 levels/);
    expect(refusal(file({ faceCount: 6 }, [96]))).to.match(/^bad-file.*6 faces/);
    const heightAt = 24;
    expect(refusal(file().fill(0, heightAt, heightAt + 4))).to.match(/^bad-file.*8 × 0/);
  });

  it('reads or refuses any damaged file', () => {
    const intact = file();
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(intact.length - 1), fc.nat(255))), (changes) => {
        const bytes = intact.slice();
        for (const [at, value] of changes) bytes[at] = value;
        expect(refusal(bytes)).to.match(/^($|bad-file|unsupported)/);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});
