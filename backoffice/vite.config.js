import { appConfig } from '../scripts/lib/app-build.js';

// react-admin with MUI is one large chunk, which staff load once for each release.
export default appConfig({ build: { chunkSizeWarningLimit: 1200 } });
