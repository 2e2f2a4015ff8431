/** One counter-clockwise triangle that covers the target, and needs no buffer. */
export const passVertex = `#version 300 es
out vec2 v_uv;
void main() {
  v_uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  gl_Position = vec4(v_uv * 2.0 - 1.0, 0, 1);
}`;
