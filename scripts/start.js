import { pathToFileURL } from 'node:url';
import { ensureBuilt } from './lib/builds.js';
import { fromRoot } from './lib/project.js';

const needsApps = ['start', 'static'].includes(process.argv[2] ?? '');
// What the other commands print may be a file, so news of a build goes to the other stream.
const { log } = console;
if (!needsApps) console.log = console.error;
ensureBuilt(needsApps ? undefined : ['server']);
console.log = log;

// A signal to `npm start` must reach the server, so it runs in this process, and package.json
// has the shell `exec` this file (the `||` there is for Windows, which has no `exec`).
await import(pathToFileURL(fromRoot('server/dist/main.js')).href);
