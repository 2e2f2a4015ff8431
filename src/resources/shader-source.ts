import { Mistake } from '../diagnostics/mistake.js';
import { expandIncludes, type Source } from '../glsl/includes.js';
import { Derived } from '../scene/derived.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { Resource } from '../scene/tag.js';
import { loadText } from './files.js';

export interface ShaderValues {
  src?: string;
  source?: string;
}

/** The GLSL of one shader, with its includes written out. */
export class ShaderSource implements Resource {
  private readonly derived: Derived<Source>;

  constructor(node: SceneNode<ShaderValues>) {
    this.derived = new Derived(node, (files) => {
      const { src, source } = node.values;
      const file =
        source === undefined && src
          ? loadText(files, src)
          : { name: '', text: source ?? node.text };
      if (!file.text.trim())
        throw new Mistake(
          'missing-value',
          'expected GLSL in a <script type="glsl"> child, or a src, and found none.',
        );
      const budget = node.scene?.budget;
      let hasIncludes = false;
      const expanded = expandIncludes(
        file,
        (specifier, from) => loadText(files, specifier, from.url),
        (characters) => {
          hasIncludes = true;
          const refusal = budget?.claim(node, { tags: 0, characters });
          if (refusal) throw refusal;
        },
      );
      if (!hasIncludes) budget?.release(node);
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
