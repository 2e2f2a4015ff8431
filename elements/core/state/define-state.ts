import { Mistake } from '../../../src/diagnostics/mistake.js';
import type { StateKind } from '../../../src/gl/fixed-state.js';
import type { StateSetting } from '../../../src/render/draws/pipeline.js';
import { type Declarations, defineTag, type ValuesOf } from '../../../src/scene/define-tag.js';
import type { Binding } from '../../../src/scene/tag.js';
import { constantOf } from '../../../src/values/gl-constants.js';
import { bufferWarning } from './checks.js';

/** An argument of a GL call: a number, a boolean, or the name of a constant. */
type Argument = number | boolean | string;

interface StateDeclaration<Name, A> {
  name: Name;
  summary: string;
  attributes: A;
  call?: StateKind['call'];
  /** The capability that it enables. */
  enables?: string;
  /** The buffer that its test needs. */
  tests?: 'depth' | 'stencil';
  traits?: StateKind['traits'];
  check?: StateKind['check'];
  readOnly?: StateKind['readOnly'];
  /** GL's own starting arguments. */
  initial: Argument[];
  args(values: ValuesOf<A>): Argument[];
  /** Says why WebGL would refuse these values, if it would. */
  refuses?(values: ValuesOf<A>): string | false;
  /** The call takes a face first, and the tag has a `face` attribute. */
  perFace?: boolean;
  /** For state that the engine sets too. */
  kind?: StateKind;
}

const toNumber = (argument: Argument): number =>
  typeof argument === 'string' ? constantOf(argument) : +argument;

/** Declares a tag that sets one piece of fixed-function state. */
export function defineState<const Name extends string, A extends Declarations>(
  declaration: StateDeclaration<Name, A>,
) {
  const { name, summary, attributes, call, enables, initial, args, perFace, tests } = declaration;
  const kinds = (perFace ? [['front'], ['back']] : [[]]).map((face) => ({
    face,
    kind: declaration.kind ?? {
      key: [name, ...face].join(' '),
      call,
      initial: [...face, ...initial].map(toNumber),
      capability: enables ? constantOf(enables) : undefined,
      traits: declaration.traits,
      check: declaration.check,
      readOnly: declaration.readOnly,
    },
  }));
  return defineTag({
    name,
    summary,
    kind: 'setting',
    calls: [call, enables && 'enable'].filter((name): name is string => !!name),
    attributes,
    resource(node) {
      const states = kinds.map(({ kind }): StateSetting => ({
        kind,
        args: [],
        cause: node,
        warningOn(surface, all) {
          return tests && bufferWarning(this, tests, surface, all);
        },
      }));
      const changed = () =>
        kinds.forEach(
          ({ face }, i) => (states[i].args = [...face, ...args(node.values)].map(toNumber)),
        );
      changed();
      return { states, changed };
    },
    bindings: (node): Binding[] =>
      node.resource.states
        .filter((_, i) => !perFace || (node.values.face as string).includes(kinds[i].face[0]))
        .map((state) => ({
          kind: 'state',
          name: state.kind.key,
          stateKind: state.kind,
          optional: true,
          value() {
            const refusal = declaration.refuses?.(node.values);
            if (refusal) throw new Mistake('state-conflict', refusal);
            return state;
          },
        })),
  });
}
