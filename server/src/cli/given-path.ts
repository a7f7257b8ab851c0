import { resolve } from 'node:path';

/** npm runs a script in the project's folder, and says here where it was called from. */
export const givenPath = (file: string): string => resolve(process.env.INIT_CWD ?? '', file);
