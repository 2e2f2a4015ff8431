/** Built-in functions of both versions that authors often call, and so often misspell. */
export const COMMON_FUNCTIONS =
  'radians degrees sin cos tan asin acos atan pow exp log exp2 log2 sqrt inversesqrt abs sign floor ceil fract mod min max clamp mix step smoothstep length distance dot cross normalize reflect refract any all not dFdx dFdy fwidth'.split(
    ' ',
  );

/** Keywords, reserved words and built-in functions of 3.00 that are free names in 1.00. */
export const NEW_IN_300 = new RegExp(
  `^(${[
    'layout|centroid|flat|smooth|case|uint|uvec[234]|mat[234]x[234]',
    'coherent|restrict|readonly|writeonly|resource|atomic_uint|noperspective|patch|sample',
    'subroutine|common|partition|active|filter|[iu]?(sampler|image)([123]D|Cube|Buffer)\\w*',
    'a?(sin|cos|tan)h|trunc|round(Even)?|modf|isnan|isinf|floatBitsTo(Int|Uint)|u?intBitsToFloat',
    '(un)?pack(Snorm|Unorm|Half)2x16|outerProduct|transpose|determinant|inverse',
    'texture(Size|(Proj)?(Lod|Grad)?(Offset)?)|texelFetch(Offset)?',
  ].join('|')})$`,
);

/** WebGL 1 extensions whose features are part of 3.00. */
export const CORE_EXTENSIONS =
  /^GL_(OES_standard_derivatives|EXT_(shader_texture_lod|frag_depth|draw_buffers))$/;
