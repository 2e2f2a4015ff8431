import { expect } from 'chai';
import { BufferStore } from './buffer-store.js';

describe('a buffer without a tag', () => {
  it('takes the type of its array, and grows when it is written past its end', async () => {
    const store = new BufferStore();
    store.set(new Int16Array([1, 2]));
    store.write([3, 4], 1);
    store.write([5]);
    expect(store.type).to.equal('short');
    expect(await store.read()).to.deep.equal(new Int16Array([1, 3, 4, 5]));
  });

  it('says whether an update changes anything', () => {
    const store = new BufferStore();
    store.set(new Float32Array([1, 2]));
    expect(store.update(new Float32Array([1, 2]))).to.equal(false);
    expect(store.update(new Float32Array([1]))).to.equal(true);
    expect(store.length).to.equal(1);
  });

  it('knows its largest index, which a restart is not', () => {
    const store = new BufferStore(undefined, { isIndex: true });
    store.set(new Uint16Array([0, 4, 65535]));
    expect(store.indexBound).to.equal(4);
    store.write([9]);
    expect(store.indexBound).to.equal(9);
  });
});
