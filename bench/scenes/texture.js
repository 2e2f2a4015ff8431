import { canvasSize as size, createContext, createPassProgram } from '../shared/raw.js';
import { createTexture, drawPass, start } from '../shared/raw.js';
import { showPicture } from '../shared/shaders.js';
import { canvasTag, mount, passTag, startTags } from '../shared/tags.js';
import { levelWithRaw } from '../shared/targets.js';

/** A few pictures that differ everywhere, shown in turn like the frames of a film. */
function input() {
  const pictures = [3, 5, 7, 11, 13, 17, 19].map((step) =>
    new Uint8Array(size * size * 4).map((_, index) => (index * step) % 251),
  );
  return { pictureAt: (frame) => pictures[frame % pictures.length] };
}

const raw = {
  setUp({ pictureAt }) {
    const gl = createContext();
    createPassProgram(gl, showPicture);
    createTexture(gl);
    return start([gl.canvas], (frame) => {
      const pixels = pictureAt(frame);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, size, size, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      drawPass(gl);
    });
  },
};

const ours = {
  library: 'ours',
  setUp({ pictureAt }) {
    const textureTag = `<texture-2d name="picture" width="${size}" height="${size}"></texture-2d>`;
    const [canvas] = mount(canvasTag(passTag(showPicture, textureTag)));
    const texture = canvas.querySelector('texture-2d');
    texture.data = pictureAt(0);
    return startTags([canvas], (frame) => {
      texture.data = pictureAt(frame);
      canvas.draw();
    });
  },
};

export default {
  title: 'A texture replaced every frame',
  cases: { '512x512': { framesPerTurn: 20 } },
  input,
  contestants: { raw, ours },
  targets: levelWithRaw('512x512'),
};
