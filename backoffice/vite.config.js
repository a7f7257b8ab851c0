import { toMessageId } from '../domain/src/locales.ts';
import { poFiles } from '../scripts/lib/po-files.js';
import { appConfig } from '../scripts/lib/app-build.js';
import { homeScreenIcons } from '../scripts/lib/home-screen-icons.js';
import { offline } from '../scripts/lib/offline-app.js';

// Left to the bundler, a screen is over a hundred small files, which a weak signal is slow to bring.
const groups = [
  { name: 'libraries', test: /node_modules/, tags: ['$initial'] },
  { name: 'frame', tags: ['$initial'] },
  // What fewer screens use comes only with those, as a feature's own screens do.
  { name: 'shared', minShareCount: 5 },
];

export default appConfig({
  plugins: [poFiles(toMessageId), homeScreenIcons(), offline(['/push.js'])],
  build: {
    chunkSizeWarningLimit: 1200,
    rolldownOptions: { output: { codeSplitting: { groups } } },
  },
});
