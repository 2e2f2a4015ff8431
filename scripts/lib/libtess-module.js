/**
 * libtess is a script that puts itself on `this`, and the only dependency that is no ES module.
 * This gives it a default export, and has the minifier keep its
 * licence. Other files give nothing.
 */
export const libtessAsModule = (code, path) =>
  path.endsWith('libtess.min.js')
    ? code
        .replace(/^\/\*/, '/*!')
        .replace(/this\.libtess *=/, 'const libtess =')
        .replace(/if \(typeof module[^]*/, 'export default libtess;')
    : undefined;
