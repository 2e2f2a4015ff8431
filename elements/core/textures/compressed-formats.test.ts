import { expect } from 'chai';
import { compressedBytes, compressedFormat, compressedFormatNames } from './compressed-formats.js';

describe('compressedFormat', () => {
  it('takes every spelling', () => {
    for (const name of [
      'BC3',
      'COMPRESSED_RGBA_S3TC_DXT5_EXT',
      'rgba-s3tc-dxt5',
      'Compressed-RGBA_s3tc_dxt5',
    ]) {
      expect(compressedFormat(name)?.name, name).to.equal('COMPRESSED_RGBA_S3TC_DXT5_EXT');
    }
    expect(compressedFormat('ASTC_10X6_SRGB')).to.include({
      code: 0x93d9,
      blockWidth: 10,
      blockHeight: 6,
    });
    expect(compressedFormat('bc6')?.name).to.equal('COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT_EXT');
    expect(['rgba8', '', 'constructor'].map(compressedFormat)).to.deep.equal([
      undefined,
      undefined,
      undefined,
    ]);
  });

  it("agrees with the browser's codes and sizes", () => {
    const gl = document.createElement('canvas').getContext('webgl2')!;
    const offered = compressedFormatNames
      .map((name) => compressedFormat(name)!)
      .filter(({ extension }) => gl.getExtension(extension));
    expect(offered.length).to.be.above(0);
    for (const format of offered) {
      expect(gl.getExtension(format.extension)[format.name], format.name).to.equal(format.code);
      expect(compressedFormat(format.name)).to.equal(format);
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      const blocks = new Uint8Array(compressedBytes(format, 124, 244));
      gl.compressedTexImage2D(gl.TEXTURE_2D, 0, format.code, 124, 244, 0, blocks);
      expect(gl.getError(), format.name).to.equal(gl.NO_ERROR);
    }
  });
});
