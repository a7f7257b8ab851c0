import { appConfig } from '../scripts/lib/app-build.js';

export default appConfig();
