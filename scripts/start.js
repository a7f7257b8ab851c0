import { pathToFileURL } from 'node:url';
import { ensureBuilt } from './lib/builds.js';
import { fromRoot } from './lib/project.js';

ensureBuilt();
// A signal to `npm start` must reach the server, so it runs in this process, and package.json
// has the shell `exec` this file (the `||` there is for Windows, which has no `exec`).
await import(pathToFileURL(fromRoot('server/dist/main.js')).href);
