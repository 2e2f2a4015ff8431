// npm run generate: the reference, the coverage table and the editors' data, from the tag declarations.
import { writeFileSync } from 'node:fs';
import { readDeclarations } from './generate/declarations.js';
import { generatedFiles, missingExamples } from './generate/outputs.js';
import { fromRoot } from './lib/paths.js';
import { fail } from './lib/run.js';

const declarations = await readDeclarations();
for (const [path, text] of Object.entries(await generatedFiles(declarations))) {
  writeFileSync(fromRoot(path), text);
  console.log(path);
}
const missing = missingExamples(declarations);
if (missing.length)
  fail(`Each tag needs an example that uses it. Write:\n  ${missing.join('\n  ')}`);
