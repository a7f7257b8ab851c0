import { readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { defineConfig } from 'vite';

const contract = load(readFileSync(new URL('../openapi.yaml', import.meta.url), 'utf8'));

/** These are native, read files of their own, or are loaded only when they are needed. */
const OUTSIDE = [
  '@node-rs/argon2',
  '@zxcvbn-ts/language-common',
  'age-encryption',
  'better-sqlite3',
  'bidi-js',
  'fontkit',
  'htmlparser2',
  'nodemailer',
  'openid-client',
  'pdfkit',
  'pg',
  'prom-client',
  'read-excel-file',
  'sharp',
  'standardwebhooks',
  'web-push',
];

// A few files start twice as fast as the thousand that the packages have.
export default defineConfig({
  ssr: { noExternal: true, external: OUTSIDE },
  define: { BUILT_CONTRACT: JSON.stringify(JSON.stringify(contract)) },
  build: {
    ssr: true,
    target: 'node20',
    sourcemap: true,
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      input: ['src/cli/main.ts', 'src/app/worker.ts'],
      // All in one folder, so that the worker lies beside whichever file starts it.
      // The packages' comments would be a third of what a start has to read.
      output: { chunkFileNames: '[name]-[hash].js', comments: false },
    },
  },
});
