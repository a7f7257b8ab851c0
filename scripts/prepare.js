// npm runs this before it packs the project, after `npm install`, and to install from a git URL.
import { ensureBuilt } from './lib/builds.js';
import { removeLinkToClone } from './lib/global-git-install.js';

removeLinkToClone();
// What `npm pack --json` prints must stay JSON.
console.log = console.error;
// An install that our own scripts began is followed by the build that they need.
if (!process.env.ASSWAD_IS_INSTALLING) ensureBuilt(process.argv[2] ? [process.argv[2]] : undefined);
