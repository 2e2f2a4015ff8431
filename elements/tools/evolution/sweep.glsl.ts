/** The passes of one turn. src/evolution/cpu-sweep.ts does the same sums, and says what they mean. */

/** Shapes that compete in a turn; fragments that share the rows of each; turns between readbacks. */
export const RIVALS = 128;
export const STRIPS = 32;
export const TURNS = 64;

const weightOf = `
float weightOf(vec4 shape, ivec2 pixel) {
  return shape.w * clamp(shape.z + 0.5 - distance(vec2(pixel) + 0.5, shape.xy), 0.0, 1.0);
}`;

/** Lays down the winner of the last turn, and lifts the next circle. T is kept as its logarithm, lest it underflow. */
export const shiftPass = `${weightOf}
uniform sampler2D start, residuals, unders, winners, rivals;
uniform int turn, lastTurn;
uniform vec3 background, color;
layout(location = 0) out vec4 residual;
layout(location = 1) out vec4 under;
void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  if (lastTurn < 0) {
    residual = texelFetch(start, pixel, 0);
    under = vec4(background, 0);
  } else {
    residual = texelFetch(residuals, pixel, 0);
    under = texelFetch(unders, pixel, 0);
    vec3 change = weightOf(texelFetch(winners, ivec2(lastTurn, 0), 0), pixel)
      * (texelFetch(winners, ivec2(lastTurn, 1), 0).rgb - under.rgb);
    residual.rgb += exp(residual.a) * change;
    under.rgb += change;
  }
  float weight = weightOf(texelFetch(rivals, ivec2(0, turn), 0), pixel);
  if (weight == 0.0) return;
  residual.a -= log(1.0 - weight);
  residual.rgb -= exp(residual.a) * weight * (color - under.rgb);
}`;

/** A column for each rival. Its fragments take turns at the rows that the rival touches. */
export const stripPass = `${weightOf}
uniform sampler2D residuals, unders, rivals;
uniform int turn;
layout(location = 0) out vec4 sums;
layout(location = 1) out vec4 ifBlack;
void main() {
  vec4 shape = texelFetch(rivals, ivec2(gl_FragCoord.x, turn), 0);
  ivec2 size = textureSize(residuals, 0), pixel;
  float reach = shape.z + 0.5;
  int bottom = min(size.y - 1, int(shape.y + reach));
  sums = ifBlack = vec4(0);
  for (pixel.y = max(0, int(shape.y - reach)) + int(gl_FragCoord.y); pixel.y <= bottom; pixel.y += ${STRIPS}) {
    float rise = float(pixel.y) + 0.5 - shape.y, chord = sqrt(max(0.0, reach * reach - rise * rise));
    int right = min(size.x - 1, int(shape.x + chord));
    for (pixel.x = max(0, int(shape.x - chord)); pixel.x <= right; pixel.x++) {
      vec4 residual = texelFetch(residuals, pixel, 0);
      float share = weightOf(shape, pixel) * exp(residual.a);
      vec3 hidden = share * texelFetch(unders, pixel, 0).rgb;
      sums += share * vec4(hidden - residual.rgb, share);
      ifBlack.r += dot(hidden, hidden - 2.0 * residual.rgb);
    }
  }
}`;

/** Each rival's best colour, and what it adds to the sum of squares. */
export const scorePass = `
uniform sampler2D stripSums, stripsIfBlack;
out vec4 score;
void main() {
  vec4 sums = vec4(0);
  float ifBlack = 0.0;
  for (ivec2 strip = ivec2(gl_FragCoord.x, 0); strip.y < ${STRIPS}; strip.y++) {
    sums += texelFetch(stripSums, strip, 0);
    ifBlack += texelFetch(stripsIfBlack, strip, 0).r;
  }
  vec3 best = clamp(round(sums.rgb / max(sums.a, 1e-30)), 0.0, 255.0);
  score = vec4(best, ifBlack + dot(best, sums.a * best - 2.0 * sums.rgb));
}`;

/** Writes the winner into this turn's column: its shape, and above that its colour. */
export const choicePass = `
uniform sampler2D scores, rivals;
uniform int turn;
out vec4 winner;
void main() {
  if (int(gl_FragCoord.x) != turn) discard;
  int best = 0;
  winner = texelFetch(scores, ivec2(0), 0);
  for (int rival = 1; rival < ${RIVALS}; rival++) {
    vec4 score = texelFetch(scores, ivec2(rival, 0), 0);
    if (score.a < winner.a) { winner = score; best = rival; }
  }
  if (gl_FragCoord.y < 1.0) winner = texelFetch(rivals, ivec2(best, turn), 0);
}`;
