/** Every diagnostic code, with what it means and the way out. docs/diagnostics.md is made from this. */
export const codes = {
  'unknown-tag': 'A tag inside a canvas is nearly, but not quite, one of ours. Mend its spelling.',
  'unknown-attribute':
    'The tag has no such attribute. A near miss is an error; anything else is a warning. Names that start with `data-`, `aria-` or `on` are yours.',
  'misplaced-tag':
    'The tag cannot stand where it is. Move it. Or a tag before it was written as `<tag />`, which HTML does not close: write `<tag></tag>`.',
  'bad-value': 'A value is not of the kind or length that the attribute or the shader expects.',
  'bad-expression':
    'An expression cannot be read, or puts together values that do not fit, such as a `vec2` and a `vec3`. The message points into it.',
  'undefined-value':
    'An expression divides by zero, or calls a function where that has no value, as in `sqrt(-1)`. Guard it with `? :`. In a `formula` it leaves a gap, with a warning.',
  'missing-value': 'A tag lacks an attribute, a child or data that it cannot work without.',
  'unknown-name':
    'No shader that the setting reaches declares its `name`. It is a warning when the name resembles none and every input is set.',
  'unknown-id':
    'A `use`, `input()` or `#id` names nothing, or names the wrong kind of element. `use` looks in the same canvas only.',
  'duplicate-id': 'Two tags in one canvas have the same `id`. The first one is used.',
  'use-cycle': 'A chain of `use` attributes, of modules or of values leads back to where it began.',
  'name-clash':
    'A module has the name of a built-in tag, a custom element or another, equally near module.',
  'no-program': 'A draw has no `<shader-program>` around it.',
  'glsl-compile': 'A shader does not compile. The message quotes the line.',
  'glsl-link': 'The two shaders of a program compile, but do not fit together.',
  'glsl-include': 'An `#include` is missing, malformed or circular.',
  'glsl-mangled':
    'HTML read `<` or `&` in GLSL as markup. Wrap the source in `<script type="glsl">`.',
  'missing-buffer': 'A vertex shader input has no buffer of its name in scope.',
  'missing-texture': 'A sampler has no texture of its name in scope, so it reads zero.',
  'type-mismatch':
    'A buffer, texture or target holds another type than the shader declares, or than a copy needs.',
  'out-of-range': 'A count, index, offset or rectangle reaches past the end of its data.',
  'load-failed': 'A file is missing, blocked, or cannot be decoded.',
  'bad-file': 'A file loaded, but its contents are malformed. The message gives the place.',
  'table-rows':
    'A warning that counts the rows of a table that are skipped, left out as totals or notes, or outside the `domain` of a scale.',
  'incomplete-targets': 'The targets of a pass cannot be drawn to together.',
  'state-conflict': 'The tags in scope ask for a combination that WebGL2 forbids.',
  unsupported: 'This device lacks a format or an extension that the scene needs.',
  limit: 'The scene is past a limit of the device or of the library. See limits.md.',
  'draws-nothing':
    'The scene is legal, but a part of it can have no effect: no draw tag, a setting after the last draw, too few vertices, a depth test with no depth target.',
  'not-batched':
    'A `<draw-batch>` could not make one GL draw of all its children. The picture is right, but slower.',
  'no-webgl2':
    'The browser gave no WebGL2 context. A canvas that is in sight keeps asking for one.',
  'history-lost':
    'The context was lost and restored. Contents that only the GPU held have started again.',
  internal: 'A fault in the library itself. Please report it, with the scene.',
} as const;

export type Code = keyof typeof codes;
