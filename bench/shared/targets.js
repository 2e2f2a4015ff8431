/** A target's `measure` that divides one contestant's figure by another's. */
export const ratio = (caseName, figure, numerator, denominator) => (results) =>
  results(caseName, numerator)[figure] / results(caseName, denominator)[figure];

/** The frame takes at most 1.1 times that of raw WebGL2, and makes no GL object or storage. */
export const levelWithRaw = (caseName) => [
  {
    claim: `${caseName}: whole frame, ours ÷ raw`,
    measure: ratio(caseName, 'frame', 'ours', 'raw'),
    atMost: 1.1,
  },
  {
    claim: `${caseName}: GL allocations a frame`,
    measure: (results) => results(caseName, 'ours').allocations,
    atMost: 0,
  },
];
