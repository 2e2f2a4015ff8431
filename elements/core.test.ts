import { expect } from 'chai';
import './core.js';

describe('what the core script leaves out', () => {
  it('reads a list of numbers, and names the script that reads tables', async () => {
    const { error } = console;
    console.error = () => {};
    document.body.innerHTML = `<shader-canvas><clear-buffers></clear-buffers>
      <vertex-buffer id="list" src="data:,1 2"></vertex-buffer>
      <vertex-buffer id="table" src="data:,x%0A1" columns="x"></vertex-buffer></shader-canvas>`;
    const canvas = document.querySelector('shader-canvas')!;
    await canvas.updateComplete;
    console.error = error;
    expect([...(await canvas.querySelector('vertex-buffer')!.read())]).to.deep.equal([1, 2]);
    expect(canvas.diagnostics.map(({ element }) => element.id)).to.deep.equal(['table']);
    expect(canvas.diagnostics[0].message).to.contain('shader-elements.min.js');
    canvas.remove();
  });

  it('names the script that picks, and still draws', async () => {
    const { warn } = console;
    console.warn = () => {};
    document.body.innerHTML = `<shader-canvas><clear-buffers color="red"></clear-buffers></shader-canvas>`;
    const canvas = document.querySelector('shader-canvas')!;
    await canvas.updateComplete;
    canvas.querySelector('clear-buffers')!.pickable = true;
    await canvas.updateComplete;
    console.warn = warn;
    expect(canvas.diagnostics.map(({ severity }) => severity)).to.deep.equal(['warning']);
    expect(canvas.diagnostics[0].message).to.contain('pickable needs shader-elements.min.js');
    expect([...(await canvas.toImageData()).data.slice(0, 4)]).to.deep.equal([255, 0, 0, 255]);
    canvas.remove();
  });
});
