/** Ends a run of `node --test` with the same plain line of totals as a run in a browser. */
export default async function* totals(events) {
  let passed = 0;
  let failed = 0;
  for await (const { type, data } of events) {
    if (data?.details?.type === 'suite') continue;
    if (type === 'test:pass') passed++;
    if (type === 'test:fail') failed++;
  }
  yield `\n${passed} passed, ${failed} failed (node)\n`;
}
