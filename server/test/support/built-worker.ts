// From its source, each start of the worker takes seconds. `npm test` has just built it.
import { fromRoot } from '../../../scripts/lib/project.js';
import { workerEntry } from '../../src/adapters/worker.ts';

if (process.env.WHOLE_SUITE) workerEntry.file = fromRoot('server/dist/worker.js');
