/** gl-matrix makes some functions by calling a closure, which keeps them in a bundle though unused. */
export const pureGlMatrix = {
  name: 'pure-gl-matrix',
  transform: (code, id) =>
    id.includes('gl-matrix')
      ? {
          code: code.replace(/^(export var \w+ = )(?=function \(\))/gm, '$1/*#__PURE__*/ '),
          map: null,
        }
      : null,
};
