import { NAMED_VALUES, register, type TagNameMap } from '../../../src/index.js';
import { FORMULA } from '../../core/buffers/index.js';
import { calc, reference } from './calls.js';
import { CanvasValues } from './canvas-values.js';
import { readFormula } from './formula.js';
import { namedValue, valueOutput } from './value-tags.js';

const tags = [namedValue, valueOutput] as const;

declare global {
  interface HTMLElementTagNameMap extends TagNameMap<typeof tags> {}
}

register({
  tags,
  valueFunctions: { calc },
  controllers: { values: (canvas) => new CanvasValues(canvas) },
  services: [NAMED_VALUES.providedBy(reference), FORMULA.providedBy(readFormula)],
});
