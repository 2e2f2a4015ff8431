import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { coreTagsCalling, reasons, webgl2Methods } from '../../scripts/generate/coverage.js';
import { readDeclarations } from '../../scripts/generate/declarations.js';
import { generatedFiles, missingExamples } from '../../scripts/generate/outputs.js';
import { automatic, unneeded } from '../../scripts/generate/unclaimed-methods.js';
import { fromRoot } from '../../scripts/lib/paths.js';
import { execute } from '../package/consumer.js';

const read = (path) => readFileSync(fromRoot(path), 'utf8');
const declarations = await readDeclarations();
const files = await generatedFiles(declarations);
const methods = await webgl2Methods();

describe('generated files', () => {
  for (const [path, text] of Object.entries(files))
    it(`${path} is up to date`, () => assert.ok(read(path) === text, 'Run `npm run generate`.'));

  it('have an example for each tag', () => assert.deepEqual(missingExamples(declarations), []));

  it('are named in package.json, and shipped', () => {
    const { customElements, contributes, exports, files, ...rest } = JSON.parse(
      read('package.json'),
    );
    const types = [exports['./react'].types, exports['./preact'].types];
    for (const path of [
      customElements,
      rest['web-types'],
      ...contributes.html.customData,
      ...types,
    ]) {
      assert.ok(existsSync(fromRoot(path)), path);
      assert.ok(files.includes(path.split('/')[1]), path);
    }
  });

  for (const framework of ['react', 'preact']) {
    it(`type a scene in ${framework}'s JSX`, () => {
      const options = `--ignoreConfig --noEmit --skipDefaultLibCheck --strict --module nodenext --jsx react-jsx`;
      const args = [...options.split(' '), '--jsxImportSource', framework];
      const sources = [`editors/${framework}.d.ts`, 'test/pages/scene.tsx'];
      execute(fromRoot(), process.execPath, 'node_modules/typescript/bin/tsc', ...args, ...sources);
    });
  }
});

describe('WebGL2 coverage', () => {
  const isClaimed = (method) => coreTagsCalling(declarations.tags, method).length > 0;

  it('gives each method either a tag or a reason', () => {
    assert.ok(methods.includes('drawArrays') && methods.includes('texStorage3D'));
    assert.deepEqual(
      methods.filter((method) => isClaimed(method) === reasons.has(method)),
      [],
    );
  });

  it('says truly which of the other methods the engine calls', () => {
    // The tools' replays ask GL about everything, and are no part of drawing a scene.
    const engine = ['src', 'elements/canvas', 'elements/core', 'elements/features']
      .flatMap((folder) =>
        readdirSync(fromRoot(folder), { recursive: true }).map((path) => `${folder}/${path}`),
      )
      .filter((path) => /(?<!\.test)\.ts$/.test(path))
      .map((path) => read(path))
      .join();
    const isCalled = (method) => new RegExp(`(gl|context)\\.${method}\\(`).test(engine);
    const listed = (group) => Object.values(group).join(' ').split(' ');
    assert.deepEqual(listed(automatic).filter(isCalled), listed(automatic));
    assert.deepEqual(listed(unneeded).filter(isCalled), []);
  });

  it('names no method that WebGL2 lacks', () => {
    const named = [...declarations.tags.flatMap(({ calls }) => calls), ...reasons.keys()];
    assert.deepEqual(
      named.filter((method) => !methods.includes(method)),
      [],
    );
  });
});
