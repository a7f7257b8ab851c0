import fc from 'fast-check';

// The same cases on every run, so that a failure can be repeated.
fc.configureGlobal({ seed: 1447, numRuns: 300 });
