import { type Env, linksOf } from '../../../src/compile/env.js';
import { unknownName } from '../../../src/compile/misspellings.js';
import { Mistake, quote } from '../../../src/diagnostics/mistake.js';
import { closest } from '../../../src/diagnostics/suggest.js';
import type { Draw } from '../../../src/render/draws/draw.js';
import type { Linked } from '../../../src/resources/program-resource.js';
import type { SceneNode } from '../../../src/scene/scene-node.js';

export function undeclaredName(
  setting: SceneNode,
  name: string,
  draws: Draw[],
  allHarmed: Set<Draw>,
): Mistake {
  const harmed = draws.filter(
    (draw) => draw.hasUnsetInputs || closest(name, draw.setup.linked.names),
  );
  for (const draw of harmed) allHarmed.add(draw);
  const { names } = (harmed[0] ?? draws[0]).setup.linked;
  return unknownName(setting, name, names, harmed.length > 0);
}

export function missingBuffer(input: string, linked: Linked, env: Env): Mistake {
  const undeclared = linksOf(env.buffer).filter(({ node, name }) => node && !linked.declares(name));
  const typo = undeclared.find(({ name }) => closest(name, [input]));
  if (typo) return unknownName(typo.node!, typo.name, [input]);
  const found = undeclared.length
    ? ` Found ${undeclared.map(({ name }) => quote(name)).join(', ')}.`
    : '';
  return new Mistake(
    'missing-buffer',
    `the shader's input ${quote(input)} has no <vertex-buffer name="${input}"> before this draw.${found}`,
  );
}
