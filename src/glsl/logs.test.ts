import { expect } from 'chai';
import { link, mistakeFrom, source } from '../../test/glsl.js';
import { explainCompileLog, explainLinkLog } from './logs.js';
import { prepareProgram, prepareShaderPass } from './program-source.js';

const failure = (text: string, files?: Record<string, string>) =>
  mistakeFrom(() => link(prepareShaderPass(source(text, files))));

describe('compile errors', () => {
  it('name the file, quote the line and suggest a name', () => {
    const noise = 'out vec4 color;\nvoid paint() {\n  colr = vec4(1); // tint\n}';
    expect(failure('#include "noise.glsl"\nvoid main() {}', { 'noise.glsl': noise })).to.include({
      code: 'glsl-compile',
      line: 3,
      message: `line 3 of noise.glsl: 'colr' : undeclared identifier. Did you mean "color"?\n  3 | colr = vec4(1); // tint`,
    });
  });

  it('say how to number several outputs', () => {
    const { message } = failure('out vec4 a;\nout vec4 b;\nvoid main() { a = b = vec4(1); }');
    expect(message).to.contain('layout(location = 0)').and.not.to.contain('EXT_');
  });

  it('keep their line through every rewrite', () => {
    const lines = [
      '#version 100',
      '#extension GL_NONE_such : enable',
      '#line 500',
      '#define A /* a',
      '  b */ 1.0 + \\',
      '  1.0',
      '#if 0',
      'dead',
      '#endif',
      'invariant',
      '  varying vec2 v_uv; // note \\',
      'more of the note',
      'float a = 1.0, b =',
      '  one;',
      'void main() {',
      '  gl_FragColor = vec4(two);',
      '}',
    ];
    const { message } = failure(`\n\n${lines.join('\n')}`);
    expect(message.match(/^line \d+/gm)).to.deep.equal(['line 14', 'line 16']);
  });

  it('show no generated names', () => {
    const { message } = failure(
      'void main() {\nfloat sample;\nsample.x = 1.0;\ngl_FragColor = vec4(smaple);\n}',
    );
    expect(message)
      .to.contain('Did you mean "sample"?')
      .and.not.match(/se\d*_/);
    expect(failure('void main() {}\nvoid main() {}').message).to.contain("'main'");
  });

  it('suggest a function only when it is misspelt', () => {
    const call = (text: string) =>
      failure(`float waves; float wave(float x) { return x; }\nvoid main() { ${text}; }`).message;
    expect(call('smothstep(0.0, 1.0, 0.5)')).to.contain('Did you mean "smoothstep"?');
    expect(call('sin(1)') + call('wave(1)')).not.to.contain('Did you mean');
  });

  it('point at a pasted character that GLSL lacks', () => {
    expect(failure('void main() {\n  float a = 1.0 \u2212 2.0;\n}').line).to.equal(2);
  });

  it('explain a missing brace, and stop after a few', () => {
    const open = failure('void main() {\n  float a;\n\n');
    expect(open.line).to.equal(2);
    expect(open.message).to.contain('ends too soon');
    const many = failure(`void main() {\n${[...'abcdef'].map((name) => `${name}++;`).join('\n')}}`);
    expect(many.message.match(/^line/gm)).to.have.length(3);
  });

  it("are read from each driver's log", () => {
    const { fragment } = prepareShaderPass(source('out vec4 color;\nvoid main() { colr; }'));
    const at = fragment.text.split('\n').findIndex((line) => line.includes('colr')) + 1;
    for (const log of [
      `WARNING: 0:1: unused\nERROR: 0:${at}: 'colr' : undeclared identifier\n\0`,
      `0:${at}(15): error: \`colr' undeclared\n`,
      `ERROR: 0:${at}: Use of undeclared identifier 'colr'\nERROR: 1 compilation errors.`,
    ]) {
      expect(explainCompileLog(log, fragment).message).to.match(
        /^line 2: .*"color"\?\n {2}2 \| void main\(\) \{ colr; \}$/,
      );
    }
    expect(explainCompileLog('out of memory', fragment).message).to.contain('out of memory');
  });
});

describe('link errors', () => {
  it("use the author's names", () => {
    const vertex = source('varying vec2 sample; void main() { sample = vec2(0); }');
    const fragment = source('varying vec4 sample; void main() { gl_FragColor = sample; }');
    const { code, message } = mistakeFrom(() => link(prepareProgram(vertex, fragment)));
    expect(code).to.equal('glsl-link');
    expect(message).to.contain('sample').and.not.contain('se_');
  });

  it('call too many uniforms a limit', () => {
    const text =
      'uniform vec4 many[20000]; out vec4 c; void main() { c = many[int(v_uv.x * 2e4)]; }';
    for (const { code, message } of [
      failure(text),
      explainLinkLog('error: Too many fragment shader default uniform block components'),
      explainCompileLog('ERROR: too many uniforms', prepareShaderPass(source(text)).fragment),
    ]) {
      expect(code).to.equal('limit');
      expect(message).to.contain('<uniform-buffer>');
    }
  });
});
