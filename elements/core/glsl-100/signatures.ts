/**
 * The parameters of the built-in functions, after the type that they return. `T`, `I` and `B` are a
 * float, int and bool of one size; `V`, `J` and `C` the same without the scalar; `M` is a matrix.
 */
const SIGNATURES: Record<string, string> = {
  'radians degrees sin cos tan asin acos exp log exp2 log2 sqrt inversesqrt': 'T T',
  'floor ceil fract normalize round trunc sinh cosh tanh': 'T T',
  'dFdx dFdy fwidth': 'T T fragment',
  'abs sign': 'T T,I I',
  atan: 'T T,T T T',
  'pow reflect': 'T T T',
  mod: 'T T T,T T float',
  'min max': 'T T T,T T float,I I I,I I int',
  clamp: 'T T T T,T T float float,I I I I,I I int int',
  mix: 'T T T T,T T T float,T T T B',
  step: 'T T T,T float T',
  smoothstep: 'T T T T,T float float T',
  length: 'float T',
  'distance dot': 'float T T',
  cross: 'vec3 vec3 vec3',
  faceforward: 'T T T T',
  refract: 'T T T float',
  matrixCompMult: 'M M M',
  'transpose inverse': 'M M',
  determinant: 'float M',
  'lessThan lessThanEqual greaterThan greaterThanEqual': 'C V V,C J J',
  'equal notEqual': 'C V V,C J J,C C C',
  'any all': 'bool C',
  not: 'C C',
  'texture2D texture': 'vec4 sampler2D vec2,vec4 sampler2D vec2 float fragment',
  textureCube: 'vec4 samplerCube vec3,vec4 samplerCube vec3 float fragment',
  texture2DProj:
    'vec4 sampler2D vec3,vec4 sampler2D vec4,vec4 sampler2D vec3 float fragment,vec4 sampler2D vec4 float fragment',
  'texture2DLod texture2DLodEXT': 'vec4 sampler2D vec2 float',
  'textureCubeLod textureCubeLodEXT': 'vec4 samplerCube vec3 float',
  'texture2DProjLod texture2DProjLodEXT': 'vec4 sampler2D vec3 float,vec4 sampler2D vec4 float',
  texture2DGradEXT: 'vec4 sampler2D vec2 vec2 vec2',
  textureCubeGradEXT: 'vec4 samplerCube vec3 vec3 vec3',
  texture2DProjGradEXT: 'vec4 sampler2D vec3 vec2 vec2,vec4 sampler2D vec4 vec2 vec2',
};

const BY_NAME = new Map(
  Object.entries(SIGNATURES).flatMap(([names, forms]) =>
    names.split(' ').map((name) => [name, forms.split(',')]),
  ),
);

const VECTORS: Record<string, string> = { V: 'vec', J: 'ivec', C: 'bvec', M: 'mat' };
const SCALARS: Record<string, string[]> = {
  T: ['float', 'vec'],
  I: ['int', 'ivec'],
  B: ['bool', 'bvec'],
};

function sized(type: string, size: number): string {
  if (VECTORS[type]) return VECTORS[type] + Math.max(size, 2);
  if (SCALARS[type]) return size > 1 ? SCALARS[type][1] + size : SCALARS[type][0];
  return type;
}

export const BUILT_IN_NAMES: ReadonlySet<string> = new Set(BY_NAME.keys());

/** Each form of a built-in function that a stage has: the type returned, then the parameters'. */
export function signaturesOf(name: string, kind: string): string[][] {
  const forms = (BY_NAME.get(name) ?? [])
    .filter((form) => kind === 'fragment' || !form.endsWith('fragment'))
    .map((form) => form.replace(' fragment', '').split(' '))
    .flatMap((form) => [1, 2, 3, 4].map((size) => form.map((type) => sized(type, size)).join()));
  return Array.from(new Set(forms), (form) => form.split(','));
}
