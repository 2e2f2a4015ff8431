// Who may import what. docs/architecture.md gives the reasons.
import { dirname, relative, resolve, sep } from 'node:path';
import { fromRoot } from '../lib/paths.js';

const API = 'src/index.js';
const FOLDER = /^elements\/(core|features)\/[^/]+\//;
/** What each of the kernel's lowest folders may import besides itself. */
const LOW_FOLDERS = {
  diagnostics: [],
  values: ['diagnostics', 'extensions'],
  glsl: ['diagnostics', 'values', 'extensions'],
  gl: ['diagnostics', 'values', 'glsl'],
};

function kernelProblem(file, target) {
  if (!target.startsWith('src/')) return 'The kernel knows no feature and no element.';
  const [own, other] = [file, target].map((path) => path.split('/')[1]);
  if (target === API) return 'The kernel does not import its own public entry.';
  const allowed = LOW_FOLDERS[own];
  if (allowed && other !== own && !allowed.includes(other))
    return `src/${own} may import only from: ${[own, ...allowed].join(', ')}.`;
}

function folderProblem(file, target) {
  const [own, kind] = FOLDER.exec(file);
  const [sibling, siblingKind] = FOLDER.exec(target) ?? [];
  if (sibling === own) return undefined;
  if (kind === 'core' && siblingKind === 'features') return 'The core knows no feature.';
  if (sibling)
    return target === `${sibling}index.js` ? undefined : `Import ${sibling}index.js instead.`;
  if (target === API || (kind === 'core' && target.startsWith('src/'))) return undefined;
  return `A feature imports only ${API} and the index.js of its siblings. Widen the API if it lacks this.`;
}

/** What is wrong with an import, if anything. Both paths count from the project's root. */
function problemOf(file, target) {
  if (file.startsWith('src/')) return kernelProblem(file, target);
  return FOLDER.test(file) ? folderProblem(file, target) : undefined;
}

const fromProject = (path) => relative(fromRoot(), path).replaceAll(sep, '/');

export const boundaries = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const file = fromProject(context.filename);
    function check(node) {
      const specifier = node.source?.value ?? node.id?.value ?? node.argument?.literal?.value;
      if (typeof specifier !== 'string') return;
      const message = specifier.startsWith('.')
        ? problemOf(file, fromProject(resolve(dirname(context.filename), specifier)))
        : /^(lit($|[-/])|@lit\/)/.test(specifier) &&
          !file.startsWith('elements/tools/') &&
          'Only the tools use Lit.';
      if (message) context.report({ node, message });
    }
    return {
      'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration': check,
      'TSImportType, TSModuleDeclaration': check,
    };
  },
};
