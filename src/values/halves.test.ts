import { expect } from 'chai';
import { fromHalf, toHalf } from './halves.js';

const LARGEST = 0x7bff;

describe('half floats', () => {
  it('reads and writes the landmarks of the format', () => {
    const landmarks = [
      [0x0000, 0],
      [0x8000, -0],
      [0x0001, 2 ** -24],
      [0x03ff, 1023 * 2 ** -24],
      [0x0400, 2 ** -14],
      [0x3c00, 1],
      [0xc000, -2],
      [LARGEST, 65504],
      [0x7c00, Infinity],
      [0xfc00, -Infinity],
      [0x7e00, NaN],
    ];
    expect(landmarks.map(([, number]) => [toHalf(number), number])).to.deep.equal(landmarks);
    expect(landmarks.map(([bits]) => [bits, fromHalf(bits)])).to.deep.equal(landmarks);
  });

  it('rounds to the nearest between every two halves, and a tie to the even one', () => {
    const wrong: number[] = [];
    for (let low = 0; low <= LARGEST; low++) {
      const middle = (fromHalf(low) + (low < LARGEST ? fromHalf(low + 1) : 65536)) / 2;
      // Too near the middle for a 32-bit float to tell, so rounding twice would show.
      const numbers = [fromHalf(low), middle * (1 - 2 ** -50), middle, middle * (1 + 2 ** -50)];
      const expected = [low, low, low + (low & 1), low + 1];
      numbers.forEach((number, i) => {
        if (toHalf(number) !== expected[i] || toHalf(-number) !== (expected[i] | 0x8000))
          wrong.push(number);
      });
    }
    expect(wrong).to.deep.equal([]);
  });

  it('takes what is out of range to zero or infinity', () => {
    expect([5e-324, 1e-30, 1e5, -1e300].map(toHalf)).to.deep.equal([0, 0, 0x7c00, 0xfc00]);
  });
});
