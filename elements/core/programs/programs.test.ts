import { expect } from 'chai';
import { serve } from '../../../test/runner/commands.js';
import { named, recordGl } from '../../../test/support/gl-spy.js';
import {
  BLUE,
  CLEAR,
  draw,
  expectClean,
  expectDiagnostic,
  expectPixel,
  flat,
  FLAT_FRAGMENT,
  FLAT_VERTEX,
  glsl,
  GREEN,
  mount,
  pass,
  positions,
  program,
  RED,
  tinted,
} from '../../../test/support/scene.js';

const main = (color: string) => `out vec4 color; void main() { color = ${color}; }`;

describe('programs', () => {
  it('links equal sources once, and starts every link before it asks about any', async () => {
    const calls = await recordGl(() =>
      mount(flat(positions() + tinted('red')).repeat(3) + pass('vec4(0.25)') + pass('vec4(0.75)')),
    );
    expect(named(calls, 'linkProgram')).to.have.length(3);
    expect(calls.findLastIndex(({ name }) => name === 'linkProgram')).to.be.below(
      calls.findIndex(({ name }) => /^get(Program|Shader)/.test(name)),
    );
  });

  it('shares a program and a shader through use', async () => {
    const canvas =
      await mount(`<shader-program use="p">${positions()}${tinted('red')}</shader-program>
      <shader-program id="p"><vertex-shader use="v"></vertex-shader><fragment-shader>${glsl(FLAT_FRAGMENT)}</fragment-shader></shader-program>
      <shader-program hidden><vertex-shader id="v">${glsl(FLAT_VERTEX)}</vertex-shader></shader-program>`);
    await expectClean(canvas, RED);
    canvas.querySelector('#v').source = FLAT_VERTEX.replace('position, z', 'position * 0.1, z');
    await expectClean(canvas, CLEAR, 0, 0);
  });

  it('applies a uniform to the program that an edit has made', async () => {
    const canvas = await mount(flat(positions() + tinted('red')));
    canvas.querySelector('fragment-shader script').textContent =
      `uniform vec3 tint; ${main('vec4(tint.bgr, 1)')}`;
    await expectClean(canvas, BLUE);
    canvas.querySelector('uniform-value').value = 'blue';
    await expectClean(canvas, RED);
  });

  it("quotes the author's line, keeps the last good program, and clears when mended", async () => {
    const canvas = await mount(pass('vec4(1, 0, 0, 1)'));
    const script = canvas.querySelector('script');
    script.textContent = '\n\n   out vec4 color;\n   void main() {\n     colr = vec4(1);\n   }';
    expect(
      (await expectDiagnostic(canvas, 'glsl-compile', 'colr = vec4(1);', 'Did you mean "color"?'))
        .line,
    ).to.equal(3);
    await expectPixel(canvas, RED);
    script.textContent = main('vec4(0, 1, 0, 1)');
    await expectClean(canvas, GREEN);
  });

  it('blames the shader that is broken, and draws the rest', async () => {
    const canvas = await mount(
      program(
        'void main() { oops }',
        FLAT_FRAGMENT,
        `<clear-buffers color="blue"></clear-buffers>${tinted('red', '', 'count="3"')}`,
      ),
    );
    expect((await expectDiagnostic(canvas, 'glsl-compile')).element.localName).to.equal(
      'vertex-shader',
    );
    await expectPixel(canvas, BLUE);
  });

  it('explains shaders that do not fit together', async () => {
    await expectDiagnostic(
      await mount(program(FLAT_VERTEX, `in vec4 shade; ${main('shade')}`, positions() + draw())),
      'glsl-link',
      'shade',
    );
  });

  it('compiles an indented #version with CRLF, a byte-order mark and a non-ASCII comment', async () => {
    const source = `\ufeff\r\n   #version 300 es\r\nprecision highp float; // grün ✓\r\n${main('vec4(0, 1, 0, 1)')}`;
    await expectClean(
      await mount(`<shader-pass src="${await serve(source)}"></shader-pass>`),
      GREEN,
    );
  });

  it('includes a file and a script, and follows edits to the script', async () => {
    const url = await serve('vec4 half_of(vec4 c) { return c * 0.5; }');
    const canvas = await mount(
      pass('half_of(TINT)', `#include "${url}"\n#include "#tint"`),
      '',
      '<script type="glsl" id="tint">#define TINT vec4(2, 0, 0, 2)</script>',
    );
    await expectClean(canvas, RED);
    document.getElementById('tint')!.textContent = '#define TINT vec4(0, 0, 2, 2)';
    await expectClean(canvas, BLUE);
  });

  it('names the included file and its line', async () => {
    const url = await serve('// one\n// two\nfloat broken = nothing;');
    expect(
      (
        await expectDiagnostic(
          await mount(pass('vec4(1)', `#include "${url}"`)),
          'glsl-compile',
          url,
          'float broken = nothing;',
        )
      ).line,
    ).to.equal(3);
  });

  it('explains an include that is missing or circular', async () => {
    await expectDiagnostic(
      await mount(pass('vec4(1)', '#include "/nowhere.glsl"')),
      'load-failed',
      '/nowhere.glsl',
    );
    const loop =
      '<script type="glsl" id="a">#include "#b"</script><script type="glsl" id="b">#include "#a"</script>';
    await expectDiagnostic(
      await mount(pass('vec4(1)', '#include "#a"'), '', loop),
      'glsl-include',
      '#a → #b → #a',
    );
  });

  for (const source of ['for (int i = 0; i<n; i++) {}', 'bool b = a&&reg;']) {
    it(`says that HTML changed "${source}" outside a script`, async () => {
      await expectDiagnostic(
        await mount(`<shader-pass>void main() { ${source} }</shader-pass>`),
        'glsl-mangled',
        'HTML seems to have changed',
        '<script type="glsl">',
      );
    });
  }

  it('takes plain text that HTML leaves alone', async () => {
    await expectClean(
      await mount(
        `<shader-pass>${main('1 < 2 && true ? vec4(0, 1, 0, 1) : vec4(0)')}</shader-pass>`,
      ),
      GREEN,
    );
  });
});
