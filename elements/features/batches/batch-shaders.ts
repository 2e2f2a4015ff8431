import {
  append,
  applyEdits,
  authorName,
  type Edit,
  findDeclarations,
  glName,
  type ProgramSource,
  replace,
  type Stage,
  texelAt,
  type UniformShape,
  withQualifier,
  wrapMain,
} from '../../../src/index.js';

/** The vertex input that holds the object's number and the vertex's own, and the objects' texture. */
export const SOURCE_INPUT = 'se_source';
export const OBJECTS_SAMPLER = 'se_objects';
/** Of the 15 varyings that every device has. Past these, the fragment shader reads the texture. */
const MOST_VARYINGS = 4;

/** A uniform as GL lists it: a struct has one for each member. */
export interface Field extends UniformShape {
  name: string;
}

export const rootOf = (path: string): string => path.split(/[.[]/)[0];

const mentions = (stage: Stage, name: string): number =>
  stage.text.split(new RegExp(`\\b${glName(rootOf(name), stage)}\\b`)).length - 1;

const declares = (stage: Stage, name: string): boolean =>
  withQualifier(findDeclarations(stage.text), 'uniform').some(({ variables }) =>
    variables.some((variable) => authorName(variable.name) === rootOf(name)),
  );

/** Where each object's values lie in the texture: word after word, the fragment shader's first. */
export class ObjectLayout {
  readonly fields: { field: Field; offset: number; length: number; inFragment: boolean }[];
  readonly texels: number;
  private readonly fragmentTexels: number = 0;

  constructor(fields: readonly Field[], { fragment }: ProgramSource) {
    this.fields = fields
      .map((field) => ({
        field,
        offset: 0,
        length: field.type.size * field.count,
        inFragment: mentions(fragment, field.name) > 1 && declares(fragment, field.name),
      }))
      .sort((a, b) => +b.inFragment - +a.inFragment);
    let words = 0;
    for (const entry of this.fields) {
      entry.offset = words;
      words += entry.length;
      if (entry.inFragment) this.fragmentTexels = Math.ceil(words / 4);
    }
    this.texels = Math.ceil(words / 4) || 1;
  }

  /** Equal for layouts that rewrite a source alike. */
  get key(): string {
    return this.fields
      .map(({ field, inFragment }) => [field.name, field.type.name, field.count, inFragment])
      .join();
  }

  /** The uniforms of the layout become globals, which `main` starts by filling from the texture. */
  rewrite(source: ProgramSource): ProgramSource {
    const { texels, fragmentTexels } = this;
    const each = (count: number, line: (i: number) => string) =>
      Array.from({ length: count }, (_, i) => line(i)).join('\n');
    const sampler = `uniform highp usampler2D ${OBJECTS_SAMPLER};`;
    const fetch = (i: number) =>
      `highp uvec4 se_t${i} = ${texelAt(OBJECTS_SAMPLER, `se_at + ${i}`)};`;
    const passes = fragmentTexels <= MOST_VARYINGS;
    const varyings = (way: string) =>
      passes
        ? each(fragmentTexels, (i) => `flat ${way} highp uvec4 se_v${i};`)
        : `flat ${way} highp int se_at;`;

    const vertex = this.pull(
      source.vertex,
      this.fields.filter(({ field }) => declares(source.vertex, field.name)),
      `${sampler}\n${varyings('out')}`,
      `se_instance = ${SOURCE_INPUT}.x;
      ${passes ? 'highp int' : ''} se_at = se_instance * ${texels};
      ${each(texels, fetch)}
      ${passes ? each(fragmentTexels, (i) => `se_v${i} = se_t${i};`) : ''}`,
    );
    const fragment = this.pull(
      source.fragment,
      this.fields.filter(({ inFragment }) => inFragment),
      `${passes ? '' : sampler}\n${varyings('in')}`,
      each(fragmentTexels, passes ? (i) => `highp uvec4 se_t${i} = se_v${i};` : fetch),
    );
    return { ...source, vertex, fragment };
  }

  private pull(stage: Stage, fields: this['fields'], declarations: string, before: string): Stage {
    const roots = new Set(fields.map(({ field }) => rootOf(field.name)));
    const loads = fields.flatMap(({ field: { name, type, count, isArray }, offset }) =>
      Array.from({ length: count }, (_, element) => {
        const parts = Array.from({ length: type.size }, (_, part) => {
          const at = offset + element * type.size + part;
          const cast = type.base === 'float' ? 'uintBitsToFloat' : type.base;
          return `${cast}(se_t${at >> 2}.${'xyzw'[at & 3]})`;
        });
        return `${glName(name, stage)}${isArray ? `[${element}]` : ''} = ${type.name}(${parts});`;
      }),
    );
    return wrapMain(append(asGlobals(stage, roots), declarations), [before, ...loads].join('\n'));
  }
}

/** Takes `uniform` off the named variables, which may share a statement with others. */
function asGlobals(stage: Stage, names: ReadonlySet<string>): Stage {
  const { text } = stage;
  const edits: Edit[] = [];
  for (const { start, variables, type, members } of withQualifier(
    findDeclarations(text),
    'uniform',
  )) {
    const global = variables.map(({ name }) => names.has(authorName(name)));
    if (!global.includes(true)) continue;
    const head = text.slice(start, variables[0].end);
    const keyword = start + head.search(/\buniform\b/);
    const nameAt = start + head.search(new RegExp(`\\b${variables[0].name}\\b`));
    const fullType = members.length ? type : text.slice(keyword + 7, nameAt);
    if (global[0]) edits.push({ start: keyword, end: keyword + 7, text: '' });
    variables.slice(0, -1).forEach(({ end }, i) => {
      edits.push({
        start: end,
        end: end + 1,
        text: `; ${global[i + 1] ? '' : 'uniform'} ${fullType} `,
      });
    });
  }
  return applyEdits(stage, edits);
}

/** Declares `se_instance`, and has `gl_VertexID` count as it would in the object's own draw. */
export function withObjectNumbers(source: ProgramSource): ProgramSource {
  const vertex = replace(source.vertex, /\bgl_VertexID\b/g, () => `${SOURCE_INPUT}.y`);
  const text = `in highp ivec2 ${SOURCE_INPUT};\nint se_instance;\n`;
  const start = vertex.text.search(/^precision /m);
  return { ...source, vertex: applyEdits(vertex, [{ start, text }]) };
}
