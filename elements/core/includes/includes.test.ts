import { expect } from 'chai';
import { register } from '../../../src/extensions/registry.js';
import { prepareShaderPass } from '../../../src/glsl/program-source.js';
import { MAX_SOURCE_SIZE } from '../../../src/glsl/read-source.js';
import { draw, mistakeFrom, ORANGE, source } from '../../../test/glsl.js';
import { expandIncludes, MAX_INCLUDE_DEPTH } from './includes.js';

describe('expandIncludes', () => {
  it('counts lines from the first with text, except in a file', () => {
    const files = { 'https://example.com/a.glsl': '\r\na', '#b': '\n\n  b // note' };
    const { origins } = source(
      '\n\n top\n#include "https://example.com/a.glsl" // why\n # include "#b"\nend',
      files,
    );
    expect(origins.map((origin) => Object.values(origin!))).to.deep.equal([
      ['', 1, 'top'],
      ['https://example.com/a.glsl', 1, ''],
      ['https://example.com/a.glsl', 2, 'a'],
      ['#b', 1, 'b // note'],
      ['', 4, 'end'],
    ]);
  });

  it('ignores includes in comments', () => {
    expect(source('// #include "a"\n/*\n#include "b"\n*/x').text.trim()).to.equal('x');
  });

  it('tells the reader which file asks', () => {
    const asked: string[] = [];
    expandIncludes({ name: 'top', text: '#include "a"' }, (name, from) => {
      asked.push(`${from.name} ${name}`);
      return { name, text: name === 'a' ? '#include "b"' : '' };
    });
    expect(asked).to.deep.equal(['top a', 'a b']);
  });

  it('writes a shared file once', () => {
    const files = { a: '#include "c"', b: '#include "c"', c: 'shared' };
    expect(source('#include "a"\n#include "b"', files).text).to.equal('shared');
  });

  for (const condition of ['1 > 2', '2 > 1']) {
    it(`includes a file once when it is first under #if ${condition}`, () => {
      const text = `#if ${condition}\n#include "a"\n#else\n#endif\n#include "a"\n#include "a"
        out vec4 c; void main() { c = orange(); }`;
      const files = { a: 'vec4 orange() { return vec4(1, 0.4, 0, 1); }' };
      expect(draw(prepareShaderPass(source(text, files)))[0]).to.deep.equal(ORANGE);
    });
  }

  it('reads libraries, and suggests their names', () => {
    register({ glslLibraries: { sample: 'library' } });
    const [found, missing] = [
      source('#include <sample>'),
      mistakeFrom(() => source('#include <smaple>')),
    ];
    expect(found.origins).to.deep.equal([{ file: '<sample>', line: 1, text: 'library' }]);
    expect(missing.message).to.contain('Did you mean "sample"?');
  });

  it("adds the place to the reader's mistakes, and passes on all else", () => {
    expect(mistakeFrom(() => source('#include "a"', { a: '\n#include "b"' }))).to.include({
      code: 'load-failed',
      line: 2,
      message: 'line 2 of a: b is missing.\n  2 | #include "b"',
    });
    const pending = new Error('not loaded yet');
    const read = () => {
      throw pending;
    };
    expect(() => expandIncludes({ name: '', text: '#include "a"' }, read)).to.throw(pending);
  });

  it('explains malformed includes, cycles and open comments', () => {
    expect(mistakeFrom(() => source('#include a.glsl')).code).to.equal('glsl-include');
    const cycle = mistakeFrom(() =>
      source('#include "a"', { a: '#include "b"', b: '#include "a"' }),
    );
    expect(cycle.code).to.equal('glsl-include');
    expect(cycle.message).to.contain('a → b → a');
    expect(mistakeFrom(() => source('a\n/*/ b\nc'))).to.include({ code: 'glsl-compile', line: 2 });
  });

  it('limits depth and size', () => {
    const chain = (length: number, link: (next: string) => string) => () =>
      expandIncludes({ name: '0', text: link('#include "1"') }, (name) => ({
        name,
        text: Number(name) < length ? link(`#include "${Number(name) + 1}"`) : 'end',
      }));
    expect(chain(MAX_INCLUDE_DEPTH, String)().text).to.equal('end');
    expect(mistakeFrom(chain(MAX_INCLUDE_DEPTH + 1, String)).code).to.equal('limit');
    expect(
      mistakeFrom(chain(30, (next) => `#if A\n${next}\n#else\n${next}\n#endif`)).code,
    ).to.equal('limit');
    expect(mistakeFrom(() => source('x'.repeat(MAX_SOURCE_SIZE + 1))).code).to.equal('limit');
  });
});
