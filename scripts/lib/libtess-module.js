/**
 * libtess is a script that puts itself on `this`, and the only dependency that is no ES module.
 * This gives it the default export that Node and users' bundlers see; other files give nothing.
 */
export const libtessAsModule = (code, path) =>
  path.endsWith('libtess.min.js')
    ? `${code.replace('this.libtess=', 'var libtess=').replace(/if \(typeof module.*/, '')}\nexport default libtess;`
    : undefined;
