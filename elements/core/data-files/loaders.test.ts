/** These start from the base alone, as the auto script does, so their order matters. */
import { expect } from 'chai';
import { setPartLoader } from '../../../src/extensions/parts.js';
import { register } from '../../../src/extensions/registry.js';
import { serve } from '../../../test/runner/commands.js';
import '../../base.js';

const files = () => import('./index.js');
const tables = () => import('../../features/tables/index.js');
const parts = {
  'service:data-files': files,
  'service:tables': tables,
  'loader:csv': tables,
  'loader:json': tables,
  'loader:bin': tables,
};
const asked: string[] = [];
setPartLoader({
  keys: new Set(Object.keys(parts)),
  load: (key) => (asked.push(key), parts[key]()),
});

async function bufferOf(attributes: string, beside = '') {
  document.body.innerHTML = `${beside}<shader-canvas><clear-buffers></clear-buffers>
    <vertex-buffer id="numbers" ${attributes}></vertex-buffer></shader-canvas>`;
  const canvas = document.querySelector('shader-canvas')!;
  await canvas.updateComplete;
  const buffer = canvas.querySelector('vertex-buffer')!;
  const said = () => canvas.diagnostics.map(({ code, message }) => `${code} ${message}`).join();
  return { canvas, buffer, said, numbers: async () => [...(await buffer.read())] };
}

const numbersOf = async (attributes: string, beside?: string) =>
  (await bufferOf(attributes, beside)).numbers();

async function expectPlainLists(): Promise<void> {
  expect(await numbersOf('src="data:,1 2"')).to.deep.equal([1, 2]);
  expect(await numbersOf('src="data:application/json,[[1,2],[3,4]]"')).to.deep.equal([1, 2, 3, 4]);
  expect(await numbersOf('src="#list"', '<p id="list">5 6</p>')).to.deep.equal([5, 6]);
  expect(await numbersOf('data="7 8" format="numbers"')).to.deep.equal([7, 8]);
  expect(await numbersOf('src="data:,%FF%FE9%00"'), 'UTF-16').to.deep.equal([9]);

  let loaded = 0;
  const hear = (event) => (loaded = event.loaded);
  document.addEventListener('progress', hear);
  expect(await numbersOf(`src="${await serve('1 2 3')}"`)).to.deep.equal([1, 2, 3]);
  document.removeEventListener('progress', hear);
  expect(loaded).to.equal(5);
}

describe("the loaders of a buffer's files", () => {
  const { error } = console;
  beforeEach(() => (console.error = () => {}));
  afterEach(() => {
    console.error = error;
    document.body.replaceChildren();
  });

  it('are not fetched for inline numbers', async () => {
    expect(await numbersOf('data="1 2"')).to.deep.equal([1, 2]);
    expect(await numbersOf('vertices="1" size="2"')).to.deep.equal([0, 0]);
    expect(asked).to.be.empty;
  });

  it('read plain lists without the reader of tables', async () => {
    await expectPlainLists();
    expect(asked).to.deep.equal(['service:data-files']);
  });

  it('are fetched for a file that only its start gives away', async () => {
    const url = await serve('[{"x":1,"y":2}]');
    expect((await bufferOf(`src="${url}"`)).said()).to.contain('choose among "x, y"');
    expect(asked.at(-1)).to.equal('loader:json');
    expect(await numbersOf(`src="${url}" columns="y x"`)).to.deep.equal([2, 1]);
  });

  it('read plain lists alike once that is there', expectPlainLists);

  it("take an extension's type of file, even after a buffer has failed on one", async () => {
    const { canvas, buffer, said, numbers } = await bufferOf('src="data:text/tally,III I II IIII"');
    expect(said()).to.contain('bad-value');
    register({
      loaders: {
        tally: {
          numbers(file) {
            const words = file.text().split(' ');
            if (words.includes('V')) throw new Error('V is no tally.');
            return { numbers: words.map(({ length }) => length), record: (i) => words[i] };
          },
        },
      },
    });
    await canvas.updateComplete;
    expect(said()).to.equal('');
    expect(await numbers()).to.deep.equal([3, 1, 2, 4]);
    expect(buffer.row(2)).to.equal('II');

    expect(await numbersOf('data="II I" format="tally"')).to.deep.equal([2, 1]);
    const element = '<script type="text/tally" id="marks">III</script>';
    expect(await numbersOf('src="#marks"', element)).to.deep.equal([3]);
    const blob = URL.createObjectURL(new Blob(['I II']));
    expect(await numbersOf(`src="${blob}" format="tally"`)).to.deep.equal([1, 2]);
    const bad = await bufferOf('src="data:text/tally,V"');
    expect(bad.said()).to.match(/^bad-file .*in the data: URL, .*V is no tally/);
  });

  it('go by the ending of an address', async () => {
    register({ loaders: { ts: { numbers: (file) => ({ numbers: file.bytes().slice(0, 1) }) } } });
    const url = new URL('../../../src/values/random.ts?version=2', import.meta.url);
    const [first] = new Uint8Array(await (await fetch(url)).arrayBuffer());
    expect(await numbersOf(`src="${url}"`)).to.deep.equal([first]);
  });

  it('say that a format is unknown', async () => {
    const { said } = await bufferOf('src="data:,1" format="jsom"');
    expect(said()).to.match(/^bad-value .*"jsom".*json/);
  });
});
