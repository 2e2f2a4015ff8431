/** `#include <sdf2d>`, which `sdf-shape` draws with too. docs/shapes.md lists the functions. */
export const sdf2d = /* glsl */ `
vec2 sdfViewportTopLeft(vec2 uv, vec2 size) { return vec2(uv.x, 1.0 - uv.y) * size; }
vec2 sdfViewportCentered(vec2 uv, vec2 size) { return sdfViewportTopLeft(uv, size) - 0.5 * size; }

vec2 sdfTranslate(vec2 p, vec2 offset) { return p - offset; }
vec2 sdfRotate(vec2 p, vec2 axis) { return vec2(dot(p, axis), p.y * axis.x - p.x * axis.y); }
vec2 sdfRotate(vec2 p, float angle) { return sdfRotate(p, vec2(cos(angle), sin(angle))); }
vec2 sdfScale(vec2 p, float factor) { return p / factor; }

float sdfPoint(vec2 p, vec2 at) { return distance(p, at); }
float sdfCircle(vec2 p, float radius) { return length(p) - radius; }
float sdfLine(vec2 p, vec2 a, vec2 b) {
  p -= a;
  b -= a;
  return length(p - b * clamp(dot(p, b) / max(dot(b, b), 1e-30), 0.0, 1.0));
}
float sdfBox(vec2 p, vec2 halfSize, float radius) {
  p = abs(p) - halfSize + radius;
  return length(max(p, 0.0)) + min(max(p.x, p.y), 0.0) - radius;
}
float sdfBox(vec2 p, vec2 halfSize, vec4 radii) {
  vec2 side = p.x > 0.0 ? radii.yz : radii.xw;
  return sdfBox(p, halfSize, p.y > 0.0 ? side.y : side.x);
}
float sdfHexagon(vec2 p, float radius) {
  vec2 mirror = vec2(0.8660254, -0.5);
  p = abs(p);
  p -= 2.0 * max(dot(p, mirror), 0.0) * mirror;
  p = vec2(max(abs(p.x) - 0.5 * radius, 0.0), p.y - mirror.x * radius);
  return p.y < 0.0 ? -length(p) : length(p);
}
float sdfArc(vec2 p, float radius, vec2 end) {
  p.y = abs(p.y);
  return end.x * p.y > end.y * p.x ? distance(p, end * radius) : abs(length(p) - radius);
}
float sdfArc(vec2 p, float radius, float start, float end) {
  float reach = min(0.5 * abs(end - start), 3.1415926);
  return sdfArc(sdfRotate(p, 0.5 * (start + end)), radius, vec2(cos(reach), sin(reach)));
}
const float SDF_FAR = 1e30;
float sdfEdge(float d, vec2 p, vec2 a, vec2 b) {
  bool crosses = a.y > p.y != b.y > p.y && sdfRotate(p - a, b - a).y > 0.0 == b.y > a.y;
  float nearest = max(min(abs(d), sdfLine(p, a, b)), 1e-30);
  return d < 0.0 != crosses ? -nearest : nearest;
}
float sdfTriangle(vec2 p, vec2 a, vec2 b, vec2 c) {
  return sdfEdge(sdfEdge(sdfEdge(SDF_FAR, p, a, b), p, b, c), p, c, a);
}

float sdfUnion(float a, float b) { return min(a, b); }
float sdfSubtract(float a, float b) { return max(a, -b); }
float sdfIntersect(float a, float b) { return max(a, b); }
float sdfSmoothUnion(float a, float b, float smoothing) {
  float overlap = max(smoothing - abs(a - b), 0.0);
  return min(a, b) - overlap * overlap / max(4.0 * smoothing, 1e-30);
}
float sdfMorph(float a, float b, float amount) { return mix(a, b, amount); }

float sdfFill(float d, float pixel) { return clamp(0.5 - d / pixel, 0.0, 1.0); }
float sdfStroke(float d, float width, float pixel) {
  return sdfFill(d - 0.5 * width, pixel) - sdfFill(d + 0.5 * width, pixel);
}
float sdfBlur(float d, float blur) { return smoothstep(0.0, 1.0, sdfFill(d, 2.0 * blur)); }
float sdfGlow(float d, float reach) {
  float near = max(1.0 - abs(d) / max(reach, 1e-30), 0.0);
  return near * near;
}
vec4 sdfOver(vec4 top, vec4 bottom) { return top + bottom * (1.0 - top.a); }
vec3 sdfContours(float d, float spacing, float pixel) {
  vec3 color = d < 0.0 ? vec3(0.25, 0.55, 0.95) : vec3(0.95, 0.6, 0.25);
  color *= 0.25 + 0.75 / (1.0 + abs(d) / (6.0 * spacing));
  float contour = sdfStroke(d - spacing * round(d / spacing), pixel, pixel);
  color *= 1.0 - 0.45 * contour * (1.0 - smoothstep(0.2, 0.5, pixel / spacing));
  return mix(color, vec3(1), sdfStroke(d, 2.0 * pixel, pixel));
}`;
