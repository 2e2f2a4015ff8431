import { GL } from './gl-constants.js';

export type BaseType = 'float' | 'int' | 'uint';
export type TextureKind = '2d' | '3d' | 'array' | 'cube';

export interface GlslType {
  name: string;
  base: BaseType | 'bool';
  /** Numbers in one value: `columns` × `rows`. */
  size: number;
  columns: number;
  rows: number;
  /** For samplers, what they read. */
  sampler?: { kind: TextureKind; shadow: boolean };
}

const byConstant = new Map<number, GlslType>();
export const glslTypes: Record<string, GlslType> = Object.create(null);

function add(
  constant: string,
  name: string,
  base: GlslType['base'],
  rows = 1,
  columns = 1,
  sampler?: GlslType['sampler'],
): void {
  glslTypes[name] = { name, base, size: rows * columns, columns, rows, sampler };
  byConstant.set(GL[constant as 'FLOAT'], glslTypes[name]);
}

for (const [base, constant, prefix] of [
  ['float', 'FLOAT', ''],
  ['int', 'INT', 'i'],
  ['uint', 'UNSIGNED_INT', 'u'],
  ['bool', 'BOOL', 'b'],
] as const) {
  add(constant, base, base);
  for (const rows of [2, 3, 4]) {
    add(`${constant}_VEC${rows}`, `${prefix}vec${rows}`, base, rows);
    if (base !== 'float') continue;
    for (const columns of [2, 3, 4]) {
      const shape = columns === rows ? rows : `${columns}x${rows}`;
      add(`FLOAT_MAT${shape}`, `mat${shape}`, base, rows, columns);
    }
  }
  if (base === 'bool') continue;
  for (const [kind, suffix, name] of [
    ['2d', '2D', '2D'],
    ['3d', '3D', '3D'],
    ['array', '2D_ARRAY', '2DArray'],
    ['cube', 'CUBE', 'Cube'],
  ] as const) {
    const sampler = `${prefix && `${constant}_`}SAMPLER_${suffix}`;
    add(sampler, `${prefix}sampler${name}`, base, 1, 1, { kind, shadow: false });
    if (!prefix && kind !== '3d')
      add(`${sampler}_SHADOW`, `sampler${name}Shadow`, base, 1, 1, { kind, shadow: true });
  }
}

/** The type behind a constant from GL's reflection. */
export const glslTypeOf = (constant: number): GlslType => byConstant.get(constant)!;

/** A type and how many of it: `count` is 1 for all but arrays. */
export interface UniformShape {
  type: GlslType;
  count: number;
  isArray: boolean;
  /** How many values may be given, if more than `count`: drivers drop the unused end of an array. */
  declaredCount?: number;
}
