import fc from 'fast-check';

fc.configureGlobal({ seed: 2304, numRuns: 200 });
