// Never run: it has to pass the type checker, under each framework's JSX.
export const scene = (
  <shader-canvas
    width={400}
    pixel-ratio="2"
    aria-label="A triangle"
    onframe={(event) => event.detail}
    ref={(canvas) => void canvas?.toImageData()}
  >
    <clear-buffers color={[1, 1, 1]} />
    <shader-program>
      <vertex-shader source="in vec4 position; void main() { gl_Position = position; }" />
      <vertex-buffer key="a" name="position" data={new Float32Array(6)} />
      <texture-2d name="picture" flipY={false} hidden />
      <draw-arrays mode="triangle-fan" count="input(count)" if="input(shown)" />
    </shader-program>
  </shader-canvas>
);

// @ts-expect-error There is no such attribute.
export const misspelt = <draw-arrays cuont={3} />;
// @ts-expect-error A count is not a list.
export const mistyped = <draw-arrays count={[3]} />;
