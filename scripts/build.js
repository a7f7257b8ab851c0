import { ensureBuilt } from './lib/builds.js';

ensureBuilt();
