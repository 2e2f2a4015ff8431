import { expect } from 'chai';
import fc from 'fast-check';
import { source } from '../../test/glsl.js';
import { Mistake } from '../diagnostics/mistake.js';
import { explainCompileLog } from './logs.js';
import { prepareProgram, prepareShaderPass } from './program-source.js';

const PIECES = [
  ...'\n \r\n \\\n / * /* */ // # " ( ) [ ] { } , ; = 0 1 x constructor __proto__'.split(' '),
  ...'uniform in out struct float vec4 layout location invariant varying mod round texture2D'.split(
    ' ',
  ),
  ...'gl_FragColor gl_FragData main mainImage v_uv'.split(' '),
  ...[
    'if ',
    'if 0\n',
    'ifdef ',
    'elif ',
    'else\n',
    'endif\n',
    'define ',
    'extension ',
    'version 100\n',
  ].map((directive) => `\n#${directive}`),
  ...[' ', '\n#include "a"\n', 'float x = 1.0;', 'out vec4 c;', 'void main() {}', '\u2028'],
];

/** Gives every stage that the text makes, or none if it is a mistake. */
function prepare(text: string, included = '') {
  try {
    const expanded = source(text, { a: included });
    const { vertex, fragment } = prepareProgram(expanded, expanded);
    return [vertex, fragment, prepareShaderPass(expanded).fragment];
  } catch (thrown) {
    if (thrown instanceof Mistake) return [];
    throw thrown;
  }
}

describe('GLSL preparation', () => {
  it('gives a mistake, or stages with an origin for each line', () => {
    const piece = fc.oneof(
      { weight: 20, arbitrary: fc.constantFrom(...PIECES) },
      fc.string({ unit: 'binary' }),
    );
    const text = fc
      .array(fc.tuple(piece, fc.constantFrom('', ' ')), { size: 'medium' })
      .map((pieces) => pieces.flat().join(''));
    let prepared = 0;
    fc.assert(
      fc.property(text, text, fc.nat(40), (top, included, line) => {
        for (const stage of prepare(`void main() {}\n${top}`, included)) {
          prepared++;
          expect(stage.text).to.match(/^#version 300 es\n/);
          expect(stage.origins).to.have.length(stage.text.split('\n').length);
          const log = `ERROR: 0:${line}: '${included}' : undeclared identifier`;
          expect(explainCompileLog(log, stage).code).to.equal('glsl-compile');
        }
      }),
      { seed: 1, numRuns: 2000 },
    );
    expect(prepared).to.be.above(1000);
  });

  it('stays quick when any piece is repeated at length', () => {
    const starts = ['', '#if defined'];
    for (const piece of PIECES) {
      for (const start of starts) {
        const text = `void main() { gl_FragColor; }\n${start}${piece.repeat(60_000 / piece.length)}\\`;
        const began = performance.now();
        prepare(text);
        // Linear work takes a tenth of this, and quadratic work several times more.
        expect(performance.now() - began, JSON.stringify(start + piece)).to.be.below(3000);
      }
    }
  });
});
