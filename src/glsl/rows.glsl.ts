/** Long lists lie in textures row after row. This is the widest row that every device has. */
export const ROW_BITS = 11;
/** How many texels a row of a record table has. */
export const ROW = 1 << ROW_BITS;

/** Fetches the texel that is `at` along such a list. */
export const texelAt = (sampler: string, at: string): string =>
  /* glsl */ `texelFetch(${sampler}, ivec2(${at} & ${ROW - 1}, ${at} >> ${ROW_BITS}), 0)`;
