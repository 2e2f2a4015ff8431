export const vertexDeclarations = 'flat out highp int se_pickedInstance;';

export const fragmentDeclarations = `flat in highp int se_pickedInstance;
// The number of the draw, and whether it blends.
uniform highp uvec2 se_pickedDraw;
layout(location = 0) out highp uvec2 se_pickedId;`;

/** Outputs may differ between the arms of an #if, so the preprocessor finds the one at location 0. */
export const alphaMark = (location: string, output: string): string => `
#if ${location} == 0
#undef se_pickedAlpha
#define se_pickedAlpha ${output}[3]
#endif
`;

export const writeId = (instance: string): string => `#ifdef se_pickedAlpha
if (se_pickedDraw.y != 0u && se_pickedAlpha < 0.1) discard;
#endif
se_pickedId = uvec2(se_pickedDraw.x, ${instance});`;
