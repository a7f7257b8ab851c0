import { pathToFileURL } from 'node:url';
import { ensureBuilt } from './lib/builds.js';
import { fromRoot } from './lib/project.js';

// What these print may be a file, so news of a build goes to the other stream.
const isCatalogueCommand = ['import', 'export'].includes(process.argv[2] ?? '');
const { log } = console;
if (isCatalogueCommand) console.log = console.error;
ensureBuilt(isCatalogueCommand ? ['server'] : undefined);
console.log = log;

// A signal to `npm start` must reach the server, so it runs in this process, and package.json
// has the shell `exec` this file (the `||` there is for Windows, which has no `exec`).
await import(pathToFileURL(fromRoot('server/dist/main.js')).href);
