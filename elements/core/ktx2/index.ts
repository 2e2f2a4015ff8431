import { Mistake } from '../../../src/diagnostics/mistake.js';
import { register } from '../../../src/extensions/registry.js';
import type { TexelRequest } from '../../../src/extensions/texels.js';
import type { TextureContents } from '../../../src/resources/texture-contents.js';
import { compressedContents, parseFormat } from '../textures/index.js';
import { readKtx2 } from './ktx.js';

function ktxContents({ bytes, kind }: TexelRequest): TextureContents {
  const { format, width, height, depth, kind: found, levels } = readKtx2(bytes());
  if (found !== kind)
    throw new Mistake(
      'type-mismatch',
      `the file holds another kind of texture. Load it with <texture-${found}>.`,
    );
  return compressedContents(parseFormat(format), width, height, depth, kind, levels);
}

register({ loaders: { ktx2: { texels: ktxContents } } });
