/** Shows the texture `picture`, texel for pixel. */
export const showPicture = `
  uniform sampler2D picture;
  out vec4 color;
  void main() { color = vec4(texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb, 1); }`;

export const white = 'out vec4 color; void main() { color = vec4(1); }';

/** One white pixel at each `position`. */
export const dots = {
  vertex: `
    in vec4 position;
    void main() {
      gl_Position = vec4(position.xy, 0, 1);
      gl_PointSize = 1.0;
    }`,
  fragment: white,
};
