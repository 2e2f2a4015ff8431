import { register, registry } from '../../../src/extensions/registry.js';
import { loadText } from '../../../src/resources/files.js';
import { INCLUDES } from '../../../src/resources/shader-source.js';
import { budgetOf } from '../../../src/scene/budget.js';
import { expandIncludes } from './includes.js';

register({
  services: [
    INCLUDES.providedBy((file, files) => {
      const { node } = files;
      return expandIncludes(file, (specifier, from) => loadText(files, specifier, from.url), {
        findLibrary: (name) => registry.glslLibraries.find(name, files),
        onGrowth(characters) {
          const refusal = node.scene && budgetOf(node.scene).claim(node, { tags: 0, characters });
          if (refusal) throw refusal;
        },
      });
    }),
  ],
});
