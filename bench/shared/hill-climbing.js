// The peers of the evolution scene: one way of climbing, and four ways of drawing what it scores.
import { seededNumbers } from './random.js';
import { createCanvas, createContext, createPassProgram, createProgram, drawPass } from './raw.js';

export const side = 256;
const whole = { left: 0, top: 0, width: side, height: side };

const clamp = (value, least, most) => Math.min(most, Math.max(least, value));
const bytesOf = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
const circleOf = (x, y, radius, rgb, alpha) => ({ x, y, radius, rgb, alpha, color: `rgb(${rgb})` });

const touches = ({ x, y, radius }, { left, top, width, height }) =>
  Math.abs(x - left - width / 2) < radius + 1 + width / 2 &&
  Math.abs(y - top - height / 2) < radius + 1 + height / 2;
const overlap = (a, b) =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

function regionAround(...circles) {
  const [[left, right], [top, bottom]] = ['x', 'y'].map((axis) => [
    clamp(Math.floor(Math.min(...circles.map((each) => each[axis] - each.radius)) - 1), 0, side),
    clamp(Math.ceil(Math.max(...circles.map((each) => each[axis] + each.radius)) + 1), 0, side),
  ]);
  return { left, top, width: right - left, height: bottom - top };
}

/**
 * Mutates `batch` circles, has `draw` give each one's region as `pixels`, `start` and `stride`, and keeps those
 * that help and do not overlap.
 */
export function climber(picture, target, { createDraw, batch = 1, byRegion = false }) {
  const circles = picture.circles.map(({ x, y, radius, color, rgb = bytesOf(color), alpha }) =>
    circleOf(x, y, radius, rgb, alpha),
  );
  const draw = createDraw(picture.background);
  const numbers = seededNumbers();
  const squares = new Int32Array(side * side);
  let mutations = 0;

  function mutate() {
    const [which, what, ...by] = numbers(6, -1, 1);
    const index = Math.floor((which + 1) * 0.4999 * circles.length);
    const { x, y, radius, rgb, alpha } = circles[index];
    const reach = 2 + radius / 3;
    const circle =
      what < 0
        ? circleOf(
            clamp(x + by[0] * reach, 0, side),
            clamp(y + by[1] * reach, 0, side),
            clamp(radius + by[2] * reach, 1, side / 2),
            rgb,
            alpha,
          )
        : circleOf(
            x,
            y,
            radius,
            rgb.map((byte, i) => clamp(Math.round(byte + by[3] * 40 + by[i] * 15), 0, 255)),
            clamp(alpha + what / 3 - 1 / 6, 0.1, 1),
          );
    const region = byRegion ? regionAround(circle, circles[index]) : whole;
    const shown = circles.with(index, circle).filter((each) => touches(each, region));
    return { index, circle, region, shown };
  }

  /** What a drawn region changes in the sum of squares. */
  function changeOf({ region: { left, top, width, height }, pixels, start, stride }, keeps) {
    let change = 0;
    for (let y = 0; y < height; y++) {
      for (
        let at = (top + y) * side + left, end = at + width, from = (start + y * stride) * 4;
        at < end;
        at++, from += 4
      ) {
        const red = pixels[from] - target[at * 4];
        const green = pixels[from + 1] - target[at * 4 + 1];
        const blue = pixels[from + 2] - target[at * 4 + 2];
        const square = red * red + green * green + blue * blue;
        change += square - squares[at];
        if (keeps) squares[at] = square;
      }
    }
    return change;
  }

  const first = { region: whole, shown: circles };
  draw([first]);
  let sum = changeOf(first, true);
  return {
    step() {
      const trials = Array.from({ length: batch }, mutate);
      draw(trials);
      const kept = [];
      for (const trial of trials) trial.change = changeOf(trial, false);
      for (const trial of trials.sort((a, b) => a.change - b.change)) {
        if (trial.change >= 0 || kept.some((region) => overlap(region, trial.region))) continue;
        kept.push(trial.region);
        sum += changeOf(trial, true);
        circles[trial.index] = trial.circle;
      }
      mutations += batch;
    },
    mutations: () => mutations,
    error: () => sum / (side * side * 3),
    picture: () => ({ ...picture, circles }),
  };
}

export function drawWithCanvas(background) {
  const context = createCanvas(side).getContext('2d', { willReadFrequently: true });
  return ([trial]) => {
    const { left, top, width, height } = trial.region;
    context.save();
    context.beginPath();
    context.rect(left, top, width, height);
    context.clip();
    context.fillStyle = background;
    context.fill();
    for (const { x, y, radius, color, alpha } of trial.shown) {
      context.fillStyle = color;
      context.globalAlpha = alpha;
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
    }
    context.restore();
    Object.assign(trial, {
      pixels: context.getImageData(left, top, width, height).data,
      start: 0,
      stride: width,
    });
  };
}

/** The error of a picture, by a fresh drawing in Canvas 2D. */
export const redrawnError = (picture, target) =>
  climber(picture, target, { createDraw: drawWithCanvas }).error();

const coverage = (place) =>
  `clamp(${place}.z + 0.5 - distance(gl_FragCoord.xy, ${place}.xy), 0.0, 1.0)`;

export function drawWithOneShader(background) {
  const gl = createContext(createCanvas(side));
  const program = createPassProgram(
    gl,
    `uniform vec4 circles[512];
    out vec4 color;
    void main() {
      color = vec4(vec3(${bytesOf(background)}) / 255.0, 1);
      for (int i = 0; i < 512; i += 2)
        color.rgb = mix(color.rgb, circles[i + 1].rgb / 255.0, circles[i].w * ${coverage('circles[i]')});
    }`,
  );
  const location = gl.getUniformLocation(program, 'circles');
  const [numbers, pixels] = [new Float32Array(2048), new Uint8Array(side * side * 4)];
  return ([trial]) => {
    trial.shown.forEach(({ x, y, radius, alpha, rgb }, i) =>
      numbers.set([x, y, radius, alpha, ...rgb], i * 8),
    );
    gl.uniform4fv(location, numbers);
    drawPass(gl);
    gl.readPixels(0, 0, side, side, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    Object.assign(trial, { pixels, start: 0, stride: side });
  };
}

/** Packs the regions on shelves, draws all their circles as clipped quads in one call, and reads them back at once. */
export function drawWithAtlas(background) {
  const [atlasWidth, atlasHeight] = [512, 8192];
  const gl = createContext(createCanvas(1));
  createProgram(gl, {
    vertex: `layout(location = 0) in vec4 corner; layout(location = 1) in vec4 circle; layout(location = 2) in vec4 rgb;
      flat out vec4 place, paint;
      void main() {
        place = circle;
        paint = rgb / 255.0;
        gl_Position = vec4(corner.xy / vec2(${atlasWidth}, ${atlasHeight}) * 2.0 - 1.0, 0, 1);
      }`,
    fragment: `flat in vec4 place, paint; out vec4 color;
      void main() { color = vec4(paint.rgb, place.w * ${coverage('place')}); }`,
  });
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.bindRenderbuffer(gl.RENDERBUFFER, gl.createRenderbuffer());
  gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, atlasWidth, atlasHeight);
  gl.framebufferRenderbuffer(
    gl.FRAMEBUFFER,
    gl.COLOR_ATTACHMENT0,
    gl.RENDERBUFFER,
    gl.getParameter(gl.RENDERBUFFER_BINDING),
  );
  gl.viewport(0, 0, atlasWidth, atlasHeight);
  gl.clearColor(...bytesOf(background).map((byte) => byte / 255), 1);
  gl.enable(gl.BLEND);
  gl.enable(gl.SCISSOR_TEST);
  gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
  const vertices = new Float32Array(32 * 256 * 6 * 9);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, vertices.byteLength, gl.STREAM_DRAW);
  [
    [2, 0],
    [4, 8],
    [3, 24],
  ].forEach(([size, offset], location) => {
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, size, gl.FLOAT, false, 36, offset);
  });
  const pixels = new Uint8Array(atlasWidth * atlasHeight * 4);

  return (trials) => {
    let [column, row, used, length] = [0, 0, 0, 0];
    for (const trial of trials.sort((a, b) => b.region.height - a.region.height)) {
      const { left, top, width, height } = trial.region;
      if (column + width > atlasWidth) [column, row] = [0, used];
      for (const { x, y, radius, alpha, rgb } of trial.shown) {
        for (let corner = 0; corner < 6; corner++) {
          vertices[length++] =
            column + clamp(x - left + (radius + 1) * ((0b110010 >> corner) & 1 ? 1 : -1), 0, width);
          vertices[length++] =
            row + clamp(y - top + (radius + 1) * ((0b101100 >> corner) & 1 ? 1 : -1), 0, height);
          vertices[length++] = x - left + column;
          vertices[length++] = y - top + row;
          vertices[length++] = radius;
          vertices[length++] = alpha;
          for (let i = 0; i < 3; i++) vertices[length++] = rgb[i];
        }
      }
      Object.assign(trial, { pixels, start: row * atlasWidth + column, stride: atlasWidth });
      column += width;
      used = Math.max(used, row + height);
    }
    gl.scissor(0, 0, atlasWidth, used);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.bufferSubData(gl.ARRAY_BUFFER, 0, vertices, 0, length);
    gl.drawArrays(gl.TRIANGLES, 0, length / 9);
    gl.readPixels(0, 0, atlasWidth, used, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  };
}
