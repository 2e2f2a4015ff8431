const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

/** Ends a run with one plain line of totals, in place of the progress bars. */
export function totalsReporter() {
  let summary;
  return {
    stop() {
      if (summary) console.log(summary);
    },
    onTestRunFinished({ sessions }) {
      const totals = { passed: 0, failed: 0, skipped: 0 };
      for (const session of sessions) {
        const failedBefore = totals.failed;
        for (const test of testsOf(session.testResults)) {
          // A test that never ran, after a failed hook, has neither passed nor an error.
          totals[test.passed ? 'passed' : test.error ? 'failed' : 'skipped']++;
        }
        // A file that did not load, or did not finish, has no failed test to show for it.
        if (!session.passed && totals.failed === failedBefore) totals.failed++;
      }
      const skipped = totals.skipped ? `, ${totals.skipped} skipped` : '';
      summary = `\n${totals.passed} passed, ${totals.failed} failed${skipped} (${sessions[0].browser.name})`;
    },
  };
}
