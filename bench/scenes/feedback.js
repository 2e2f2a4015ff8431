import { canvasSize, createContext, createPassProgram, createTexture } from '../shared/raw.js';
import { drawPass, start } from '../shared/raw.js';
import { showPicture } from '../shared/shaders.js';
import { canvasTag, mount, passTag, startTags } from '../shared/tags.js';
import { levelWithRaw } from '../shared/targets.js';

const passes = 10;

/** Never settles, so the picture tells how many passes ran. */
const advance = `
  uniform sampler2D picture;
  out vec4 color;
  void main() {
    ivec2 here = ivec2(gl_FragCoord.xy);
    vec3 before = texelFetch(picture, (here + ivec2(1, 2)) & ${canvasSize - 1}, 0).gbr;
    ivec3 after = ivec3(round(before * 255.0)) + ivec3(here >> 5, 7);
    color = vec4(vec3(after & 255) / 255.0, 1);
  }`;

function createTarget(gl) {
  const texture = createTexture(gl);
  const framebuffer = gl.createFramebuffer();
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  return { texture, framebuffer };
}

const raw = {
  setUp({ repeat }) {
    const gl = createContext();
    const advanceProgram = createPassProgram(gl, advance);
    const showProgram = createPassProgram(gl, showPicture);
    const pair = [createTarget(gl), createTarget(gl)];
    const chain = Array.from({ length: passes - repeat }, () => createTarget(gl));
    const pass = (source, destination) => {
      gl.bindFramebuffer(gl.FRAMEBUFFER, destination);
      gl.bindTexture(gl.TEXTURE_2D, source.texture);
      drawPass(gl);
    };
    return start([gl.canvas], () => {
      gl.useProgram(advanceProgram);
      for (let iteration = 0; iteration < repeat; iteration++) {
        pass(pair[0], pair[1].framebuffer);
        pair.reverse();
      }
      let latest = pair[0];
      for (const target of chain) {
        pass(latest, target.framebuffer);
        latest = target;
      }
      gl.useProgram(showProgram);
      pass(latest, null);
    });
  },
};

const ours = {
  library: 'ours',
  setUp({ repeat }) {
    const read = (index) => `<texture-2d name="picture" use="target-${index}"></texture-2d>`;
    const block = (index, source, attributes = '') => `<render-targets ${attributes}>
      <color-target id="target-${index}"></color-target>${passTag(advance, read(source))}
    </render-targets>`;
    const chain = Array.from({ length: passes - repeat }, (_, index) => block(index + 1, index));
    const show = passTag(showPicture, read(chain.length));
    const [canvas] = mount(
      canvasTag(block(0, 0, `loop repeat="${repeat}"`) + chain.join('') + show),
    );
    return startTags([canvas], () => canvas.step());
  },
};

export default {
  title: 'Ten passes: a chain whose first feeds back, or one such pass repeated',
  cases: { chain: { repeat: 1, framesPerTurn: 4 }, repeated: { repeat: passes, framesPerTurn: 4 } },
  contestants: { raw, ours },
  targets: [...levelWithRaw('chain'), ...levelWithRaw('repeated')],
};
