// Made by `npm run generate` from the tag declarations.
import '../dist/elements/core.js';
import '../dist/elements/index.js';

/** Any text, written so that editors still offer the keywords beside it. */
type AnyText = string & {};
type Attribute = AnyText | number | boolean;
type Property<Tag extends keyof HTMLElementTagNameMap, Key extends keyof HTMLElementTagNameMap[Tag]> =
  | HTMLElementTagNameMap[Tag][Key]
  | AnyText;
type Listener = (event: CustomEvent) => void;

/** A module's tag is a plain element. */
export type ElementOf<Tag> = Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : HTMLElement;

/** The props of each tag, apart from those that a framework gives every element. */
export interface TagProps {
  /** Holds a scene and shows its picture. */
  'shader-canvas': {
    /** In CSS pixels. CSS overrides it. */
    'width'?: Property<'shader-canvas', 'width'>;
    /** In CSS pixels. CSS overrides it. */
    'height'?: Property<'shader-canvas', 'height'>;
    /** Pixels of the drawing buffer for each CSS pixel; `devicePixelRatio` if left out. */
    'pixelRatio'?: Property<'shader-canvas', 'pixelRatio'>;
    /** Pixels of the drawing buffer for each CSS pixel; `devicePixelRatio` if left out. */
    'pixel-ratio'?: Attribute;
    /** Multiplies that by any enlargement from a CSS transform or `zoom`, as in a slide deck. */
    'followScale'?: Property<'shader-canvas', 'followScale'>;
    /** Multiplies that by any enlargement from a CSS transform or `zoom`, as in a slide deck. */
    'follow-scale'?: Attribute;
    /** Stops the clock. Edits still redraw. */
    'paused'?: Property<'shader-canvas', 'paused'>;
    /** How fast the clock runs from now on. 0 holds it, and below 0 it runs back. */
    'speed'?: Property<'shader-canvas', 'speed'>;
    /** Sets the clock, in seconds. The property reads its present time. */
    'time'?: Property<'shader-canvas', 'time'>;
    /** Draws on every frame, for scenes that a `frame` listener animates. */
    'loop'?: Property<'shader-canvas', 'loop'>;
    /** `quiet` hides the overlay, and nothing else. */
    'errors'?: 'show' | 'quiet' | Property<'shader-canvas', 'errors'>;
    /** Multisamples the canvas. Changing a context attribute rebuilds every resource, and keeps what was drawn. */
    'antialias'?: Property<'shader-canvas', 'antialias'>;
    /** Lets the page show through. */
    'alpha'?: Property<'shader-canvas', 'alpha'>;
    /** Gives the canvas a depth buffer. */
    'depth'?: Property<'shader-canvas', 'depth'>;
    /** Gives the canvas a stencil buffer. */
    'stencil'?: Property<'shader-canvas', 'stencil'>;
    /** Which GPU to ask for. */
    'powerPreference'?: 'default' | 'low-power' | 'high-performance' | Property<'shader-canvas', 'powerPreference'>;
    /** Which GPU to ask for. */
    'power-preference'?: 'default' | 'low-power' | 'high-performance' | Attribute;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'shader-canvas', 'pickable'>;
    /** Before each frame, with `time` and `delta` in `detail`. Edits made in the listener show in that frame. */
    'onframe'?: Listener;
    /** Bubbles from the element at fault, with the entry as `detail`. */
    'ondiagnostic'?: Listener;
  };
  /** Links its two shaders, for the draws inside it. */
  'shader-program': {
    /** The `id` of another tag in this canvas, whose resource it stands for. */
    'use'?: Property<'shader-program', 'use'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'shader-program', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'shader-program', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'shader-program', 'pickable'>;
  };
  /** The GLSL that places each vertex. */
  'vertex-shader': {
    /** A URL, a `data:` URL or the `#id` of a script or a text area. */
    'src'?: Property<'vertex-shader', 'src'>;
    /** The GLSL itself. It goes before `src`, which goes before the text. */
    'source'?: Property<'vertex-shader', 'source'>;
    /** The `id` of another tag in this canvas, whose resource it stands for. */
    'use'?: Property<'vertex-shader', 'use'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'vertex-shader', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'vertex-shader', 'unless'>;
  };
  /** The GLSL that colours each pixel. */
  'fragment-shader': {
    /** A URL, a `data:` URL or the `#id` of a script or a text area. */
    'src'?: Property<'fragment-shader', 'src'>;
    /** The GLSL itself. It goes before `src`, which goes before the text. */
    'source'?: Property<'fragment-shader', 'source'>;
    /** The `id` of another tag in this canvas, whose resource it stands for. */
    'use'?: Property<'fragment-shader', 'use'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'fragment-shader', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'fragment-shader', 'unless'>;
  };
  /** Runs a fragment shader, or a Shadertoy `mainImage`, over the whole target. The shader gets `in vec2 v_uv`. */
  'shader-pass': {
    /** A URL, a `data:` URL or the `#id` of a script or a text area. */
    'src'?: Property<'shader-pass', 'src'>;
    /** The GLSL itself. It goes before `src`, which goes before the text. */
    'source'?: Property<'shader-pass', 'source'>;
    /** The `id` of another tag in this canvas, whose resource it stands for. */
    'use'?: Property<'shader-pass', 'use'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'shader-pass', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'shader-pass', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'shader-pass', 'pickable'>;
  };
  /** Sets a uniform. The call, and the count of numbers, follow from the shader's own type. */
  'uniform-value': {
    /** The uniform, an element such as `weights[2]`, or a member such as `lights[0].color`. */
    'name'?: Property<'uniform-value', 'name'>;
    /** Numbers, `true` or `false`, CSS colours for `vec3` and `vec4`, or JSON for a struct. Arrays are filled up with zeros. */
    'value'?: Property<'uniform-value', 'value'>;
    /** A URL or `#id` whose text is the value. */
    'src'?: Property<'uniform-value', 'src'>;
    /** The `id` of another tag in this canvas, whose resource it stands for. */
    'use'?: Property<'uniform-value', 'use'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'uniform-value', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'uniform-value', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'uniform-value', 'off'>;
  };
  /** Numbers for an input of the vertex shader, or for several if it has `vertex-attribute` children. */
  'vertex-buffer': {
    /** The vertex shader's input. */
    'name'?: Property<'vertex-buffer', 'name'>;
    /** Numbers for each vertex; as many as `columns` give, or else as the shader declares, if left out. */
    'size'?: Property<'vertex-buffer', 'size'>;
    /** The number at which it starts; after the attribute before it if left out. */
    'offset'?: Property<'vertex-buffer', 'offset'>;
    /** Maps whole numbers to 0…1, or -1…1, by their type's range. */
    'normalized'?: Property<'vertex-buffer', 'normalized'>;
    /** The numbers. It goes before `src`, which goes before the text. A typed array is uploaded with no copy. */
    'data'?: Property<'vertex-buffer', 'data'>;
    /** A URL or `#id` of a list of numbers, CSV, TSV, JSON or raw binary. */
    'src'?: Property<'vertex-buffer', 'src'>;
    /** A table's columns, by name or by number from 1, between spaces or commas. Each row is a vertex. If `use` names a mesh, which of its buffers. */
    'columns'?: Property<'vertex-buffer', 'columns'>;
    /** What the file is, or the name of a registered loader; known by its name and its start if left out. */
    'format'?: 'numbers' | 'csv' | 'tsv' | 'json' | 'binary' | Property<'vertex-buffer', 'format'>;
    /** The file's text encoding, such as `windows-1252`; UTF-8 if left out. A byte-order mark goes before it. */
    'encoding'?: Property<'vertex-buffer', 'encoding'>;
    /** What stands between a table's cells; found from its first rows if left out. */
    'delimiter'?: 'comma' | 'semicolon' | 'tab' | 'bar' | 'space' | 'none' | Property<'vertex-buffer', 'delimiter'>;
    /** The row that names a table's columns, counted from 1, or `none`; found from its first rows if left out. */
    'header'?: 'none' | Property<'vertex-buffer', 'header'>;
    /** The order of day, month and year, for a column whose dates all look like `01/02/2024`. */
    'dateOrder'?: 'dmy' | 'mdy' | 'ymd' | Property<'vertex-buffer', 'dateOrder'>;
    /** The order of day, month and year, for a column whose dates all look like `01/02/2024`. */
    'date-order'?: 'dmy' | 'mdy' | 'ymd' | Attribute;
    /** The decimal mark, for a column whose numbers all look like `1,234`. */
    'decimal'?: 'point' | 'comma' | Property<'vertex-buffer', 'decimal'>;
    /** The number, colour or name that an empty cell stands for, or `skip` to hide its point. Without it, one is an error. */
    'missing'?: Property<'vertex-buffer', 'missing'>;
    /** The hint for `bufferData`. */
    'usage'?: 'static-draw' | 'static-read' | 'static-copy' | 'dynamic-draw' | 'dynamic-read' | 'dynamic-copy' | 'stream-draw' | 'stream-read' | 'stream-copy' | Property<'vertex-buffer', 'usage'>;
    /** The `id` of another tag in this canvas, whose resource it stands for. */
    'use'?: Property<'vertex-buffer', 'use'>;
    /** Numbers from one vertex to the next; the sum of the sizes if left out. */
    'stride'?: Property<'vertex-buffer', 'stride'>;
    /** Moves on once for this many instances, and not for each vertex. */
    'divisor'?: Property<'vertex-buffer', 'divisor'>;
    /** One value for all vertices, given here or as the data. */
    'constant'?: Property<'vertex-buffer', 'constant'>;
    /** How the numbers are stored. If left out: a typed array's own type, or else the shader's. */
    'type'?: 'float' | 'half-float' | 'byte' | 'unsigned-byte' | 'short' | 'unsigned-short' | 'int' | 'unsigned-int' | 'int-2-10-10-10-rev' | 'unsigned-int-2-10-10-10-rev' | Property<'vertex-buffer', 'type'>;
    /** With no data, how many vertices to make. */
    'vertices'?: Property<'vertex-buffer', 'vertices'>;
    /** An expression, as in `calc()`, for each of `vertices`. In it `i` counts them, and `u` runs from 0 to 1. */
    'formula'?: Property<'vertex-buffer', 'formula'>;
    /** What to fill `vertices` with; `zero` if left out. */
    'generate'?: 'zero' | 'random' | 'grid' | Property<'vertex-buffer', 'generate'>;
    /** Where generated numbers start, for all components or for each; 0 if left out. */
    'min'?: Property<'vertex-buffer', 'min'>;
    /** Where they end; 1 if left out. */
    'max'?: Property<'vertex-buffer', 'max'>;
    /** Picks other random numbers. They are the same on every load. */
    'seed'?: Property<'vertex-buffer', 'seed'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'vertex-buffer', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'vertex-buffer', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'vertex-buffer', 'off'>;
    /** A `ProgressEvent` that bubbles, for each part of `src` that arrives. */
    'onprogress'?: Listener;
  };
  /** One attribute of interleaved data. */
  'vertex-attribute': {
    /** The vertex shader's input. */
    'name'?: Property<'vertex-attribute', 'name'>;
    /** Numbers for each vertex; as many as `columns` give, or else as the shader declares, if left out. */
    'size'?: Property<'vertex-attribute', 'size'>;
    /** The number at which it starts; after the attribute before it if left out. */
    'offset'?: Property<'vertex-attribute', 'offset'>;
    /** Maps whole numbers to 0…1, or -1…1, by their type's range. */
    'normalized'?: Property<'vertex-attribute', 'normalized'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'vertex-attribute', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'vertex-attribute', 'unless'>;
  };
  /** A scope for settings. With `use`, it replays another group, hidden or not, under the present settings and its own children. */
  'draw-group': {
    /** The `id` of another tag in this canvas, whose resource it stands for. */
    'use'?: Property<'draw-group', 'use'>;
    /** Draws its children in the order of their transforms' depth from the camera. */
    'sort'?: 'none' | 'front-to-back' | 'back-to-front' | Property<'draw-group', 'sort'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'draw-group', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'draw-group', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'draw-group', 'pickable'>;
  };
  /** Clears the buffers that it names or, if it names none, all: to transparent, depth 1 and stencil 0. */
  'clear-buffers': {
    /** It is premultiplied for you. An integer target takes its numbers as they are. */
    'color'?: Property<'clear-buffers', 'color'>;
    /** 1 is the farthest. */
    'depth'?: Property<'clear-buffers', 'depth'>;
    /** The stencil value. */
    'stencil'?: Property<'clear-buffers', 'stencil'>;
    /** Which colour target, counted from 0; all if left out. */
    'target'?: Property<'clear-buffers', 'target'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'clear-buffers', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'clear-buffers', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'clear-buffers', 'pickable'>;
  };
  /** Draws the vertices in scope, in order. */
  'draw-arrays': {
    /** What the vertices make. */
    'mode'?: 'points' | 'lines' | 'line-loop' | 'line-strip' | 'triangles' | 'triangle-strip' | 'triangle-fan' | Property<'draw-arrays', 'mode'>;
    /** The vertex, or the index, to start at. */
    'first'?: Property<'draw-arrays', 'first'>;
    /** How many vertices or indices; all in the buffers if left out. */
    'count'?: Property<'draw-arrays', 'count'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'draw-arrays', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'draw-arrays', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'draw-arrays', 'pickable'>;
  };
  /** Draws the vertices that the index buffer names. */
  'draw-elements': {
    /** What the vertices make. */
    'mode'?: 'points' | 'lines' | 'line-loop' | 'line-strip' | 'triangles' | 'triangle-strip' | 'triangle-fan' | Property<'draw-elements', 'mode'>;
    /** The vertex, or the index, to start at. */
    'first'?: Property<'draw-elements', 'first'>;
    /** How many vertices or indices; all in the buffers if left out. */
    'count'?: Property<'draw-elements', 'count'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'draw-elements', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'draw-elements', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'draw-elements', 'pickable'>;
  };
  /** Draws the vertices many times in one call, with indices if there are any in scope. */
  'instanced-draw': {
    /** What the vertices make. */
    'mode'?: 'points' | 'lines' | 'line-loop' | 'line-strip' | 'triangles' | 'triangle-strip' | 'triangle-fan' | Property<'instanced-draw', 'mode'>;
    /** The vertex, or the index, to start at. */
    'first'?: Property<'instanced-draw', 'first'>;
    /** How many vertices or indices; all in the buffers if left out. */
    'count'?: Property<'instanced-draw', 'count'>;
    /** How many times; as many as the buffers with a `divisor` hold if left out. */
    'instances'?: Property<'instanced-draw', 'instances'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'instanced-draw', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'instanced-draw', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'instanced-draw', 'pickable'>;
  };
  /** Which vertices `draw-elements` and `instanced-draw` draw, counted from 0. `-1` restarts a strip. */
  'index-buffer': {
    /** The numbers. It goes before `src`, which goes before the text. A typed array is uploaded with no copy. */
    'data'?: Property<'index-buffer', 'data'>;
    /** A URL or `#id` of a list of numbers, CSV, TSV, JSON or raw binary. */
    'src'?: Property<'index-buffer', 'src'>;
    /** A table's columns, by name or by number from 1, between spaces or commas. Each row is a vertex. If `use` names a mesh, which of its buffers. */
    'columns'?: Property<'index-buffer', 'columns'>;
    /** What the file is, or the name of a registered loader; known by its name and its start if left out. */
    'format'?: 'numbers' | 'csv' | 'tsv' | 'json' | 'binary' | Property<'index-buffer', 'format'>;
    /** The file's text encoding, such as `windows-1252`; UTF-8 if left out. A byte-order mark goes before it. */
    'encoding'?: Property<'index-buffer', 'encoding'>;
    /** What stands between a table's cells; found from its first rows if left out. */
    'delimiter'?: 'comma' | 'semicolon' | 'tab' | 'bar' | 'space' | 'none' | Property<'index-buffer', 'delimiter'>;
    /** The row that names a table's columns, counted from 1, or `none`; found from its first rows if left out. */
    'header'?: 'none' | Property<'index-buffer', 'header'>;
    /** The order of day, month and year, for a column whose dates all look like `01/02/2024`. */
    'dateOrder'?: 'dmy' | 'mdy' | 'ymd' | Property<'index-buffer', 'dateOrder'>;
    /** The order of day, month and year, for a column whose dates all look like `01/02/2024`. */
    'date-order'?: 'dmy' | 'mdy' | 'ymd' | Attribute;
    /** The decimal mark, for a column whose numbers all look like `1,234`. */
    'decimal'?: 'point' | 'comma' | Property<'index-buffer', 'decimal'>;
    /** The number, colour or name that an empty cell stands for, or `skip` to hide its point. Without it, one is an error. */
    'missing'?: Property<'index-buffer', 'missing'>;
    /** The hint for `bufferData`. */
    'usage'?: 'static-draw' | 'static-read' | 'static-copy' | 'dynamic-draw' | 'dynamic-read' | 'dynamic-copy' | 'stream-draw' | 'stream-read' | 'stream-copy' | Property<'index-buffer', 'usage'>;
    /** The `id` of another tag in this canvas, whose resource it stands for. */
    'use'?: Property<'index-buffer', 'use'>;
    /** 16 or 32 bits, as needed, if left out. */
    'type'?: 'unsigned-byte' | 'unsigned-short' | 'unsigned-int' | Property<'index-buffer', 'type'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'index-buffer', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'index-buffer', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'index-buffer', 'off'>;
    /** A `ProgressEvent` that bubbles, for each part of `src` that arrives. */
    'onprogress'?: Listener;
  };
  /** Fills a uniform block from its `uniform-value` children, packed as the shader's reflection says. */
  'uniform-buffer': {
    /** The name of the block, not of its instance. */
    'name'?: Property<'uniform-buffer', 'name'>;
    /** Another `uniform-buffer`, or a `vertex-buffer` whose numbers are laid out for the block already. */
    'use'?: Property<'uniform-buffer', 'use'>;
    /** With a `vertex-buffer`, the number at which the block starts. */
    'offset'?: Property<'uniform-buffer', 'offset'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'uniform-buffer', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'uniform-buffer', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'uniform-buffer', 'off'>;
  };
  /** Turns blending on. With no attributes, it lays straight-alpha colour over what is there. */
  'blend-func': {
    /** The factor of the shader's colour; `src-alpha` if left out. */
    'source'?: 'zero' | 'one' | 'src-color' | 'dst-color' | 'src-alpha' | 'dst-alpha' | 'constant-color' | 'constant-alpha' | 'one-minus-src-color' | 'one-minus-dst-color' | 'one-minus-src-alpha' | 'one-minus-dst-alpha' | 'one-minus-constant-color' | 'one-minus-constant-alpha' | 'src-alpha-saturate' | Property<'blend-func', 'source'>;
    /** The factor of the colour that is there. */
    'destination'?: 'zero' | 'one' | 'src-color' | 'dst-color' | 'src-alpha' | 'dst-alpha' | 'constant-color' | 'constant-alpha' | 'one-minus-src-color' | 'one-minus-dst-color' | 'one-minus-src-alpha' | 'one-minus-dst-alpha' | 'one-minus-constant-color' | 'one-minus-constant-alpha' | Property<'blend-func', 'destination'>;
    /** If left out, as `source`, except that `src-alpha` becomes `one`. */
    'sourceAlpha'?: 'zero' | 'one' | 'src-color' | 'dst-color' | 'src-alpha' | 'dst-alpha' | 'constant-color' | 'constant-alpha' | 'one-minus-src-color' | 'one-minus-dst-color' | 'one-minus-src-alpha' | 'one-minus-dst-alpha' | 'one-minus-constant-color' | 'one-minus-constant-alpha' | 'src-alpha-saturate' | Property<'blend-func', 'sourceAlpha'>;
    /** If left out, as `source`, except that `src-alpha` becomes `one`. */
    'source-alpha'?: 'zero' | 'one' | 'src-color' | 'dst-color' | 'src-alpha' | 'dst-alpha' | 'constant-color' | 'constant-alpha' | 'one-minus-src-color' | 'one-minus-dst-color' | 'one-minus-src-alpha' | 'one-minus-dst-alpha' | 'one-minus-constant-color' | 'one-minus-constant-alpha' | 'src-alpha-saturate' | Attribute;
    /** As `destination` if left out. */
    'destinationAlpha'?: 'zero' | 'one' | 'src-color' | 'dst-color' | 'src-alpha' | 'dst-alpha' | 'constant-color' | 'constant-alpha' | 'one-minus-src-color' | 'one-minus-dst-color' | 'one-minus-src-alpha' | 'one-minus-dst-alpha' | 'one-minus-constant-color' | 'one-minus-constant-alpha' | Property<'blend-func', 'destinationAlpha'>;
    /** As `destination` if left out. */
    'destination-alpha'?: 'zero' | 'one' | 'src-color' | 'dst-color' | 'src-alpha' | 'dst-alpha' | 'constant-color' | 'constant-alpha' | 'one-minus-src-color' | 'one-minus-dst-color' | 'one-minus-src-alpha' | 'one-minus-dst-alpha' | 'one-minus-constant-color' | 'one-minus-constant-alpha' | Attribute;
    /** The shader has multiplied its colour by its alpha, so `source` defaults to `one`. */
    'premultiplied'?: Property<'blend-func', 'premultiplied'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'blend-func', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'blend-func', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'blend-func', 'off'>;
  };
  /** How the two blended colours are combined. */
  'blend-equation': {
    /** For the colour. */
    'mode'?: 'func-add' | 'func-subtract' | 'func-reverse-subtract' | 'min' | 'max' | Property<'blend-equation', 'mode'>;
    /** For the alpha; as `mode` if left out. */
    'modeAlpha'?: 'func-add' | 'func-subtract' | 'func-reverse-subtract' | 'min' | 'max' | Property<'blend-equation', 'modeAlpha'>;
    /** For the alpha; as `mode` if left out. */
    'mode-alpha'?: 'func-add' | 'func-subtract' | 'func-reverse-subtract' | 'min' | 'max' | Attribute;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'blend-equation', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'blend-equation', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'blend-equation', 'off'>;
  };
  /** The colour behind the `constant-…` blend factors. */
  'blend-color': {
    /** As it is given, not premultiplied. */
    'color'?: Property<'blend-color', 'color'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'blend-color', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'blend-color', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'blend-color', 'off'>;
  };
  /** Keeps draws and clears out of some channels. */
  'color-mask': {
    /** Whether this channel is written. */
    'red'?: Property<'color-mask', 'red'>;
    /** Whether this channel is written. */
    'green'?: Property<'color-mask', 'green'>;
    /** Whether this channel is written. */
    'blue'?: Property<'color-mask', 'blue'>;
    /** Whether this channel is written. */
    'alpha'?: Property<'color-mask', 'alpha'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'color-mask', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'color-mask', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'color-mask', 'off'>;
  };
  /** Turns the depth test on. */
  'depth-func': {
    /** How a new depth must compare with the stored one to be drawn. */
    'func'?: 'never' | 'less' | 'equal' | 'lequal' | 'greater' | 'notequal' | 'gequal' | 'always' | Property<'depth-func', 'func'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'depth-func', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'depth-func', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'depth-func', 'off'>;
  };
  /** Whether draws and clears write depth. */
  'depth-mask': {
    /** `false` tests depth without changing it. */
    'write'?: Property<'depth-mask', 'write'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'depth-mask', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'depth-mask', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'depth-mask', 'off'>;
  };
  /** Where clip-space depth, from -1 to 1, lands in the depth buffer. */
  'depth-range': {
    /** For -1. WebGL needs it to be at most `far`. */
    'near'?: Property<'depth-range', 'near'>;
    /** For 1. */
    'far'?: Property<'depth-range', 'far'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'depth-range', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'depth-range', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'depth-range', 'off'>;
  };
  /** Moves triangles in depth, so that a decal or a shadow does not fight its surface. */
  'polygon-offset': {
    /** Times the triangle's slope in depth. */
    'factor'?: Property<'polygon-offset', 'factor'>;
    /** Times the smallest step in depth. */
    'units'?: Property<'polygon-offset', 'units'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'polygon-offset', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'polygon-offset', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'polygon-offset', 'off'>;
  };
  /** Turns the stencil test on. */
  'stencil-func': {
    /** How `reference` must compare with the stored value. */
    'func'?: 'never' | 'less' | 'equal' | 'lequal' | 'greater' | 'notequal' | 'gequal' | 'always' | Property<'stencil-func', 'func'>;
    /** The value to compare with, and that `replace` writes. */
    'reference'?: Property<'stencil-func', 'reference'>;
    /** The bits that are compared. */
    'mask'?: Property<'stencil-func', 'mask'>;
    /** Which triangles it is for. */
    'face'?: 'front' | 'back' | 'front-and-back' | Property<'stencil-func', 'face'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'stencil-func', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'stencil-func', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'stencil-func', 'off'>;
  };
  /** What draws do to the stencil buffer. */
  'stencil-op': {
    /** Where the stencil test fails. */
    'fail'?: 'keep' | 'zero' | 'replace' | 'incr' | 'incr-wrap' | 'decr' | 'decr-wrap' | 'invert' | Property<'stencil-op', 'fail'>;
    /** Where it passes and the depth test fails. */
    'depthFail'?: 'keep' | 'zero' | 'replace' | 'incr' | 'incr-wrap' | 'decr' | 'decr-wrap' | 'invert' | Property<'stencil-op', 'depthFail'>;
    /** Where it passes and the depth test fails. */
    'depth-fail'?: 'keep' | 'zero' | 'replace' | 'incr' | 'incr-wrap' | 'decr' | 'decr-wrap' | 'invert' | Attribute;
    /** Where both pass. */
    'pass'?: 'keep' | 'zero' | 'replace' | 'incr' | 'incr-wrap' | 'decr' | 'decr-wrap' | 'invert' | Property<'stencil-op', 'pass'>;
    /** Which triangles it is for. */
    'face'?: 'front' | 'back' | 'front-and-back' | Property<'stencil-op', 'face'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'stencil-op', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'stencil-op', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'stencil-op', 'off'>;
  };
  /** Which bits of the stencil buffer draws and clears may write. */
  'stencil-mask': {
    /** The bits; `0` writes none. */
    'mask'?: Property<'stencil-mask', 'mask'>;
    /** Which triangles it is for. */
    'face'?: 'front' | 'back' | 'front-and-back' | Property<'stencil-mask', 'face'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'stencil-mask', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'stencil-mask', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'stencil-mask', 'off'>;
  };
  /** Leaves out triangles that face one way. */
  'cull-face': {
    /** Which are left out. */
    'mode'?: 'front' | 'back' | 'front-and-back' | Property<'cull-face', 'mode'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'cull-face', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'cull-face', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'cull-face', 'off'>;
  };
  /** Which way round the corners of a triangle go when it faces the viewer. */
  'front-face': {
    /** Counter-clockwise or clockwise. */
    'mode'?: 'ccw' | 'cw' | Property<'front-face', 'mode'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'front-face', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'front-face', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'front-face', 'off'>;
  };
  /** The width of lines. Most devices draw only 1; `wide-lines` draws any. */
  'line-width': {
    /** In pixels. */
    'width'?: Property<'line-width', 'width'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'line-width', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'line-width', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'line-width', 'off'>;
  };
  /** Draws to only a share of the samples of each multisampled pixel. */
  'sample-coverage': {
    /** The share. */
    'value'?: Property<'sample-coverage', 'value'>;
    /** Takes the other samples. */
    'invert'?: Property<'sample-coverage', 'invert'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'sample-coverage', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'sample-coverage', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'sample-coverage', 'off'>;
  };
  /** Draws to as many samples of each multisampled pixel as the shader's alpha says. */
  'alpha-to-coverage': {
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'alpha-to-coverage', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'alpha-to-coverage', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'alpha-to-coverage', 'off'>;
  };
  /** The part of the target that clip space is stretched over. */
  'viewport-rect': {
    /** The left edge. Numbers are CSS pixels or, in a target with a size of its own, its pixels. */
    'x'?: Property<'viewport-rect', 'x'>;
    /** The bottom edge, from the bottom. */
    'y'?: Property<'viewport-rect', 'y'>;
    /** The target's width if left out. */
    'width'?: Property<'viewport-rect', 'width'>;
    /** The target's height if left out. */
    'height'?: Property<'viewport-rect', 'height'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'viewport-rect', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'viewport-rect', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'viewport-rect', 'off'>;
  };
  /** The only part of the target that draws and clears may touch. */
  'scissor-rect': {
    /** The left edge. Numbers are CSS pixels or, in a target with a size of its own, its pixels. */
    'x'?: Property<'scissor-rect', 'x'>;
    /** The bottom edge, from the bottom. */
    'y'?: Property<'scissor-rect', 'y'>;
    /** The target's width if left out. */
    'width'?: Property<'scissor-rect', 'width'>;
    /** The target's height if left out. */
    'height'?: Property<'scissor-rect', 'height'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'scissor-rect', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'scissor-rect', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'scissor-rect', 'off'>;
  };
  /** A picture, a video, pixels or a target, for a `sampler2D`. Several pictures become an atlas, with their places in `<name>Rects`. */
  'texture-2d': {
    /** The shader's sampler. */
    'name'?: Property<'texture-2d', 'name'>;
    /** The `id` of a texture or a target. Filter and wrap may still differ from its own. */
    'use'?: Property<'texture-2d', 'use'>;
    /** A picture or a video, a `.ktx2` file, or pixels in a `.bin`, `.txt` or `.json` file, by URL or `#id`. Several pictures go between spaces. */
    'src'?: Property<'texture-2d', 'src'>;
    /** Pictures from script. Set it again after drawing to a canvas. */
    'source'?: Property<'texture-2d', 'source'>;
    /** Pixels in GL's order: bottom row first, tightly packed. It goes before `source`, `src` and the text. */
    'data'?: Property<'texture-2d', 'data'>;
    /** If left out: `rgba8`, with numbers from 0 to 255, or `rgba32f` for a `Float32Array`. */
    'format'?: 'rgba8' | 'rgba16f' | 'rgba32f' | 'rgba8-snorm' | 'rgba8i' | 'rgba8ui' | 'rgba16i' | 'rgba16ui' | 'rgba32i' | 'rgba32ui' | 'rgb8' | 'rgb16f' | 'rgb32f' | 'rgb8-snorm' | 'rgb8i' | 'rgb8ui' | 'rgb16i' | 'rgb16ui' | 'rgb32i' | 'rgb32ui' | 'rg8' | 'rg16f' | 'rg32f' | 'rg8-snorm' | 'rg8i' | 'rg8ui' | 'rg16i' | 'rg16ui' | 'rg32i' | 'rg32ui' | 'r8' | 'r16f' | 'r32f' | 'r8-snorm' | 'r8i' | 'r8ui' | 'r16i' | 'r16ui' | 'r32i' | 'r32ui' | 'srgb8' | 'rgb565' | 'srgb8-alpha8' | 'rgba4' | 'rgb5-a1' | 'r11f-g11f-b10f' | 'rgb9-e5' | 'rgb10-a2' | 'rgb10-a2ui' | 'depth16' | 'depth24' | 'depth32f' | 'depth24-stencil8' | 'depth32f-stencil8' | 'bc1-rgb' | 'bc1-rgb-srgb' | 'bc1' | 'bc1-srgb' | 'bc2' | 'bc2-srgb' | 'bc3' | 'bc3-srgb' | 'bc4' | 'bc4-signed' | 'bc5' | 'bc5-signed' | 'bc6h' | 'bc6h-signed' | 'bc7' | 'bc7-srgb' | 'etc2-rgb8' | 'etc2-rgb8-srgb' | 'etc2-rgb8a1' | 'etc2-rgb8a1-srgb' | 'etc2-rgba8' | 'etc2-rgba8-srgb' | 'eac-r11' | 'eac-r11-signed' | 'eac-rg11' | 'eac-rg11-signed' | 'astc-4x4' | 'astc-4x4-srgb' | 'astc-5x4' | 'astc-5x4-srgb' | 'astc-5x5' | 'astc-5x5-srgb' | 'astc-6x5' | 'astc-6x5-srgb' | 'astc-6x6' | 'astc-6x6-srgb' | 'astc-8x5' | 'astc-8x5-srgb' | 'astc-8x6' | 'astc-8x6-srgb' | 'astc-8x8' | 'astc-8x8-srgb' | 'astc-10x5' | 'astc-10x5-srgb' | 'astc-10x6' | 'astc-10x6-srgb' | 'astc-10x8' | 'astc-10x8-srgb' | 'astc-10x10' | 'astc-10x10-srgb' | 'astc-12x10' | 'astc-12x10-srgb' | 'astc-12x12' | 'astc-12x12-srgb' | Property<'texture-2d', 'format'>;
    /** The picture is data: its colour profile is ignored, and scaling keeps its channels apart. `raw="false"` makes it colour. If left out, that depends on the file, the format and the reader. */
    'raw'?: Property<'texture-2d', 'raw'>;
    /** On by default, except for cube faces, so that (0, 0) is the bottom left of a picture. It does not apply to `data`. */
    'flipY'?: Property<'texture-2d', 'flipY'>;
    /** On by default, except for cube faces, so that (0, 0) is the bottom left of a picture. It does not apply to `data`. */
    'flip-y'?: Attribute;
    /** Keeps a full set of smaller levels up to date. */
    'mipmaps'?: Property<'texture-2d', 'mipmaps'>;
    /** How many levels to hold. Without `mipmaps`, they are yours to draw. */
    'levels'?: Property<'texture-2d', 'levels'>;
    /** In pixels. Pictures are scaled to it, in proportion if `height` is left out. */
    'width'?: Property<'texture-2d', 'width'>;
    /** In pixels. */
    'height'?: Property<'texture-2d', 'height'>;
    /** Slices or layers; as many as the data fills if left out. */
    'depth'?: Property<'texture-2d', 'depth'>;
    /** Cuts a sheet into cells, counted from its top left: layers, slices, faces or atlas rectangles. */
    'columns'?: Property<'texture-2d', 'columns'>;
    /** The rows of a sheet. */
    'rows'?: Property<'texture-2d', 'rows'>;
    /** Multiplies a picture's colour by its alpha. */
    'premultiply'?: Property<'texture-2d', 'premultiply'>;
    /** Uploads a canvas again on every frame. A video needs no such thing. */
    'live'?: Property<'texture-2d', 'live'>;
    /** If left out: `linear` for pictures and 8-bit targets, `nearest` otherwise. With mipmaps, `linear` blends between levels too. */
    'filter'?: 'nearest' | 'linear' | 'nearest-mipmap-nearest' | 'nearest-mipmap-linear' | 'linear-mipmap-nearest' | 'linear-mipmap-linear' | Property<'texture-2d', 'filter'>;
    /** The filter where the texture is shrunk. */
    'minFilter'?: 'nearest' | 'linear' | 'nearest-mipmap-nearest' | 'nearest-mipmap-linear' | 'linear-mipmap-nearest' | 'linear-mipmap-linear' | Property<'texture-2d', 'minFilter'>;
    /** The filter where the texture is shrunk. */
    'min-filter'?: 'nearest' | 'linear' | 'nearest-mipmap-nearest' | 'nearest-mipmap-linear' | 'linear-mipmap-nearest' | 'linear-mipmap-linear' | Attribute;
    /** The filter where it is enlarged. */
    'magFilter'?: 'nearest' | 'linear' | Property<'texture-2d', 'magFilter'>;
    /** The filter where it is enlarged. */
    'mag-filter'?: 'nearest' | 'linear' | Attribute;
    /** What lies outside 0…1, for all axes or for each; `clamp-to-edge` if left out. */
    'wrap'?: 'clamp-to-edge' | 'repeat' | 'mirrored-repeat' | Property<'texture-2d', 'wrap'>;
    /** How a shadow sampler compares; `lequal` if left out. */
    'compare'?: 'never' | 'less' | 'equal' | 'lequal' | 'greater' | 'notequal' | 'gequal' | 'always' | Property<'texture-2d', 'compare'>;
    /** Keeps surfaces sharp at a slant, up to what the device offers. */
    'anisotropy'?: Property<'texture-2d', 'anisotropy'>;
    /** The finest level to read. */
    'minLod'?: Property<'texture-2d', 'minLod'>;
    /** The finest level to read. */
    'min-lod'?: Attribute;
    /** The coarsest level to read. */
    'maxLod'?: Property<'texture-2d', 'maxLod'>;
    /** The coarsest level to read. */
    'max-lod'?: Attribute;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'texture-2d', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'texture-2d', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'texture-2d', 'off'>;
  };
  /** A volume, for a `sampler3D`: from data, or a picture for each slice. */
  'texture-3d': {
    /** The shader's sampler. */
    'name'?: Property<'texture-3d', 'name'>;
    /** The `id` of a texture or a target. Filter and wrap may still differ from its own. */
    'use'?: Property<'texture-3d', 'use'>;
    /** A picture or a video, a `.ktx2` file, or pixels in a `.bin`, `.txt` or `.json` file, by URL or `#id`. Several pictures go between spaces. */
    'src'?: Property<'texture-3d', 'src'>;
    /** Pictures from script. Set it again after drawing to a canvas. */
    'source'?: Property<'texture-3d', 'source'>;
    /** Pixels in GL's order: bottom row first, tightly packed. It goes before `source`, `src` and the text. */
    'data'?: Property<'texture-3d', 'data'>;
    /** If left out: `rgba8`, with numbers from 0 to 255, or `rgba32f` for a `Float32Array`. */
    'format'?: 'rgba8' | 'rgba16f' | 'rgba32f' | 'rgba8-snorm' | 'rgba8i' | 'rgba8ui' | 'rgba16i' | 'rgba16ui' | 'rgba32i' | 'rgba32ui' | 'rgb8' | 'rgb16f' | 'rgb32f' | 'rgb8-snorm' | 'rgb8i' | 'rgb8ui' | 'rgb16i' | 'rgb16ui' | 'rgb32i' | 'rgb32ui' | 'rg8' | 'rg16f' | 'rg32f' | 'rg8-snorm' | 'rg8i' | 'rg8ui' | 'rg16i' | 'rg16ui' | 'rg32i' | 'rg32ui' | 'r8' | 'r16f' | 'r32f' | 'r8-snorm' | 'r8i' | 'r8ui' | 'r16i' | 'r16ui' | 'r32i' | 'r32ui' | 'srgb8' | 'rgb565' | 'srgb8-alpha8' | 'rgba4' | 'rgb5-a1' | 'r11f-g11f-b10f' | 'rgb9-e5' | 'rgb10-a2' | 'rgb10-a2ui' | 'depth16' | 'depth24' | 'depth32f' | 'depth24-stencil8' | 'depth32f-stencil8' | 'bc1-rgb' | 'bc1-rgb-srgb' | 'bc1' | 'bc1-srgb' | 'bc2' | 'bc2-srgb' | 'bc3' | 'bc3-srgb' | 'bc4' | 'bc4-signed' | 'bc5' | 'bc5-signed' | 'bc6h' | 'bc6h-signed' | 'bc7' | 'bc7-srgb' | 'etc2-rgb8' | 'etc2-rgb8-srgb' | 'etc2-rgb8a1' | 'etc2-rgb8a1-srgb' | 'etc2-rgba8' | 'etc2-rgba8-srgb' | 'eac-r11' | 'eac-r11-signed' | 'eac-rg11' | 'eac-rg11-signed' | 'astc-4x4' | 'astc-4x4-srgb' | 'astc-5x4' | 'astc-5x4-srgb' | 'astc-5x5' | 'astc-5x5-srgb' | 'astc-6x5' | 'astc-6x5-srgb' | 'astc-6x6' | 'astc-6x6-srgb' | 'astc-8x5' | 'astc-8x5-srgb' | 'astc-8x6' | 'astc-8x6-srgb' | 'astc-8x8' | 'astc-8x8-srgb' | 'astc-10x5' | 'astc-10x5-srgb' | 'astc-10x6' | 'astc-10x6-srgb' | 'astc-10x8' | 'astc-10x8-srgb' | 'astc-10x10' | 'astc-10x10-srgb' | 'astc-12x10' | 'astc-12x10-srgb' | 'astc-12x12' | 'astc-12x12-srgb' | Property<'texture-3d', 'format'>;
    /** The picture is data: its colour profile is ignored, and scaling keeps its channels apart. `raw="false"` makes it colour. If left out, that depends on the file, the format and the reader. */
    'raw'?: Property<'texture-3d', 'raw'>;
    /** On by default, except for cube faces, so that (0, 0) is the bottom left of a picture. It does not apply to `data`. */
    'flipY'?: Property<'texture-3d', 'flipY'>;
    /** On by default, except for cube faces, so that (0, 0) is the bottom left of a picture. It does not apply to `data`. */
    'flip-y'?: Attribute;
    /** Keeps a full set of smaller levels up to date. */
    'mipmaps'?: Property<'texture-3d', 'mipmaps'>;
    /** How many levels to hold. Without `mipmaps`, they are yours to draw. */
    'levels'?: Property<'texture-3d', 'levels'>;
    /** In pixels. Pictures are scaled to it, in proportion if `height` is left out. */
    'width'?: Property<'texture-3d', 'width'>;
    /** In pixels. */
    'height'?: Property<'texture-3d', 'height'>;
    /** Slices or layers; as many as the data fills if left out. */
    'depth'?: Property<'texture-3d', 'depth'>;
    /** Cuts a sheet into cells, counted from its top left: layers, slices, faces or atlas rectangles. */
    'columns'?: Property<'texture-3d', 'columns'>;
    /** The rows of a sheet. */
    'rows'?: Property<'texture-3d', 'rows'>;
    /** Multiplies a picture's colour by its alpha. */
    'premultiply'?: Property<'texture-3d', 'premultiply'>;
    /** Uploads a canvas again on every frame. A video needs no such thing. */
    'live'?: Property<'texture-3d', 'live'>;
    /** If left out: `linear` for pictures and 8-bit targets, `nearest` otherwise. With mipmaps, `linear` blends between levels too. */
    'filter'?: 'nearest' | 'linear' | 'nearest-mipmap-nearest' | 'nearest-mipmap-linear' | 'linear-mipmap-nearest' | 'linear-mipmap-linear' | Property<'texture-3d', 'filter'>;
    /** The filter where the texture is shrunk. */
    'minFilter'?: 'nearest' | 'linear' | 'nearest-mipmap-nearest' | 'nearest-mipmap-linear' | 'linear-mipmap-nearest' | 'linear-mipmap-linear' | Property<'texture-3d', 'minFilter'>;
    /** The filter where the texture is shrunk. */
    'min-filter'?: 'nearest' | 'linear' | 'nearest-mipmap-nearest' | 'nearest-mipmap-linear' | 'linear-mipmap-nearest' | 'linear-mipmap-linear' | Attribute;
    /** The filter where it is enlarged. */
    'magFilter'?: 'nearest' | 'linear' | Property<'texture-3d', 'magFilter'>;
    /** The filter where it is enlarged. */
    'mag-filter'?: 'nearest' | 'linear' | Attribute;
    /** What lies outside 0…1, for all axes or for each; `clamp-to-edge` if left out. */
    'wrap'?: 'clamp-to-edge' | 'repeat' | 'mirrored-repeat' | Property<'texture-3d', 'wrap'>;
    /** How a shadow sampler compares; `lequal` if left out. */
    'compare'?: 'never' | 'less' | 'equal' | 'lequal' | 'greater' | 'notequal' | 'gequal' | 'always' | Property<'texture-3d', 'compare'>;
    /** Keeps surfaces sharp at a slant, up to what the device offers. */
    'anisotropy'?: Property<'texture-3d', 'anisotropy'>;
    /** The finest level to read. */
    'minLod'?: Property<'texture-3d', 'minLod'>;
    /** The finest level to read. */
    'min-lod'?: Attribute;
    /** The coarsest level to read. */
    'maxLod'?: Property<'texture-3d', 'maxLod'>;
    /** The coarsest level to read. */
    'max-lod'?: Attribute;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'texture-3d', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'texture-3d', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'texture-3d', 'off'>;
  };
  /** Layers of one size, for a `sampler2DArray`: from data, or a picture for each. */
  'texture-array': {
    /** The shader's sampler. */
    'name'?: Property<'texture-array', 'name'>;
    /** The `id` of a texture or a target. Filter and wrap may still differ from its own. */
    'use'?: Property<'texture-array', 'use'>;
    /** A picture or a video, a `.ktx2` file, or pixels in a `.bin`, `.txt` or `.json` file, by URL or `#id`. Several pictures go between spaces. */
    'src'?: Property<'texture-array', 'src'>;
    /** Pictures from script. Set it again after drawing to a canvas. */
    'source'?: Property<'texture-array', 'source'>;
    /** Pixels in GL's order: bottom row first, tightly packed. It goes before `source`, `src` and the text. */
    'data'?: Property<'texture-array', 'data'>;
    /** If left out: `rgba8`, with numbers from 0 to 255, or `rgba32f` for a `Float32Array`. */
    'format'?: 'rgba8' | 'rgba16f' | 'rgba32f' | 'rgba8-snorm' | 'rgba8i' | 'rgba8ui' | 'rgba16i' | 'rgba16ui' | 'rgba32i' | 'rgba32ui' | 'rgb8' | 'rgb16f' | 'rgb32f' | 'rgb8-snorm' | 'rgb8i' | 'rgb8ui' | 'rgb16i' | 'rgb16ui' | 'rgb32i' | 'rgb32ui' | 'rg8' | 'rg16f' | 'rg32f' | 'rg8-snorm' | 'rg8i' | 'rg8ui' | 'rg16i' | 'rg16ui' | 'rg32i' | 'rg32ui' | 'r8' | 'r16f' | 'r32f' | 'r8-snorm' | 'r8i' | 'r8ui' | 'r16i' | 'r16ui' | 'r32i' | 'r32ui' | 'srgb8' | 'rgb565' | 'srgb8-alpha8' | 'rgba4' | 'rgb5-a1' | 'r11f-g11f-b10f' | 'rgb9-e5' | 'rgb10-a2' | 'rgb10-a2ui' | 'depth16' | 'depth24' | 'depth32f' | 'depth24-stencil8' | 'depth32f-stencil8' | 'bc1-rgb' | 'bc1-rgb-srgb' | 'bc1' | 'bc1-srgb' | 'bc2' | 'bc2-srgb' | 'bc3' | 'bc3-srgb' | 'bc4' | 'bc4-signed' | 'bc5' | 'bc5-signed' | 'bc6h' | 'bc6h-signed' | 'bc7' | 'bc7-srgb' | 'etc2-rgb8' | 'etc2-rgb8-srgb' | 'etc2-rgb8a1' | 'etc2-rgb8a1-srgb' | 'etc2-rgba8' | 'etc2-rgba8-srgb' | 'eac-r11' | 'eac-r11-signed' | 'eac-rg11' | 'eac-rg11-signed' | 'astc-4x4' | 'astc-4x4-srgb' | 'astc-5x4' | 'astc-5x4-srgb' | 'astc-5x5' | 'astc-5x5-srgb' | 'astc-6x5' | 'astc-6x5-srgb' | 'astc-6x6' | 'astc-6x6-srgb' | 'astc-8x5' | 'astc-8x5-srgb' | 'astc-8x6' | 'astc-8x6-srgb' | 'astc-8x8' | 'astc-8x8-srgb' | 'astc-10x5' | 'astc-10x5-srgb' | 'astc-10x6' | 'astc-10x6-srgb' | 'astc-10x8' | 'astc-10x8-srgb' | 'astc-10x10' | 'astc-10x10-srgb' | 'astc-12x10' | 'astc-12x10-srgb' | 'astc-12x12' | 'astc-12x12-srgb' | Property<'texture-array', 'format'>;
    /** The picture is data: its colour profile is ignored, and scaling keeps its channels apart. `raw="false"` makes it colour. If left out, that depends on the file, the format and the reader. */
    'raw'?: Property<'texture-array', 'raw'>;
    /** On by default, except for cube faces, so that (0, 0) is the bottom left of a picture. It does not apply to `data`. */
    'flipY'?: Property<'texture-array', 'flipY'>;
    /** On by default, except for cube faces, so that (0, 0) is the bottom left of a picture. It does not apply to `data`. */
    'flip-y'?: Attribute;
    /** Keeps a full set of smaller levels up to date. */
    'mipmaps'?: Property<'texture-array', 'mipmaps'>;
    /** How many levels to hold. Without `mipmaps`, they are yours to draw. */
    'levels'?: Property<'texture-array', 'levels'>;
    /** In pixels. Pictures are scaled to it, in proportion if `height` is left out. */
    'width'?: Property<'texture-array', 'width'>;
    /** In pixels. */
    'height'?: Property<'texture-array', 'height'>;
    /** Slices or layers; as many as the data fills if left out. */
    'depth'?: Property<'texture-array', 'depth'>;
    /** Cuts a sheet into cells, counted from its top left: layers, slices, faces or atlas rectangles. */
    'columns'?: Property<'texture-array', 'columns'>;
    /** The rows of a sheet. */
    'rows'?: Property<'texture-array', 'rows'>;
    /** Multiplies a picture's colour by its alpha. */
    'premultiply'?: Property<'texture-array', 'premultiply'>;
    /** Uploads a canvas again on every frame. A video needs no such thing. */
    'live'?: Property<'texture-array', 'live'>;
    /** If left out: `linear` for pictures and 8-bit targets, `nearest` otherwise. With mipmaps, `linear` blends between levels too. */
    'filter'?: 'nearest' | 'linear' | 'nearest-mipmap-nearest' | 'nearest-mipmap-linear' | 'linear-mipmap-nearest' | 'linear-mipmap-linear' | Property<'texture-array', 'filter'>;
    /** The filter where the texture is shrunk. */
    'minFilter'?: 'nearest' | 'linear' | 'nearest-mipmap-nearest' | 'nearest-mipmap-linear' | 'linear-mipmap-nearest' | 'linear-mipmap-linear' | Property<'texture-array', 'minFilter'>;
    /** The filter where the texture is shrunk. */
    'min-filter'?: 'nearest' | 'linear' | 'nearest-mipmap-nearest' | 'nearest-mipmap-linear' | 'linear-mipmap-nearest' | 'linear-mipmap-linear' | Attribute;
    /** The filter where it is enlarged. */
    'magFilter'?: 'nearest' | 'linear' | Property<'texture-array', 'magFilter'>;
    /** The filter where it is enlarged. */
    'mag-filter'?: 'nearest' | 'linear' | Attribute;
    /** What lies outside 0…1, for all axes or for each; `clamp-to-edge` if left out. */
    'wrap'?: 'clamp-to-edge' | 'repeat' | 'mirrored-repeat' | Property<'texture-array', 'wrap'>;
    /** How a shadow sampler compares; `lequal` if left out. */
    'compare'?: 'never' | 'less' | 'equal' | 'lequal' | 'greater' | 'notequal' | 'gequal' | 'always' | Property<'texture-array', 'compare'>;
    /** Keeps surfaces sharp at a slant, up to what the device offers. */
    'anisotropy'?: Property<'texture-array', 'anisotropy'>;
    /** The finest level to read. */
    'minLod'?: Property<'texture-array', 'minLod'>;
    /** The finest level to read. */
    'min-lod'?: Attribute;
    /** The coarsest level to read. */
    'maxLod'?: Property<'texture-array', 'maxLod'>;
    /** The coarsest level to read. */
    'max-lod'?: Attribute;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'texture-array', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'texture-array', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'texture-array', 'off'>;
  };
  /** Six faces, for a `samplerCube`, in the order +x, -x, +y, -y, +z, -z. */
  'texture-cube': {
    /** The shader's sampler. */
    'name'?: Property<'texture-cube', 'name'>;
    /** The `id` of a texture or a target. Filter and wrap may still differ from its own. */
    'use'?: Property<'texture-cube', 'use'>;
    /** A picture or a video, a `.ktx2` file, or pixels in a `.bin`, `.txt` or `.json` file, by URL or `#id`. Several pictures go between spaces. */
    'src'?: Property<'texture-cube', 'src'>;
    /** Pictures from script. Set it again after drawing to a canvas. */
    'source'?: Property<'texture-cube', 'source'>;
    /** Pixels in GL's order: bottom row first, tightly packed. It goes before `source`, `src` and the text. */
    'data'?: Property<'texture-cube', 'data'>;
    /** If left out: `rgba8`, with numbers from 0 to 255, or `rgba32f` for a `Float32Array`. */
    'format'?: 'rgba8' | 'rgba16f' | 'rgba32f' | 'rgba8-snorm' | 'rgba8i' | 'rgba8ui' | 'rgba16i' | 'rgba16ui' | 'rgba32i' | 'rgba32ui' | 'rgb8' | 'rgb16f' | 'rgb32f' | 'rgb8-snorm' | 'rgb8i' | 'rgb8ui' | 'rgb16i' | 'rgb16ui' | 'rgb32i' | 'rgb32ui' | 'rg8' | 'rg16f' | 'rg32f' | 'rg8-snorm' | 'rg8i' | 'rg8ui' | 'rg16i' | 'rg16ui' | 'rg32i' | 'rg32ui' | 'r8' | 'r16f' | 'r32f' | 'r8-snorm' | 'r8i' | 'r8ui' | 'r16i' | 'r16ui' | 'r32i' | 'r32ui' | 'srgb8' | 'rgb565' | 'srgb8-alpha8' | 'rgba4' | 'rgb5-a1' | 'r11f-g11f-b10f' | 'rgb9-e5' | 'rgb10-a2' | 'rgb10-a2ui' | 'depth16' | 'depth24' | 'depth32f' | 'depth24-stencil8' | 'depth32f-stencil8' | 'bc1-rgb' | 'bc1-rgb-srgb' | 'bc1' | 'bc1-srgb' | 'bc2' | 'bc2-srgb' | 'bc3' | 'bc3-srgb' | 'bc4' | 'bc4-signed' | 'bc5' | 'bc5-signed' | 'bc6h' | 'bc6h-signed' | 'bc7' | 'bc7-srgb' | 'etc2-rgb8' | 'etc2-rgb8-srgb' | 'etc2-rgb8a1' | 'etc2-rgb8a1-srgb' | 'etc2-rgba8' | 'etc2-rgba8-srgb' | 'eac-r11' | 'eac-r11-signed' | 'eac-rg11' | 'eac-rg11-signed' | 'astc-4x4' | 'astc-4x4-srgb' | 'astc-5x4' | 'astc-5x4-srgb' | 'astc-5x5' | 'astc-5x5-srgb' | 'astc-6x5' | 'astc-6x5-srgb' | 'astc-6x6' | 'astc-6x6-srgb' | 'astc-8x5' | 'astc-8x5-srgb' | 'astc-8x6' | 'astc-8x6-srgb' | 'astc-8x8' | 'astc-8x8-srgb' | 'astc-10x5' | 'astc-10x5-srgb' | 'astc-10x6' | 'astc-10x6-srgb' | 'astc-10x8' | 'astc-10x8-srgb' | 'astc-10x10' | 'astc-10x10-srgb' | 'astc-12x10' | 'astc-12x10-srgb' | 'astc-12x12' | 'astc-12x12-srgb' | Property<'texture-cube', 'format'>;
    /** The picture is data: its colour profile is ignored, and scaling keeps its channels apart. `raw="false"` makes it colour. If left out, that depends on the file, the format and the reader. */
    'raw'?: Property<'texture-cube', 'raw'>;
    /** On by default, except for cube faces, so that (0, 0) is the bottom left of a picture. It does not apply to `data`. */
    'flipY'?: Property<'texture-cube', 'flipY'>;
    /** On by default, except for cube faces, so that (0, 0) is the bottom left of a picture. It does not apply to `data`. */
    'flip-y'?: Attribute;
    /** Keeps a full set of smaller levels up to date. */
    'mipmaps'?: Property<'texture-cube', 'mipmaps'>;
    /** How many levels to hold. Without `mipmaps`, they are yours to draw. */
    'levels'?: Property<'texture-cube', 'levels'>;
    /** In pixels. Pictures are scaled to it, in proportion if `height` is left out. */
    'width'?: Property<'texture-cube', 'width'>;
    /** In pixels. */
    'height'?: Property<'texture-cube', 'height'>;
    /** Slices or layers; as many as the data fills if left out. */
    'depth'?: Property<'texture-cube', 'depth'>;
    /** Cuts a sheet into cells, counted from its top left: layers, slices, faces or atlas rectangles. */
    'columns'?: Property<'texture-cube', 'columns'>;
    /** The rows of a sheet. */
    'rows'?: Property<'texture-cube', 'rows'>;
    /** Multiplies a picture's colour by its alpha. */
    'premultiply'?: Property<'texture-cube', 'premultiply'>;
    /** Uploads a canvas again on every frame. A video needs no such thing. */
    'live'?: Property<'texture-cube', 'live'>;
    /** If left out: `linear` for pictures and 8-bit targets, `nearest` otherwise. With mipmaps, `linear` blends between levels too. */
    'filter'?: 'nearest' | 'linear' | 'nearest-mipmap-nearest' | 'nearest-mipmap-linear' | 'linear-mipmap-nearest' | 'linear-mipmap-linear' | Property<'texture-cube', 'filter'>;
    /** The filter where the texture is shrunk. */
    'minFilter'?: 'nearest' | 'linear' | 'nearest-mipmap-nearest' | 'nearest-mipmap-linear' | 'linear-mipmap-nearest' | 'linear-mipmap-linear' | Property<'texture-cube', 'minFilter'>;
    /** The filter where the texture is shrunk. */
    'min-filter'?: 'nearest' | 'linear' | 'nearest-mipmap-nearest' | 'nearest-mipmap-linear' | 'linear-mipmap-nearest' | 'linear-mipmap-linear' | Attribute;
    /** The filter where it is enlarged. */
    'magFilter'?: 'nearest' | 'linear' | Property<'texture-cube', 'magFilter'>;
    /** The filter where it is enlarged. */
    'mag-filter'?: 'nearest' | 'linear' | Attribute;
    /** What lies outside 0…1, for all axes or for each; `clamp-to-edge` if left out. */
    'wrap'?: 'clamp-to-edge' | 'repeat' | 'mirrored-repeat' | Property<'texture-cube', 'wrap'>;
    /** How a shadow sampler compares; `lequal` if left out. */
    'compare'?: 'never' | 'less' | 'equal' | 'lequal' | 'greater' | 'notequal' | 'gequal' | 'always' | Property<'texture-cube', 'compare'>;
    /** Keeps surfaces sharp at a slant, up to what the device offers. */
    'anisotropy'?: Property<'texture-cube', 'anisotropy'>;
    /** The finest level to read. */
    'minLod'?: Property<'texture-cube', 'minLod'>;
    /** The finest level to read. */
    'min-lod'?: Attribute;
    /** The coarsest level to read. */
    'maxLod'?: Property<'texture-cube', 'maxLod'>;
    /** The coarsest level to read. */
    'max-lod'?: Attribute;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'texture-cube', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'texture-cube', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'texture-cube', 'off'>;
  };
  /** How a sampler reads whichever texture is in scope, in place of that texture's own filter and wrap. */
  'texture-sampler': {
    /** The shader's sampler. */
    'name'?: Property<'texture-sampler', 'name'>;
    /** The `id` of another tag in this canvas, whose resource it stands for. */
    'use'?: Property<'texture-sampler', 'use'>;
    /** If left out: `linear` for pictures and 8-bit targets, `nearest` otherwise. With mipmaps, `linear` blends between levels too. */
    'filter'?: 'nearest' | 'linear' | 'nearest-mipmap-nearest' | 'nearest-mipmap-linear' | 'linear-mipmap-nearest' | 'linear-mipmap-linear' | Property<'texture-sampler', 'filter'>;
    /** The filter where the texture is shrunk. */
    'minFilter'?: 'nearest' | 'linear' | 'nearest-mipmap-nearest' | 'nearest-mipmap-linear' | 'linear-mipmap-nearest' | 'linear-mipmap-linear' | Property<'texture-sampler', 'minFilter'>;
    /** The filter where the texture is shrunk. */
    'min-filter'?: 'nearest' | 'linear' | 'nearest-mipmap-nearest' | 'nearest-mipmap-linear' | 'linear-mipmap-nearest' | 'linear-mipmap-linear' | Attribute;
    /** The filter where it is enlarged. */
    'magFilter'?: 'nearest' | 'linear' | Property<'texture-sampler', 'magFilter'>;
    /** The filter where it is enlarged. */
    'mag-filter'?: 'nearest' | 'linear' | Attribute;
    /** What lies outside 0…1, for all axes or for each; `clamp-to-edge` if left out. */
    'wrap'?: 'clamp-to-edge' | 'repeat' | 'mirrored-repeat' | Property<'texture-sampler', 'wrap'>;
    /** How a shadow sampler compares; `lequal` if left out. */
    'compare'?: 'never' | 'less' | 'equal' | 'lequal' | 'greater' | 'notequal' | 'gequal' | 'always' | Property<'texture-sampler', 'compare'>;
    /** Keeps surfaces sharp at a slant, up to what the device offers. */
    'anisotropy'?: Property<'texture-sampler', 'anisotropy'>;
    /** The finest level to read. */
    'minLod'?: Property<'texture-sampler', 'minLod'>;
    /** The finest level to read. */
    'min-lod'?: Attribute;
    /** The coarsest level to read. */
    'maxLod'?: Property<'texture-sampler', 'maxLod'>;
    /** The coarsest level to read. */
    'max-lod'?: Attribute;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'texture-sampler', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'texture-sampler', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'texture-sampler', 'off'>;
  };
  /** Draws a 2D texture or a target as a rectangle, by default over the whole viewport. */
  'draw-texture': {
    /** The `id` of the texture or target. */
    'use'?: Property<'draw-texture', 'use'>;
    /** The left edge. Numbers are CSS pixels or, in a target with a size of its own, its pixels. */
    'x'?: Property<'draw-texture', 'x'>;
    /** The bottom edge, from the bottom. */
    'y'?: Property<'draw-texture', 'y'>;
    /** The target's width if left out. */
    'width'?: Property<'draw-texture', 'width'>;
    /** The target's height if left out. */
    'height'?: Property<'draw-texture', 'height'>;
    /** The left edge of the part to take. Numbers are texels or, in a target that follows the canvas's size, CSS pixels. */
    'sourceX'?: Property<'draw-texture', 'sourceX'>;
    /** The left edge of the part to take. Numbers are texels or, in a target that follows the canvas's size, CSS pixels. */
    'source-x'?: Attribute;
    /** Its bottom edge. */
    'sourceY'?: Property<'draw-texture', 'sourceY'>;
    /** Its bottom edge. */
    'source-y'?: Attribute;
    /** Its width; up to the right edge if left out. */
    'sourceWidth'?: Property<'draw-texture', 'sourceWidth'>;
    /** Its width; up to the right edge if left out. */
    'source-width'?: Attribute;
    /** Its height; up to the top if left out. */
    'sourceHeight'?: Property<'draw-texture', 'sourceHeight'>;
    /** Its height; up to the top if left out. */
    'source-height'?: Attribute;
    /** In place of the texture's own. */
    'filter'?: 'nearest' | 'linear' | 'nearest-mipmap-nearest' | 'nearest-mipmap-linear' | 'linear-mipmap-nearest' | 'linear-mipmap-linear' | Property<'draw-texture', 'filter'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'draw-texture', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'draw-texture', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'draw-texture', 'pickable'>;
  };
  /** Sends the commands inside it to its targets. It runs before its first reader, and again when something that it reads has changed. */
  'render-targets': {
    /** In pixels; the canvas's if left out. */
    'width'?: Property<'render-targets', 'width'>;
    /** In pixels; the canvas's if left out. */
    'height'?: Property<'render-targets', 'height'>;
    /** A share of the canvas's size, such as 0.5, for a side that is left out. */
    'scale'?: Property<'render-targets', 'scale'>;
    /** Multisamples, with as many as the device has up to this, and resolves when the pass ends. */
    'samples'?: Property<'render-targets', 'samples'>;
    /** Starts each run with what the last one left, and not cleared. */
    'preserve'?: Property<'render-targets', 'preserve'>;
    /** Runs once on load, and then only on the clock. */
    'loop'?: Property<'render-targets', 'loop'>;
    /** With `loop`, runs a second; one each frame if left out. */
    'rate'?: Property<'render-targets', 'rate'>;
    /** Runs the commands this many times in each run; `u_iteration` counts them. */
    'repeat'?: Property<'render-targets', 'repeat'>;
    /** The `id` of an element, a click on which starts the pass again. */
    'resetOn'?: Property<'render-targets', 'resetOn'>;
    /** The `id` of an element, a click on which starts the pass again. */
    'reset-on'?: Attribute;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'render-targets', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'render-targets', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'render-targets', 'pickable'>;
  };
  /** A texture that its pass draws to. The order of these is that of the output locations. `src` or `data` gives its first contents. */
  'color-target': {
    /** A picture or a video, a `.ktx2` file, or pixels in a `.bin`, `.txt` or `.json` file, by URL or `#id`. Several pictures go between spaces. */
    'src'?: Property<'color-target', 'src'>;
    /** Pictures from script. Set it again after drawing to a canvas. */
    'source'?: Property<'color-target', 'source'>;
    /** Pixels in GL's order: bottom row first, tightly packed. It goes before `source`, `src` and the text. */
    'data'?: Property<'color-target', 'data'>;
    /** If left out: `rgba8`, with numbers from 0 to 255, or `rgba32f` for a `Float32Array`. */
    'format'?: 'rgba8' | 'rgba16f' | 'rgba32f' | 'rgba8-snorm' | 'rgba8i' | 'rgba8ui' | 'rgba16i' | 'rgba16ui' | 'rgba32i' | 'rgba32ui' | 'rgb8' | 'rgb16f' | 'rgb32f' | 'rgb8-snorm' | 'rgb8i' | 'rgb8ui' | 'rgb16i' | 'rgb16ui' | 'rgb32i' | 'rgb32ui' | 'rg8' | 'rg16f' | 'rg32f' | 'rg8-snorm' | 'rg8i' | 'rg8ui' | 'rg16i' | 'rg16ui' | 'rg32i' | 'rg32ui' | 'r8' | 'r16f' | 'r32f' | 'r8-snorm' | 'r8i' | 'r8ui' | 'r16i' | 'r16ui' | 'r32i' | 'r32ui' | 'srgb8' | 'rgb565' | 'srgb8-alpha8' | 'rgba4' | 'rgb5-a1' | 'r11f-g11f-b10f' | 'rgb9-e5' | 'rgb10-a2' | 'rgb10-a2ui' | 'depth16' | 'depth24' | 'depth32f' | 'depth24-stencil8' | 'depth32f-stencil8' | 'bc1-rgb' | 'bc1-rgb-srgb' | 'bc1' | 'bc1-srgb' | 'bc2' | 'bc2-srgb' | 'bc3' | 'bc3-srgb' | 'bc4' | 'bc4-signed' | 'bc5' | 'bc5-signed' | 'bc6h' | 'bc6h-signed' | 'bc7' | 'bc7-srgb' | 'etc2-rgb8' | 'etc2-rgb8-srgb' | 'etc2-rgb8a1' | 'etc2-rgb8a1-srgb' | 'etc2-rgba8' | 'etc2-rgba8-srgb' | 'eac-r11' | 'eac-r11-signed' | 'eac-rg11' | 'eac-rg11-signed' | 'astc-4x4' | 'astc-4x4-srgb' | 'astc-5x4' | 'astc-5x4-srgb' | 'astc-5x5' | 'astc-5x5-srgb' | 'astc-6x5' | 'astc-6x5-srgb' | 'astc-6x6' | 'astc-6x6-srgb' | 'astc-8x5' | 'astc-8x5-srgb' | 'astc-8x6' | 'astc-8x6-srgb' | 'astc-8x8' | 'astc-8x8-srgb' | 'astc-10x5' | 'astc-10x5-srgb' | 'astc-10x6' | 'astc-10x6-srgb' | 'astc-10x8' | 'astc-10x8-srgb' | 'astc-10x10' | 'astc-10x10-srgb' | 'astc-12x10' | 'astc-12x10-srgb' | 'astc-12x12' | 'astc-12x12-srgb' | Property<'color-target', 'format'>;
    /** The picture is data: its colour profile is ignored, and scaling keeps its channels apart. `raw="false"` makes it colour. If left out, that depends on the file, the format and the reader. */
    'raw'?: Property<'color-target', 'raw'>;
    /** On by default, except for cube faces, so that (0, 0) is the bottom left of a picture. It does not apply to `data`. */
    'flipY'?: Property<'color-target', 'flipY'>;
    /** On by default, except for cube faces, so that (0, 0) is the bottom left of a picture. It does not apply to `data`. */
    'flip-y'?: Attribute;
    /** Keeps a full set of smaller levels up to date. */
    'mipmaps'?: Property<'color-target', 'mipmaps'>;
    /** How many levels to hold. Without `mipmaps`, they are yours to draw. */
    'levels'?: Property<'color-target', 'levels'>;
    /** The `id` of a texture or another target, to draw to that. */
    'use'?: Property<'color-target', 'use'>;
    /** The layer of an array, or the slice of a volume. */
    'layer'?: Property<'color-target', 'layer'>;
    /** The face of a cube; `+x` and `0` to `5` also do. */
    'face'?: 'positive-x' | 'negative-x' | 'positive-y' | 'negative-y' | 'positive-z' | 'negative-z' | Property<'color-target', 'face'>;
    /** The mipmap level. */
    'level'?: Property<'color-target', 'level'>;
    /** If left out: `linear` for pictures and 8-bit targets, `nearest` otherwise. With mipmaps, `linear` blends between levels too. */
    'filter'?: 'nearest' | 'linear' | 'nearest-mipmap-nearest' | 'nearest-mipmap-linear' | 'linear-mipmap-nearest' | 'linear-mipmap-linear' | Property<'color-target', 'filter'>;
    /** The filter where the texture is shrunk. */
    'minFilter'?: 'nearest' | 'linear' | 'nearest-mipmap-nearest' | 'nearest-mipmap-linear' | 'linear-mipmap-nearest' | 'linear-mipmap-linear' | Property<'color-target', 'minFilter'>;
    /** The filter where the texture is shrunk. */
    'min-filter'?: 'nearest' | 'linear' | 'nearest-mipmap-nearest' | 'nearest-mipmap-linear' | 'linear-mipmap-nearest' | 'linear-mipmap-linear' | Attribute;
    /** The filter where it is enlarged. */
    'magFilter'?: 'nearest' | 'linear' | Property<'color-target', 'magFilter'>;
    /** The filter where it is enlarged. */
    'mag-filter'?: 'nearest' | 'linear' | Attribute;
    /** What lies outside 0…1, for all axes or for each; `clamp-to-edge` if left out. */
    'wrap'?: 'clamp-to-edge' | 'repeat' | 'mirrored-repeat' | Property<'color-target', 'wrap'>;
    /** How a shadow sampler compares; `lequal` if left out. */
    'compare'?: 'never' | 'less' | 'equal' | 'lequal' | 'greater' | 'notequal' | 'gequal' | 'always' | Property<'color-target', 'compare'>;
    /** Keeps surfaces sharp at a slant, up to what the device offers. */
    'anisotropy'?: Property<'color-target', 'anisotropy'>;
    /** The finest level to read. */
    'minLod'?: Property<'color-target', 'minLod'>;
    /** The finest level to read. */
    'min-lod'?: Attribute;
    /** The coarsest level to read. */
    'maxLod'?: Property<'color-target', 'maxLod'>;
    /** The coarsest level to read. */
    'max-lod'?: Attribute;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'color-target', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'color-target', 'unless'>;
  };
  /** The depth and stencil buffer of its pass, which shaders can read as a texture. */
  'depth-target': {
    /** A depth format. */
    'format'?: 'rgba8' | 'rgba16f' | 'rgba32f' | 'rgba8-snorm' | 'rgba8i' | 'rgba8ui' | 'rgba16i' | 'rgba16ui' | 'rgba32i' | 'rgba32ui' | 'rgb8' | 'rgb16f' | 'rgb32f' | 'rgb8-snorm' | 'rgb8i' | 'rgb8ui' | 'rgb16i' | 'rgb16ui' | 'rgb32i' | 'rgb32ui' | 'rg8' | 'rg16f' | 'rg32f' | 'rg8-snorm' | 'rg8i' | 'rg8ui' | 'rg16i' | 'rg16ui' | 'rg32i' | 'rg32ui' | 'r8' | 'r16f' | 'r32f' | 'r8-snorm' | 'r8i' | 'r8ui' | 'r16i' | 'r16ui' | 'r32i' | 'r32ui' | 'srgb8' | 'rgb565' | 'srgb8-alpha8' | 'rgba4' | 'rgb5-a1' | 'r11f-g11f-b10f' | 'rgb9-e5' | 'rgb10-a2' | 'rgb10-a2ui' | 'depth16' | 'depth24' | 'depth32f' | 'depth24-stencil8' | 'depth32f-stencil8' | 'bc1-rgb' | 'bc1-rgb-srgb' | 'bc1' | 'bc1-srgb' | 'bc2' | 'bc2-srgb' | 'bc3' | 'bc3-srgb' | 'bc4' | 'bc4-signed' | 'bc5' | 'bc5-signed' | 'bc6h' | 'bc6h-signed' | 'bc7' | 'bc7-srgb' | 'etc2-rgb8' | 'etc2-rgb8-srgb' | 'etc2-rgb8a1' | 'etc2-rgb8a1-srgb' | 'etc2-rgba8' | 'etc2-rgba8-srgb' | 'eac-r11' | 'eac-r11-signed' | 'eac-rg11' | 'eac-rg11-signed' | 'astc-4x4' | 'astc-4x4-srgb' | 'astc-5x4' | 'astc-5x4-srgb' | 'astc-5x5' | 'astc-5x5-srgb' | 'astc-6x5' | 'astc-6x5-srgb' | 'astc-6x6' | 'astc-6x6-srgb' | 'astc-8x5' | 'astc-8x5-srgb' | 'astc-8x6' | 'astc-8x6-srgb' | 'astc-8x8' | 'astc-8x8-srgb' | 'astc-10x5' | 'astc-10x5-srgb' | 'astc-10x6' | 'astc-10x6-srgb' | 'astc-10x8' | 'astc-10x8-srgb' | 'astc-10x10' | 'astc-10x10-srgb' | 'astc-12x10' | 'astc-12x10-srgb' | 'astc-12x12' | 'astc-12x12-srgb' | Property<'depth-target', 'format'>;
    /** The `id` of a texture or another target, to draw to that. */
    'use'?: Property<'depth-target', 'use'>;
    /** The layer of an array, or the slice of a volume. */
    'layer'?: Property<'depth-target', 'layer'>;
    /** The face of a cube; `+x` and `0` to `5` also do. */
    'face'?: 'positive-x' | 'negative-x' | 'positive-y' | 'negative-y' | 'positive-z' | 'negative-z' | Property<'depth-target', 'face'>;
    /** The mipmap level. */
    'level'?: Property<'depth-target', 'level'>;
    /** If left out: `linear` for pictures and 8-bit targets, `nearest` otherwise. With mipmaps, `linear` blends between levels too. */
    'filter'?: 'nearest' | 'linear' | 'nearest-mipmap-nearest' | 'nearest-mipmap-linear' | 'linear-mipmap-nearest' | 'linear-mipmap-linear' | Property<'depth-target', 'filter'>;
    /** The filter where the texture is shrunk. */
    'minFilter'?: 'nearest' | 'linear' | 'nearest-mipmap-nearest' | 'nearest-mipmap-linear' | 'linear-mipmap-nearest' | 'linear-mipmap-linear' | Property<'depth-target', 'minFilter'>;
    /** The filter where the texture is shrunk. */
    'min-filter'?: 'nearest' | 'linear' | 'nearest-mipmap-nearest' | 'nearest-mipmap-linear' | 'linear-mipmap-nearest' | 'linear-mipmap-linear' | Attribute;
    /** The filter where it is enlarged. */
    'magFilter'?: 'nearest' | 'linear' | Property<'depth-target', 'magFilter'>;
    /** The filter where it is enlarged. */
    'mag-filter'?: 'nearest' | 'linear' | Attribute;
    /** What lies outside 0…1, for all axes or for each; `clamp-to-edge` if left out. */
    'wrap'?: 'clamp-to-edge' | 'repeat' | 'mirrored-repeat' | Property<'depth-target', 'wrap'>;
    /** How a shadow sampler compares; `lequal` if left out. */
    'compare'?: 'never' | 'less' | 'equal' | 'lequal' | 'greater' | 'notequal' | 'gequal' | 'always' | Property<'depth-target', 'compare'>;
    /** Keeps surfaces sharp at a slant, up to what the device offers. */
    'anisotropy'?: Property<'depth-target', 'anisotropy'>;
    /** The finest level to read. */
    'minLod'?: Property<'depth-target', 'minLod'>;
    /** The finest level to read. */
    'min-lod'?: Attribute;
    /** The coarsest level to read. */
    'maxLod'?: Property<'depth-target', 'maxLod'>;
    /** The coarsest level to read. */
    'max-lod'?: Attribute;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'depth-target', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'depth-target', 'unless'>;
  };
  /** Runs its commands on load, after a reset and after a lost context, as for the starting state of a simulation. */
  'run-once': {
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'run-once', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'run-once', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'run-once', 'pickable'>;
  };
  /** Copies a colour or depth target onto the present one, stretched to fit. Onto an antialiased canvas, which GL refuses, it is drawn instead. */
  'blit-framebuffer': {
    /** The `id` of a target or a 2D texture. */
    'from'?: Property<'blit-framebuffer', 'from'>;
    /** The left edge. Numbers are CSS pixels or, in a target with a size of its own, its pixels. */
    'x'?: Property<'blit-framebuffer', 'x'>;
    /** The bottom edge, from the bottom. */
    'y'?: Property<'blit-framebuffer', 'y'>;
    /** The target's width if left out. */
    'width'?: Property<'blit-framebuffer', 'width'>;
    /** The target's height if left out. */
    'height'?: Property<'blit-framebuffer', 'height'>;
    /** The left edge of the part to take. Numbers are texels or, in a target that follows the canvas's size, CSS pixels. */
    'sourceX'?: Property<'blit-framebuffer', 'sourceX'>;
    /** The left edge of the part to take. Numbers are texels or, in a target that follows the canvas's size, CSS pixels. */
    'source-x'?: Attribute;
    /** Its bottom edge. */
    'sourceY'?: Property<'blit-framebuffer', 'sourceY'>;
    /** Its bottom edge. */
    'source-y'?: Attribute;
    /** Its width; up to the right edge if left out. */
    'sourceWidth'?: Property<'blit-framebuffer', 'sourceWidth'>;
    /** Its width; up to the right edge if left out. */
    'source-width'?: Attribute;
    /** Its height; up to the top if left out. */
    'sourceHeight'?: Property<'blit-framebuffer', 'sourceHeight'>;
    /** Its height; up to the top if left out. */
    'source-height'?: Attribute;
    /** How it is stretched. */
    'filter'?: 'nearest' | 'linear' | Property<'blit-framebuffer', 'filter'>;
    /** Which colour target of the pass it lands on. */
    'target'?: Property<'blit-framebuffer', 'target'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'blit-framebuffer', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'blit-framebuffer', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'blit-framebuffer', 'pickable'>;
  };
  /** Copies numbers from one vertex buffer to another, on the GPU, whenever they have changed. */
  'copy-buffer': {
    /** The `id` of the buffer to read. */
    'from'?: Property<'copy-buffer', 'from'>;
    /** The `id` of the buffer to write. */
    'to'?: Property<'copy-buffer', 'to'>;
    /** In numbers. */
    'fromOffset'?: Property<'copy-buffer', 'fromOffset'>;
    /** In numbers. */
    'from-offset'?: Attribute;
    /** In numbers. */
    'toOffset'?: Property<'copy-buffer', 'toOffset'>;
    /** In numbers. */
    'to-offset'?: Attribute;
    /** How many numbers; all from `from-offset` on if left out. */
    'count'?: Property<'copy-buffer', 'count'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'copy-buffer', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'copy-buffer', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'copy-buffer', 'pickable'>;
  };
  /** Copies a rectangle of pixels into a texture, from another or from what has been drawn so far. */
  'copy-texture': {
    /** The `id` of a texture or a target; the present target if left out. */
    'from'?: Property<'copy-texture', 'from'>;
    /** The `id` of the texture to write. */
    'to'?: Property<'copy-texture', 'to'>;
    /** The left edge. Numbers are stored pixels, which on the canvas are device pixels. */
    'x'?: Property<'copy-texture', 'x'>;
    /** The bottom edge, from the bottom. */
    'y'?: Property<'copy-texture', 'y'>;
    /** Up to the right edge if left out. */
    'width'?: Property<'copy-texture', 'width'>;
    /** Up to the top if left out. */
    'height'?: Property<'copy-texture', 'height'>;
    /** Where the left edge lands. */
    'toX'?: Property<'copy-texture', 'toX'>;
    /** Where the left edge lands. */
    'to-x'?: Attribute;
    /** Where the bottom edge lands. */
    'toY'?: Property<'copy-texture', 'toY'>;
    /** Where the bottom edge lands. */
    'to-y'?: Attribute;
    /** The layer of an array, or the slice of a volume. */
    'layer'?: Property<'copy-texture', 'layer'>;
    /** The face of a cube; `+x` and `0` to `5` also do. */
    'face'?: 'positive-x' | 'negative-x' | 'positive-y' | 'negative-y' | 'positive-z' | 'negative-z' | Property<'copy-texture', 'face'>;
    /** The mipmap level. */
    'level'?: Property<'copy-texture', 'level'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'copy-texture', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'copy-texture', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'copy-texture', 'pickable'>;
  };
  /** Brings pixels back to script through a pixel buffer and a fence, so that nothing stalls. */
  'read-pixels': {
    /** The `id` of a target or a texture; the present target if left out. */
    'use'?: Property<'read-pixels', 'use'>;
    /** The left edge. Numbers are stored pixels, which on the canvas are device pixels. */
    'x'?: Property<'read-pixels', 'x'>;
    /** The bottom edge, from the bottom. */
    'y'?: Property<'read-pixels', 'y'>;
    /** Up to the right edge if left out. */
    'width'?: Property<'read-pixels', 'width'>;
    /** Up to the top if left out. */
    'height'?: Property<'read-pixels', 'height'>;
    /** The layer of an array, or the slice of a volume. */
    'layer'?: Property<'read-pixels', 'layer'>;
    /** The face of a cube; `+x` and `0` to `5` also do. */
    'face'?: 'positive-x' | 'negative-x' | 'positive-y' | 'negative-y' | 'positive-z' | 'negative-z' | Property<'read-pixels', 'face'>;
    /** The mipmap level. */
    'level'?: Property<'read-pixels', 'level'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'read-pixels', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'read-pixels', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'read-pixels', 'pickable'>;
  };
  /** Records outputs of the vertex shader into buffers. A buffer that it also reads is swapped after each run. */
  'transform-feedback': {
    /** Only records, and draws nothing. The program then needs no fragment shader. */
    'discard'?: Property<'transform-feedback', 'discard'>;
    /** Runs once on load, and then only on the clock. */
    'loop'?: Property<'transform-feedback', 'loop'>;
    /** With `loop`, runs a second; one each frame if left out. */
    'rate'?: Property<'transform-feedback', 'rate'>;
    /** Runs the commands this many times in each run; `u_iteration` counts them. */
    'repeat'?: Property<'transform-feedback', 'repeat'>;
    /** The `id` of an element, a click on which starts the pass again. */
    'resetOn'?: Property<'transform-feedback', 'resetOn'>;
    /** The `id` of an element, a click on which starts the pass again. */
    'reset-on'?: Attribute;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'transform-feedback', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'transform-feedback', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'transform-feedback', 'pickable'>;
  };
  /** Where an output of the vertex shader is recorded. Outputs that share one buffer are interleaved, in order. */
  'feedback-buffer': {
    /** The output, or several between spaces. */
    'name'?: Property<'feedback-buffer', 'name'>;
    /** The `id` of a `vertex-buffer` with room for all that is drawn. */
    'use'?: Property<'feedback-buffer', 'use'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'feedback-buffer', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'feedback-buffer', 'unless'>;
  };
  /** Asks the GPU about the commands inside it, each time that they run. */
  'gpu-query': {
    /** Whether any pixel was drawn (1 or 0), how many primitives were recorded, or how many nanoseconds they took. */
    'target'?: 'any-samples-passed' | 'any-samples-passed-conservative' | 'transform-feedback-primitives-written' | 'time-elapsed' | Property<'gpu-query', 'target'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'gpu-query', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'gpu-query', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'gpu-query', 'pickable'>;
    /** An answer has arrived, and is the `detail`. */
    'onresult'?: Listener;
  };
  /** Moves, turns and scales what is inside it. Shaders read the product of all the transforms around them as `u_model`. */
  'model-transform': {
    /** Where the local origin goes: x, y and perhaps z. */
    'position'?: Property<'model-transform', 'position'>;
    /** In degrees: one angle about z; three about x, y and z, of which z turns first; or an axis and an angle. */
    'rotation'?: Property<'model-transform', 'rotation'>;
    /** One factor, or one for each axis. */
    'scale'?: Property<'model-transform', 'scale'>;
    /** Column by column, or the six numbers of SVG's `matrix()`. It acts first, then `scale`, `rotation` and `position`. */
    'matrix'?: Property<'model-transform', 'matrix'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'model-transform', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'model-transform', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'model-transform', 'pickable'>;
  };
  /** Pans, zooms and turns the view of what follows it. As in SVG, y runs down. */
  'camera-2d': {
    /** The world point in the middle. */
    'center'?: Property<'camera-2d', 'center'>;
    /** CSS pixels to a world unit. */
    'zoom'?: Property<'camera-2d', 'zoom'>;
    /** How far the camera is turned clockwise, in degrees. */
    'rotation'?: Property<'camera-2d', 'rotation'>;
    /** A width and height in world units. With it, a `zoom` of 1 just shows that much, at any size of canvas. */
    'fit'?: Property<'camera-2d', 'fit'>;
    /** How far the controls zoom out. */
    'minZoom'?: Property<'camera-2d', 'minZoom'>;
    /** How far the controls zoom out. */
    'min-zoom'?: Attribute;
    /** How far they zoom in. */
    'maxZoom'?: Property<'camera-2d', 'maxZoom'>;
    /** How far they zoom in. */
    'max-zoom'?: Attribute;
    /** Lets the reader steer by mouse, wheel, trackpad, touch and keys. The page scrolls over the canvas until that is clicked, unless this is `greedy`. */
    'controls'?: Property<'camera-2d', 'controls'>;
    /** The `id` of another tag in this canvas, whose resource it stands for. */
    'use'?: Property<'camera-2d', 'use'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'camera-2d', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'camera-2d', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'camera-2d', 'off'>;
    /** A gesture has ended. The properties hold the new view. */
    'onchange'?: Listener;
  };
  /** Looks at what follows it from a point in space. The axes are right-handed, with y up. */
  'camera-3d': {
    /** Where it is. */
    'position'?: Property<'camera-3d', 'position'>;
    /** What it looks at, and the controls orbit. */
    'target'?: Property<'camera-3d', 'target'>;
    /** The direction that is up in the picture. */
    'up'?: Property<'camera-3d', 'up'>;
    /** The angle that it sees from top to bottom, in degrees. */
    'fov'?: Property<'camera-3d', 'fov'>;
    /** No perspective. A number is the height of the view in world units; with none, it shows what `fov` would at the target. */
    'orthographic'?: Property<'camera-3d', 'orthographic'>;
    /** The nearest distance that is drawn; a hundredth of the target's if left out. */
    'near'?: Property<'camera-3d', 'near'>;
    /** The farthest; a thousand times the target's if left out. */
    'far'?: Property<'camera-3d', 'far'>;
    /** How near to the target the controls go, or the least `orthographic` height. */
    'minDistance'?: Property<'camera-3d', 'minDistance'>;
    /** How near to the target the controls go, or the least `orthographic` height. */
    'min-distance'?: Attribute;
    /** How far from it, or the greatest height. */
    'maxDistance'?: Property<'camera-3d', 'maxDistance'>;
    /** How far from it, or the greatest height. */
    'max-distance'?: Attribute;
    /** Lets the reader steer by mouse, wheel, trackpad, touch and keys. The page scrolls over the canvas until that is clicked, unless this is `greedy`. */
    'controls'?: Property<'camera-3d', 'controls'>;
    /** The `id` of another tag in this canvas, whose resource it stands for. */
    'use'?: Property<'camera-3d', 'use'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'camera-3d', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'camera-3d', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'camera-3d', 'off'>;
    /** A gesture has ended. The properties hold the new view. */
    'onchange'?: Listener;
  };
  /** Animates one attribute of the tag around it, on the canvas's clock. */
  'animate-value': {
    /** The attribute to animate. */
    'attribute'?: Property<'animate-value', 'attribute'>;
    /** What it passes through at even intervals, as in `a; b; c`. Numbers, vectors and CSS colours glide; anything else is shown in turn. */
    'values'?: Property<'animate-value', 'values'>;
    /** How long one round takes, in seconds or as a CSS time. */
    'duration'?: Property<'animate-value', 'duration'>;
    /** The time on the clock at which it starts. Below 0, it starts part of the way through. */
    'delay'?: Property<'animate-value', 'delay'>;
    /** The pace from each value to the next, as in CSS. */
    'easing'?: Property<'animate-value', 'easing'>;
    /** How many rounds it makes; with no number or `infinite`, it never ends. Afterwards it holds its last value. */
    'repeat'?: Property<'animate-value', 'repeat'>;
    /** Gives whole numbers, as an `int` uniform needs. */
    'round'?: Property<'animate-value', 'round'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'animate-value', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'animate-value', 'unless'>;
  };
  /** Buffers named `position`, `normal` and `uv`, and indices for `draw-elements`, from a shape or an OBJ file. A file with vertex colours gives `color` too. A buffer tag takes one of them with `use`. */
  'mesh-geometry': {
    /** A shape that fills -1…1. `quad` and `circle` face along z; `plane`, `cylinder`, `cone` and `arrow` along y. */
    'shape'?: 'quad' | 'circle' | 'cube' | 'sphere' | 'torus' | 'plane' | 'cylinder' | 'cone' | 'arrow' | Property<'mesh-geometry', 'shape'>;
    /** A URL or `#id` of a Wavefront OBJ file. It goes after `shape`, and before the text of the tag. */
    'src'?: Property<'mesh-geometry', 'src'>;
    /** How finely a shape is cut: 48 round a curved one if left out, and 1 along a flat one. */
    'segments'?: Property<'mesh-geometry', 'segments'>;
    /** The diameter of a torus's tube, or of an arrow's head. */
    'thickness'?: Property<'mesh-geometry', 'thickness'>;
    /** Works out a file's normals anew: smooth, or flat if false. If left out, the file decides. */
    'smooth'?: Property<'mesh-geometry', 'smooth'>;
    /** Centres a file and scales it to fill -1…1. */
    'fit'?: Property<'mesh-geometry', 'fit'>;
    /** Stores 16 bits a number. `position` then runs over -1…1, and `u_model` and `u_modelViewProjection` undo that. */
    'quantize'?: Property<'mesh-geometry', 'quantize'>;
    /** The `id` of another tag in this canvas, whose resource it stands for. */
    'use'?: Property<'mesh-geometry', 'use'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'mesh-geometry', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'mesh-geometry', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'mesh-geometry', 'off'>;
  };
  /** Makes one GL draw, with the same picture, of neighbouring draws that differ only in uniforms, transforms and ranges. */
  'draw-batch': {
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'draw-batch', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'draw-batch', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'draw-batch', 'pickable'>;
  };
  /** Draws a disc, ring, square or picture at each point of the `vertex-buffer` named `position`. Buffers named `radius`, `color` and `picture` give those for each point. */
  'point-sprites': {
    /** If left out: `picture` with a `texture-2d` named `atlas` in scope, and otherwise `disc`. The other shapes crop a picture. */
    'shape'?: 'disc' | 'ring' | 'square' | 'picture' | Property<'point-sprites', 'shape'>;
    /** Whether radii follow the camera and transforms, or are CSS pixels. */
    'units'?: 'world' | 'pixels' | Property<'point-sprites', 'units'>;
    /** For all points. A square's is half its side. */
    'radius'?: Property<'point-sprites', 'radius'>;
    /** For all points; black if left out. It tints a picture, and is then white if left out. */
    'color'?: Property<'point-sprites', 'color'>;
    /** A ring's width, as a share of its radius. */
    'thickness'?: Property<'point-sprites', 'thickness'>;
    /** Which picture of the atlas, for all points. */
    'picture'?: Property<'point-sprites', 'picture'>;
    /** The least radius on the screen, in CSS pixels. */
    'minRadius'?: Property<'point-sprites', 'minRadius'>;
    /** The least radius on the screen, in CSS pixels. */
    'min-radius'?: Attribute;
    /** The greatest radius on the screen, in CSS pixels. */
    'maxRadius'?: Property<'point-sprites', 'maxRadius'>;
    /** The greatest radius on the screen, in CSS pixels. */
    'max-radius'?: Attribute;
    /** How many points; all in the buffers if left out. */
    'count'?: Property<'point-sprites', 'count'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'point-sprites', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'point-sprites', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'point-sprites', 'pickable'>;
  };
  /** Draws smooth lines of any width through the points of the `vertex-buffer` named `position`, in the order of the `index-buffer` if there is one. Buffers named `width` and `color` give those for each point. `NaN` breaks a line. */
  'wide-lines': {
    /** Joins the points in pairs, one after another, or in a ring. */
    'mode'?: 'lines' | 'line-strip' | 'line-loop' | Property<'wide-lines', 'mode'>;
    /** In CSS pixels, for all points. If left out: the buffer of this name, or else 1. */
    'width'?: Property<'wide-lines', 'width'>;
    /** For all points. If left out: the buffer of this name, or else black. */
    'color'?: Property<'wide-lines', 'color'>;
    /** What the vectors of `along` are multiplied by. */
    'length'?: Property<'wide-lines', 'length'>;
    /** The lengths of dashes and gaps by turns, in CSS pixels. */
    'dash'?: Property<'wide-lines', 'dash'>;
    /** Which ends of each line have an arrowhead. With no value, `end`. */
    'arrow'?: 'none' | 'start' | 'end' | 'both' | Property<'wide-lines', 'arrow'>;
    /** A column of `position`'s table. The rows that agree in it make one line, adjacent or not. */
    'series'?: Property<'wide-lines', 'series'>;
    /** Draws the edges of the triangles in scope, each once. */
    'edges'?: Property<'wide-lines', 'edges'>;
    /** Names a buffer of vectors, such as `normal`, and draws each from its point. */
    'along'?: Property<'wide-lines', 'along'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'wide-lines', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'wide-lines', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'wide-lines', 'pickable'>;
  };
  /** Turns a column's own units, or its names, into places, sizes or colours. A buffer takes one for each of its `columns`, in order. */
  'data-scale': {
    /** If left out: `category` for names that get colours or are listed in `domain`, `time` for dates, and otherwise `linear`. `sqrt` makes the area of a disc follow the number. `auto` also picks `log`, for numbers above 0 of which one is a hundred times another. */
    'type'?: 'linear' | 'log' | 'sqrt' | 'time' | 'category' | 'auto' | Property<'data-scale', 'type'>;
    /** The values at the two ends of the range, or the names in order, between spaces or commas. If left out: the column's least (0 for `sqrt`) and greatest, or its names as they come. */
    'domain'?: Property<'data-scale', 'domain'>;
    /** What the domain becomes: stops at even intervals, or one colour for each name. In a buffer whose name holds `color`, or that has none, it is a palette if left out. */
    'range'?: Property<'data-scale', 'range'>;
    /** Multiplies the alpha of the colours that it gives. */
    'opacity'?: Property<'data-scale', 'opacity'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'data-scale', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'data-scale', 'unless'>;
  };
  /** Draws its `vector-path` children with one call, in order, and gives them the style that they leave out. A `fragment-shader` child colours them, from `v_color` and `v_position`. */
  'path-layer': {
    /** Black if left out. */
    'fill'?: Property<'path-layer', 'fill'>;
    /** What counts as inside; `nonzero` if left out. */
    'fillRule'?: 'nonzero' | 'evenodd' | Property<'path-layer', 'fillRule'>;
    /** What counts as inside; `nonzero` if left out. */
    'fill-rule'?: 'nonzero' | 'evenodd' | Attribute;
    /** Multiplies the fill's alpha. */
    'fillOpacity'?: Property<'path-layer', 'fillOpacity'>;
    /** Multiplies the fill's alpha. */
    'fill-opacity'?: Attribute;
    /** `none` if left out. */
    'stroke'?: Property<'path-layer', 'stroke'>;
    /** In the units of the path; 1 if left out. */
    'strokeWidth'?: Property<'path-layer', 'strokeWidth'>;
    /** In the units of the path; 1 if left out. */
    'stroke-width'?: Attribute;
    /** Multiplies the stroke's alpha. */
    'strokeOpacity'?: Property<'path-layer', 'strokeOpacity'>;
    /** Multiplies the stroke's alpha. */
    'stroke-opacity'?: Attribute;
    /** `miter` if left out. */
    'strokeLinejoin'?: 'miter' | 'round' | 'bevel' | Property<'path-layer', 'strokeLinejoin'>;
    /** `miter` if left out. */
    'stroke-linejoin'?: 'miter' | 'round' | 'bevel' | Attribute;
    /** `butt` if left out. */
    'strokeLinecap'?: 'butt' | 'round' | 'square' | Property<'path-layer', 'strokeLinecap'>;
    /** `butt` if left out. */
    'stroke-linecap'?: 'butt' | 'round' | 'square' | Attribute;
    /** A miter longer than this many widths becomes a bevel; 4 if left out. */
    'strokeMiterlimit'?: Property<'path-layer', 'strokeMiterlimit'>;
    /** A miter longer than this many widths becomes a bevel; 4 if left out. */
    'stroke-miterlimit'?: Attribute;
    /** The lengths of dashes and gaps, in turn. */
    'strokeDasharray'?: Property<'path-layer', 'strokeDasharray'>;
    /** The lengths of dashes and gaps, in turn. */
    'stroke-dasharray'?: Attribute;
    /** How far into the dashes each subpath starts. */
    'strokeDashoffset'?: Property<'path-layer', 'strokeDashoffset'>;
    /** How far into the dashes each subpath starts. */
    'stroke-dashoffset'?: Attribute;
    /** Multiplies the alpha of fill and stroke, each by itself. A layer's multiplies its paths'. */
    'opacity'?: Property<'path-layer', 'opacity'>;
    /** The lines that stand for each curve. If left out, or 0, as many as the zoom needs. */
    'curveSamples'?: Property<'path-layer', 'curveSamples'>;
    /** The lines that stand for each curve. If left out, or 0, as many as the zoom needs. */
    'curve-samples'?: Attribute;
    /** Promises that all of each subpath can be seen from its centre, and fills each by itself with a fan. */
    'starConvex'?: Property<'path-layer', 'starConvex'>;
    /** Promises that all of each subpath can be seen from its centre, and fills each by itself with a fan. */
    'star-convex'?: Attribute;
    /** Whether a large layer may keep its pixels in a texture while they stay the same. */
    'cache'?: Property<'path-layer', 'cache'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'path-layer', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'path-layer', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'path-layer', 'pickable'>;
  };
  /** A filled and stroked outline, as in SVG. In a `path-layer` it inherits what it leaves out, and shares one draw; by itself it is a draw of its own. */
  'vector-path': {
    /** SVG path data. */
    'd'?: Property<'vector-path', 'd'>;
    /** Black if left out. */
    'fill'?: Property<'vector-path', 'fill'>;
    /** What counts as inside; `nonzero` if left out. */
    'fillRule'?: 'nonzero' | 'evenodd' | Property<'vector-path', 'fillRule'>;
    /** What counts as inside; `nonzero` if left out. */
    'fill-rule'?: 'nonzero' | 'evenodd' | Attribute;
    /** Multiplies the fill's alpha. */
    'fillOpacity'?: Property<'vector-path', 'fillOpacity'>;
    /** Multiplies the fill's alpha. */
    'fill-opacity'?: Attribute;
    /** `none` if left out. */
    'stroke'?: Property<'vector-path', 'stroke'>;
    /** In the units of the path; 1 if left out. */
    'strokeWidth'?: Property<'vector-path', 'strokeWidth'>;
    /** In the units of the path; 1 if left out. */
    'stroke-width'?: Attribute;
    /** Multiplies the stroke's alpha. */
    'strokeOpacity'?: Property<'vector-path', 'strokeOpacity'>;
    /** Multiplies the stroke's alpha. */
    'stroke-opacity'?: Attribute;
    /** `miter` if left out. */
    'strokeLinejoin'?: 'miter' | 'round' | 'bevel' | Property<'vector-path', 'strokeLinejoin'>;
    /** `miter` if left out. */
    'stroke-linejoin'?: 'miter' | 'round' | 'bevel' | Attribute;
    /** `butt` if left out. */
    'strokeLinecap'?: 'butt' | 'round' | 'square' | Property<'vector-path', 'strokeLinecap'>;
    /** `butt` if left out. */
    'stroke-linecap'?: 'butt' | 'round' | 'square' | Attribute;
    /** A miter longer than this many widths becomes a bevel; 4 if left out. */
    'strokeMiterlimit'?: Property<'vector-path', 'strokeMiterlimit'>;
    /** A miter longer than this many widths becomes a bevel; 4 if left out. */
    'stroke-miterlimit'?: Attribute;
    /** The lengths of dashes and gaps, in turn. */
    'strokeDasharray'?: Property<'vector-path', 'strokeDasharray'>;
    /** The lengths of dashes and gaps, in turn. */
    'stroke-dasharray'?: Attribute;
    /** How far into the dashes each subpath starts. */
    'strokeDashoffset'?: Property<'vector-path', 'strokeDashoffset'>;
    /** How far into the dashes each subpath starts. */
    'stroke-dashoffset'?: Attribute;
    /** Multiplies the alpha of fill and stroke, each by itself. A layer's multiplies its paths'. */
    'opacity'?: Property<'vector-path', 'opacity'>;
    /** The lines that stand for each curve. If left out, or 0, as many as the zoom needs. */
    'curveSamples'?: Property<'vector-path', 'curveSamples'>;
    /** The lines that stand for each curve. If left out, or 0, as many as the zoom needs. */
    'curve-samples'?: Attribute;
    /** Promises that all of each subpath can be seen from its centre, and fills each by itself with a fan. */
    'starConvex'?: Property<'vector-path', 'starConvex'>;
    /** Promises that all of each subpath can be seen from its centre, and fills each by itself with a fan. */
    'star-convex'?: Attribute;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'vector-path', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'vector-path', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'vector-path', 'pickable'>;
  };
  /** Draws the outline that its children make, from its distance field, so that it is sharp at any zoom. Neighbours of the same structure share one draw. */
  'sdf-shape': {
    /** Where its own origin goes, across. */
    'x'?: Property<'sdf-shape', 'x'>;
    /** Where its own origin goes, down. */
    'y'?: Property<'sdf-shape', 'y'>;
    /** In degrees, clockwise about its own origin. */
    'rotation'?: Property<'sdf-shape', 'rotation'>;
    /** One factor, or one for each axis, about its own origin. */
    'scale'?: Property<'sdf-shape', 'scale'>;
    /** The colour of the inside. */
    'fill'?: Property<'sdf-shape', 'fill'>;
    /** Multiplies the alpha of each of its colours. */
    'opacity'?: Property<'sdf-shape', 'opacity'>;
    /** The colour of a band centred on the outline. */
    'stroke'?: Property<'sdf-shape', 'stroke'>;
    /** The width of that band. */
    'strokeWidth'?: Property<'sdf-shape', 'strokeWidth'>;
    /** The width of that band. */
    'stroke-width'?: Attribute;
    /** How far light reaches from the outline. */
    'glow'?: Property<'sdf-shape', 'glow'>;
    /** The colour of the glow; that of the stroke, or else the fill, if left out. */
    'glowColor'?: Property<'sdf-shape', 'glowColor'>;
    /** The colour of the glow; that of the stroke, or else the fill, if left out. */
    'glow-color'?: Attribute;
    /** The colour of a copy of the shape behind it. */
    'shadow'?: Property<'sdf-shape', 'shadow'>;
    /** How far the shadow is moved. */
    'shadowOffset'?: Property<'sdf-shape', 'shadowOffset'>;
    /** How far the shadow is moved. */
    'shadow-offset'?: Attribute;
    /** How far the shadow's edge fades to either side. */
    'shadowBlur'?: Property<'sdf-shape', 'shadowBlur'>;
    /** How far the shadow's edge fades to either side. */
    'shadow-blur'?: Attribute;
    /** How far the shape's edges fade to either side. */
    'softness'?: Property<'sdf-shape', 'softness'>;
    /** The distance between the contours of the field view. */
    'contourSpacing'?: Property<'sdf-shape', 'contourSpacing'>;
    /** The distance between the contours of the field view. */
    'contour-spacing'?: Attribute;
    /** `field` fills the viewport with the distances themselves: blue inside, orange outside, with contours. */
    'view'?: 'shape' | 'field' | Property<'sdf-shape', 'view'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'sdf-shape', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'sdf-shape', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'sdf-shape', 'pickable'>;
  };
  /** A round dot. */
  'sdf-point': {
    /** The centre, across. */
    'x'?: Property<'sdf-point', 'x'>;
    /** The centre, down. */
    'y'?: Property<'sdf-point', 'y'>;
    /** Its diameter. */
    'size'?: Property<'sdf-point', 'size'>;
    /** How it combines with the children before it. */
    'op'?: 'union' | 'subtract' | 'intersect' | 'smooth-union' | 'morph' | Property<'sdf-point', 'op'>;
    /** For `smooth-union`: the distance over which the two melt together. */
    'smoothing'?: Property<'sdf-point', 'smoothing'>;
    /** For `morph`: 0 is what came before, 1 is this. */
    'amount'?: Property<'sdf-point', 'amount'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'sdf-point', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'sdf-point', 'unless'>;
  };
  /** A segment with round ends. */
  'sdf-line': {
    /** The start, across. */
    'x1'?: Property<'sdf-line', 'x1'>;
    /** The start, down. */
    'y1'?: Property<'sdf-line', 'y1'>;
    /** The end, across. */
    'x2'?: Property<'sdf-line', 'x2'>;
    /** The end, down. */
    'y2'?: Property<'sdf-line', 'y2'>;
    /** Its thickness; if left out, 0 in a shape with a stroke and 1 in any other. */
    'width'?: Property<'sdf-line', 'width'>;
    /** How it combines with the children before it. */
    'op'?: 'union' | 'subtract' | 'intersect' | 'smooth-union' | 'morph' | Property<'sdf-line', 'op'>;
    /** For `smooth-union`: the distance over which the two melt together. */
    'smoothing'?: Property<'sdf-line', 'smoothing'>;
    /** For `morph`: 0 is what came before, 1 is this. */
    'amount'?: Property<'sdf-line', 'amount'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'sdf-line', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'sdf-line', 'unless'>;
  };
  /** A triangle. */
  'sdf-triangle': {
    /** The x and y of each corner. */
    'points'?: Property<'sdf-triangle', 'points'>;
    /** How it combines with the children before it. */
    'op'?: 'union' | 'subtract' | 'intersect' | 'smooth-union' | 'morph' | Property<'sdf-triangle', 'op'>;
    /** For `smooth-union`: the distance over which the two melt together. */
    'smoothing'?: Property<'sdf-triangle', 'smoothing'>;
    /** For `morph`: 0 is what came before, 1 is this. */
    'amount'?: Property<'sdf-triangle', 'amount'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'sdf-triangle', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'sdf-triangle', 'unless'>;
  };
  /** A closed polygon, filled by the even-odd rule. */
  'sdf-polygon': {
    /** The x and y of each corner. */
    'points'?: Property<'sdf-polygon', 'points'>;
    /** How it combines with the children before it. */
    'op'?: 'union' | 'subtract' | 'intersect' | 'smooth-union' | 'morph' | Property<'sdf-polygon', 'op'>;
    /** For `smooth-union`: the distance over which the two melt together. */
    'smoothing'?: Property<'sdf-polygon', 'smoothing'>;
    /** For `morph`: 0 is what came before, 1 is this. */
    'amount'?: Property<'sdf-polygon', 'amount'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'sdf-polygon', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'sdf-polygon', 'unless'>;
  };
  /** A circle. */
  'sdf-circle': {
    /** The centre, across. */
    'x'?: Property<'sdf-circle', 'x'>;
    /** The centre, down. */
    'y'?: Property<'sdf-circle', 'y'>;
    /** From the centre to the outline. */
    'radius'?: Property<'sdf-circle', 'radius'>;
    /** How it combines with the children before it. */
    'op'?: 'union' | 'subtract' | 'intersect' | 'smooth-union' | 'morph' | Property<'sdf-circle', 'op'>;
    /** For `smooth-union`: the distance over which the two melt together. */
    'smoothing'?: Property<'sdf-circle', 'smoothing'>;
    /** For `morph`: 0 is what came before, 1 is this. */
    'amount'?: Property<'sdf-circle', 'amount'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'sdf-circle', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'sdf-circle', 'unless'>;
  };
  /** A rectangle, with a radius for each corner. */
  'sdf-box': {
    /** The left edge. */
    'x'?: Property<'sdf-box', 'x'>;
    /** The top edge. */
    'y'?: Property<'sdf-box', 'y'>;
    /** Its width. */
    'width'?: Property<'sdf-box', 'width'>;
    /** Its height. */
    'height'?: Property<'sdf-box', 'height'>;
    /** One to four radii, clockwise from the top left as in CSS's `border-radius`. Each stops at half the shorter side. */
    'radius'?: Property<'sdf-box', 'radius'>;
    /** In degrees, clockwise about its centre. */
    'rotation'?: Property<'sdf-box', 'rotation'>;
    /** How it combines with the children before it. */
    'op'?: 'union' | 'subtract' | 'intersect' | 'smooth-union' | 'morph' | Property<'sdf-box', 'op'>;
    /** For `smooth-union`: the distance over which the two melt together. */
    'smoothing'?: Property<'sdf-box', 'smoothing'>;
    /** For `morph`: 0 is what came before, 1 is this. */
    'amount'?: Property<'sdf-box', 'amount'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'sdf-box', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'sdf-box', 'unless'>;
  };
  /** A regular hexagon with a flat top. */
  'sdf-hexagon': {
    /** The centre, across. */
    'x'?: Property<'sdf-hexagon', 'x'>;
    /** The centre, down. */
    'y'?: Property<'sdf-hexagon', 'y'>;
    /** From the centre to a corner. */
    'radius'?: Property<'sdf-hexagon', 'radius'>;
    /** In degrees, clockwise about its centre. */
    'rotation'?: Property<'sdf-hexagon', 'rotation'>;
    /** How it combines with the children before it. */
    'op'?: 'union' | 'subtract' | 'intersect' | 'smooth-union' | 'morph' | Property<'sdf-hexagon', 'op'>;
    /** For `smooth-union`: the distance over which the two melt together. */
    'smoothing'?: Property<'sdf-hexagon', 'smoothing'>;
    /** For `morph`: 0 is what came before, 1 is this. */
    'amount'?: Property<'sdf-hexagon', 'amount'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'sdf-hexagon', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'sdf-hexagon', 'unless'>;
  };
  /** A part of a ring, with round ends. */
  'sdf-arc': {
    /** The centre, across. */
    'x'?: Property<'sdf-arc', 'x'>;
    /** The centre, down. */
    'y'?: Property<'sdf-arc', 'y'>;
    /** From the centre to the middle of the ring. */
    'radius'?: Property<'sdf-arc', 'radius'>;
    /** In degrees, clockwise from three o'clock. */
    'start'?: Property<'sdf-arc', 'start'>;
    /** Likewise; 360 past `start` closes the ring. */
    'end'?: Property<'sdf-arc', 'end'>;
    /** Its thickness; if left out, 0 in a shape with a stroke and 1 in any other. */
    'width'?: Property<'sdf-arc', 'width'>;
    /** How it combines with the children before it. */
    'op'?: 'union' | 'subtract' | 'intersect' | 'smooth-union' | 'morph' | Property<'sdf-arc', 'op'>;
    /** For `smooth-union`: the distance over which the two melt together. */
    'smoothing'?: Property<'sdf-arc', 'smoothing'>;
    /** For `morph`: 0 is what came before, 1 is this. */
    'amount'?: Property<'sdf-arc', 'amount'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'sdf-arc', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'sdf-arc', 'unless'>;
  };
  /** Draws its text in any CSS font, from distance fields, so that it stays sharp at any zoom. Neighbouring labels share one draw. */
  'text-label': {
    /** It faces the viewer and reads level, however the camera and the transforms turn or mirror. Its own `rotation` turns it on the screen. */
    'billboard'?: Property<'text-label', 'billboard'>;
    /** Whether its sizes follow the camera and transforms, or are CSS pixels. Its position always follows them. */
    'units'?: 'world' | 'pixels' | Property<'text-label', 'units'>;
    /** Stands for the tag's own text, and keeps every space. */
    'text'?: Property<'text-label', 'text'>;
    /** As CSS's `font`, or a list of families alone. Its pixels are local units, and `em` is the font size of the tag's element. */
    'font'?: Property<'text-label', 'font'>;
    /** Overrides the size in `font`. */
    'fontSize'?: Property<'text-label', 'fontSize'>;
    /** Overrides the size in `font`. */
    'font-size'?: Attribute;
    /** Where its own origin goes, across. */
    'x'?: Property<'text-label', 'x'>;
    /** Where its own origin goes, down. */
    'y'?: Property<'text-label', 'y'>;
    /** In degrees, clockwise about its own origin. */
    'rotation'?: Property<'text-label', 'rotation'>;
    /** One factor, or one for each axis, about its own origin. */
    'scale'?: Property<'text-label', 'scale'>;
    /** The colour of the inside. */
    'fill'?: Property<'text-label', 'fill'>;
    /** Multiplies the alpha of each of its colours. */
    'opacity'?: Property<'text-label', 'opacity'>;
    /** Where its own origin goes, in depth. */
    'z'?: Property<'text-label', 'z'>;
    /** The colour of an outline behind the letters. */
    'stroke'?: Property<'text-label', 'stroke'>;
    /** Half of it shows outside the letters. It stops at about 1.3 times the font size. */
    'strokeWidth'?: Property<'text-label', 'strokeWidth'>;
    /** Half of it shows outside the letters. It stops at about 1.3 times the font size. */
    'stroke-width'?: Attribute;
    /** The part of each line that stands at `x`. `start` and `end` follow the direction. */
    'align'?: 'start' | 'end' | 'left' | 'center' | 'right' | Property<'text-label', 'align'>;
    /** What stands at `y`: the first line's baseline, or that part of all the lines together. */
    'baseline'?: 'alphabetic' | 'top' | 'middle' | 'bottom' | Property<'text-label', 'baseline'>;
    /** Longer lines wrap. It is in the units of the font size. */
    'maxWidth'?: Property<'text-label', 'maxWidth'>;
    /** Longer lines wrap. It is in the units of the font size. */
    'max-width'?: Attribute;
    /** From line to line, in font sizes. */
    'lineHeight'?: Property<'text-label', 'lineHeight'>;
    /** From line to line, in font sizes. */
    'line-height'?: Attribute;
    /** The way that it reads. With `auto`, the first letter decides. */
    'direction'?: 'auto' | 'ltr' | 'rtl' | Property<'text-label', 'direction'>;
    /** Has the browser shape each line whole, for handwriting fonts and rare ligatures. It takes more of the atlas. */
    'wholeLines'?: Property<'text-label', 'wholeLines'>;
    /** Has the browser shape each line whole, for handwriting fonts and rare ligatures. It takes more of the atlas. */
    'whole-lines'?: Attribute;
    /** Texels to the font size: if left out, 48, or 192 while it is in view and more than 80 pixels tall. */
    'resolution'?: Property<'text-label', 'resolution'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'text-label', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'text-label', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'text-label', 'pickable'>;
  };
  /** An endless grid of cells, of which only those in view are drawn. A `vertex-buffer` named `seed` gives them another shape, and a `texture-2d` named `atlas` pictures. */
  'infinite-grid': {
    /** How cells are laid out and, without a `seed`, their shape. */
    'tiling'?: 'square' | 'hexagon' | 'triangle' | Property<'infinite-grid', 'tiling'>;
    /** A cell's width, in world units. */
    'cellSize'?: Property<'infinite-grid', 'cellSize'>;
    /** A cell's width, in world units. */
    'cell-size'?: Attribute;
    /** The colour of cells that are not painted. */
    'fill'?: Property<'infinite-grid', 'fill'>;
    /** The colour of the outlines. */
    'stroke'?: Property<'infinite-grid', 'stroke'>;
    /** In CSS pixels, at any zoom. */
    'strokeWidth'?: Property<'infinite-grid', 'strokeWidth'>;
    /** In CSS pixels, at any zoom. */
    'stroke-width'?: Attribute;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'infinite-grid', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'infinite-grid', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'infinite-grid', 'pickable'>;
  };
  /** One painted cell of a grid. */
  'grid-cell': {
    /** Counted to the right. */
    'column'?: Property<'grid-cell', 'column'>;
    /** Counted down. */
    'row'?: Property<'grid-cell', 'row'>;
    /** In place of the grid's fill. */
    'color'?: Property<'grid-cell', 'color'>;
    /** Which picture of the atlas lies on the grid's fill. It goes before `color`. */
    'picture'?: Property<'grid-cell', 'picture'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'grid-cell', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'grid-cell', 'unless'>;
  };
  /** A vertex buffer of the places where the pressed pointer has been. A sample is x, y, pressure and the number of its stroke; the input takes as many of these as it declares. */
  'pointer-buffer': {
    /** The vertex shader's input. */
    'name'?: Property<'pointer-buffer', 'name'>;
    /** The `id` of another tag in this canvas, whose resource it stands for. */
    'use'?: Property<'pointer-buffer', 'use'>;
    /** Numbers to take of each sample, if not as declared. */
    'size'?: Property<'pointer-buffer', 'size'>;
    /** Numbers from one vertex to the next. */
    'stride'?: Property<'pointer-buffer', 'stride'>;
    /** With 1, each sample is an instance. */
    'divisor'?: Property<'pointer-buffer', 'divisor'>;
    /** The hint for `bufferData`. */
    'usage'?: 'static-draw' | 'static-read' | 'static-copy' | 'dynamic-draw' | 'dynamic-read' | 'dynamic-copy' | 'stream-draw' | 'stream-read' | 'stream-copy' | Property<'pointer-buffer', 'usage'>;
    /** Empties it after each frame that drew it, for drawing into `render-targets preserve`. */
    'consume'?: Property<'pointer-buffer', 'consume'>;
    /** Adds samples along fast strokes, so that neighbours are at most this many CSS pixels apart. */
    'spacing'?: Property<'pointer-buffer', 'spacing'>;
    /** The coordinates of new samples: CSS pixels from the top left or, from the bottom left, -1…1, 0…1 or those of `gl_FragCoord`. */
    'space'?: 'css' | 'clip' | 'uv' | 'pixels' | Property<'pointer-buffer', 'space'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'pointer-buffer', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'pointer-buffer', 'unless'>;
    /** Cancels the inherited setting of this kind and name. */
    'off'?: Property<'pointer-buffer', 'off'>;
  };
  /** A surface to draw on with a mouse, a finger or a pen, shown over the whole viewport. Textures can `use` it as they would a target. */
  'paint-surface': {
    /** Its own resolution. With neither side given, it follows the canvas's. */
    'width'?: Property<'paint-surface', 'width'>;
    /** With one side given, the other keeps the canvas's shape. */
    'height'?: Property<'paint-surface', 'height'>;
    /** How it is enlarged; `linear` if left out. */
    'filter'?: 'nearest' | 'linear' | Property<'paint-surface', 'filter'>;
    /** Of the brush: in its own pixels if it has a resolution, and otherwise in CSS pixels. */
    'radius'?: Property<'paint-surface', 'radius'>;
    /** Of the brush. It may be translucent. */
    'color'?: Property<'paint-surface', 'color'>;
    /** The share of the radius that a pen's pressure governs. */
    'pressure'?: Property<'paint-surface', 'pressure'>;
    /** New strokes take paint away. */
    'eraser'?: Property<'paint-surface', 'eraser'>;
    /** The pointer starts no strokes. */
    'disabled'?: Property<'paint-surface', 'disabled'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'paint-surface', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'paint-surface', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'paint-surface', 'pickable'>;
    /** A stroke has ended, or the drawing was cleared, undone or redone. */
    'onchange'?: Listener;
  };
  /** The mean squared error between two textures or targets of one size, summed on the GPU whenever either changes. */
  'image-difference': {
    /** The `id` of a 2D texture, a target or a paint surface. */
    'a'?: Property<'image-difference', 'a'>;
    /** The `id` of the other. */
    'b'?: Property<'image-difference', 'b'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'image-difference', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'image-difference', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'image-difference', 'pickable'>;
  };
  /** A value that `input()` and `calc()` can name by its `id`. It stands anywhere in the page, so canvases can share it. */
  'named-value': {
    /** Numbers, a colour or text, in which `calc()` and `input()` may stand. The property reads the result. */
    'value'?: Property<'named-value', 'value'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'named-value', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'named-value', 'unless'>;
  };
  /** Shows a live value as text, anywhere in the page. Components stand between spaces, and a matrix is a small table. */
  'value-output': {
    /** Numbers, a colour or text, in which `calc()` and `input()` may stand. The property reads the result. */
    'value'?: Property<'value-output', 'value'>;
    /** How many decimals each number has. If left out, up to three, with no zeros at the end. */
    'digits'?: Property<'value-output', 'digits'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'value-output', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'value-output', 'unless'>;
  };
  /** Repeats its `<template>`, as if the tags were written out in its place. In their expressions, `i` is the item and `index(i)` its place. */
  'for-each': {
    /** How many times, with the items 0, 1, 2 and so on. With `items` or `src`, the most to take. */
    'count'?: Property<'for-each', 'count'>;
    /** Words or numbers between spaces, anything between commas, or a list from `calc()`. The property takes an array. */
    'items'?: Property<'for-each', 'items'>;
    /** A CSV, TSV or JSON file, a `data:` URL or an `#id`. Each row is an item, as in `calc(i.price)`. */
    'src'?: Property<'for-each', 'src'>;
    /** The name of the item. */
    'as'?: Property<'for-each', 'as'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'for-each', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'for-each', 'unless'>;
  };
  /** A point that the reader drags by mouse, touch, pen or arrow keys, in the coordinates in scope. `input()` and `calc()` read it by its `id`. */
  'drag-handle': {
    /** Keeps it on the line through `value` that has this direction or, with `#id`, on that `vector-path`. */
    'along'?: Property<'drag-handle', 'along'>;
    /** Where it is. Setting it undoes any drag, and the property reads the present place. */
    'value'?: Property<'drag-handle', 'value'>;
    /** The least of each coordinate, or one number for all. */
    'min'?: Property<'drag-handle', 'min'>;
    /** The most of each coordinate, or one number for all. */
    'max'?: Property<'drag-handle', 'max'>;
    /** Snaps each coordinate to steps from `min`, or from 0. On a path, it is a distance along that. */
    'step'?: Property<'drag-handle', 'step'>;
    /** In 3D, the normal of the plane through `value` that it moves in. If left out, it moves across the view. */
    'plane'?: Property<'drag-handle', 'plane'>;
    /** The colour of its disc. */
    'color'?: Property<'drag-handle', 'color'>;
    /** In CSS pixels. However small it is drawn, it can be taken from 22 pixels away. */
    'radius'?: Property<'drag-handle', 'radius'>;
    /** Its name for a screen reader. If left out, its `id`. */
    'ariaLabel'?: Property<'drag-handle', 'ariaLabel'>;
    /** Its name for a screen reader. If left out, its `id`. */
    'aria-label'?: Attribute;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'drag-handle', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'drag-handle', 'unless'>;
    /** Fires pointer events on the command under the pointer. What is inside inherits it, unless set to `false`. */
    'pickable'?: Property<'drag-handle', 'pickable'>;
    /** The reader has moved it. */
    'oninput'?: Listener;
    /** The reader has let it go at a new place, or moved it by a key. */
    'onchange'?: Listener;
  };
  /** Defines a tag from its `<template>`, in which `attr(x)` is that tag's attribute and `<slot>` its children. Its other attributes are the defaults. It stands in a canvas or anywhere in the page. */
  'shader-module': {
    /** The new tag, with a hyphen: `my-shape`. */
    'name'?: Property<'shader-module', 'name'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'shader-module', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'shader-module', 'unless'>;
  };
  /** Loads the modules and the GLSL snippets of an HTML file. It stands in a canvas or anywhere in the page. */
  'import-module': {
    /** A URL, a `data:` URL or the `#id` of a `<template>`. */
    'src'?: Property<'import-module', 'src'>;
    /** Turns the tag and its children off while false, as in `if="input(x)"`. */
    'if'?: Property<'import-module', 'if'>;
    /** Turns the tag and its children off while true. */
    'unless'?: Property<'import-module', 'unless'>;
  };
  /** Draws the x, y and z axes as red, green and blue arrows. Inside a transform, they are those of its local coordinates. */
  'world-axes': {
    /** Of each arrow, in local units. */
    'length'?: Attribute;
    /** Of its lines, in CSS pixels. */
    'width'?: Attribute;
    /** Whether each arrow has its letter. */
    'labels'?: Attribute;
    /** Of the letters, in CSS pixels. */
    'font'?: Attribute;
    /** Leaves z out, for a 2D picture. */
    'flat'?: Attribute;
  };
  /** Draws the edges of what another camera sees, from its near plane to its far one, and dashed lines to its eye. Put it outside any transform. */
  'camera-frustum': {
    /** The camera to show. */
    'use'?: Attribute;
    /** Of its lines. */
    'color'?: Attribute;
    /** Of its lines, in CSS pixels. */
    'width'?: Attribute;
  };
  /** Draws the `normal` of each vertex in scope, as a line from its `position`. The mesh or the buffers may stand inside it. */
  'mesh-normals': {
    /** Of a unit normal, in local units. */
    'length'?: Attribute;
    /** Of its lines. */
    'color'?: Attribute;
    /** Of its lines, in CSS pixels. */
    'width'?: Attribute;
    /** Gives each an arrowhead. */
    'arrow'?: Attribute;
  };
  /** Draws the axis of a `data-scale`: a line, ticks with their labels, and a title. */
  'scale-axis': {
    /** The `data-scale` that it shows. */
    'use'?: Attribute;
    /** Its title. `auto` is the name of the scale's column, and an empty one leaves it out. */
    'label'?: Attribute;
    /** Of its text and lines. */
    'color'?: Attribute;
    /** In CSS pixels, at any zoom. */
    'font'?: Attribute;
    /** The side of the chart that it is on. Its labels face that way. */
    'side'?: 'bottom' | 'left' | 'top' | 'right' | Attribute;
    /** The y of a level axis, or the x of an upright one. `auto` is 50 pixels in from that side of a canvas with no camera. */
    'at'?: Attribute;
    /** Draws a faint line from each tick as far as this y, or this x. */
    'grid'?: Attribute;
    /** About how many ticks. `auto` is as many as have room. */
    'ticks'?: Attribute;
  };
  /** Draws the key to a `data-scale`: swatches for names, a bar for a ramp of colours, or rings for sizes. No camera moves it. */
  'scale-legend': {
    /** The `data-scale` that it shows. */
    'use'?: Attribute;
    /** Its title. `auto` is the name of the scale's column, and an empty one leaves it out. */
    'label'?: Attribute;
    /** Of its text and lines. */
    'color'?: Attribute;
    /** In CSS pixels, at any zoom. */
    'font'?: Attribute;
    /** Its left edge, in CSS pixels from the left or, below 0, from the right. */
    'x'?: Attribute;
    /** Its top edge, in CSS pixels from the top or, below 0, from the bottom. */
    'y'?: Attribute;
    /** How many names stand side by side. They share the rest of the width of the canvas. */
    'columns'?: Attribute;
    /** The most entries. With more names, the last entry counts the rest. */
    'limit'?: Attribute;
  };
}
