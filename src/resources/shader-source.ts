import { explain } from '../extensions/explainer.js';
import { Mistake } from '../diagnostics/mistake.js';
import { Service } from '../extensions/registry.js';
import { dropDeadBranches } from '../glsl/dead-branches.js';
import { GLSL_100, mayBe100 } from '../glsl/dialect.js';
import { readSource, type SourceFile } from '../glsl/read-source.js';
import { isShadertoy, SHADERTOY } from '../glsl/shader-pass.js';
import type { Source } from '../glsl/source.js';
import { Derived } from '../scene/derived.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { Resource } from '../scene/tag.js';
import { textAt } from './files.js';

export interface ShaderValues {
  src?: string;
  source?: string;
}

/** Writes out the includes of a file. */
export const INCLUDES = new Service<(file: SourceFile, files: Derived) => Source>(
  'includes',
  '#include needs',
);

/** The GLSL of one shader, with its includes written out. */
export class ShaderSource implements Resource {
  private readonly derived: Derived<Source>;

  constructor(node: SceneNode<ShaderValues>) {
    this.derived = new Derived(node, (files) => {
      const { src, source } = node.values;
      const file =
        source === undefined && src ? textAt(files, src) : { name: '', text: source ?? node.text };
      if (!file.text.trim()) throw explain(new Mistake('missing-value'), 'missingGlsl');
      let expanded = readSource(file);
      if (/^ *# *include\b/m.test(expanded.text)) expanded = INCLUDES.need(files)(file, files);
      else node.scene?.budget?.release(node);
      // Asked for now, it comes in the same round trip as the translator.
      if (isShadertoy(expanded)) SHADERTOY.prefetch();
      if (!GLSL_100.present && mayBe100(dropDeadBranches(expanded))) GLSL_100.need(files);
      if (isShadertoy(expanded)) SHADERTOY.need(files);
      return expanded;
    });
  }

  get(): Source {
    return this.derived.get();
  }

  changed(key: string): boolean {
    if (key === 'page') this.derived.pageChanged();
    else if (/^(text|src|source|budget)$/.test(key)) this.derived.invalidate();
    return false;
  }
}
