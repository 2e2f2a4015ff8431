/** The parameters of the built-in functions that 1.00 sources overload: `T` any size, `f` a float. */
const SIGNATURES = new Map(
  Object.entries({
    abs: ['T'],
    sign: ['T'],
    pow: ['TT'],
    mod: ['TT', 'Tf'],
    min: ['TT', 'Tf'],
    max: ['TT', 'Tf'],
    step: ['TT', 'fT'],
    mix: ['TTT', 'TTf'],
    clamp: ['TTT', 'Tff'],
    smoothstep: ['TTT', 'ffT'],
  }),
);

export const canForward = (name: string): boolean => SIGNATURES.has(name);

/**
 * 3.00 forbids overloading a built-in function, as in `int mod(int, int)`, so every use of the name
 * becomes `alias`. These definitions lead the uses that meant the built-in one back to it.
 */
export function forwardToBuiltIn(name: string, alias: string): string[] {
  const definitions = (SIGNATURES.get(name) ?? []).flatMap((signature) =>
    ['float', 'vec2', 'vec3', 'vec4'].map((type) => {
      const names = [...'abc'.slice(0, signature.length)];
      const parameters = names.map(
        (name, at) => `${signature[at] === 'T' ? type : 'float'} ${name}`,
      );
      return `${type} ${alias}(${parameters.join()}) { return ${name}(${names.join()}); }`;
    }),
  );
  return [...new Set(definitions)];
}
