import { appConfig } from '../scripts/lib/app-build.js';
import { firstView } from './build/first-view.js';
import { homeScreenIcons } from './build/home-screen-icons.js';

export default appConfig({
  plugins: [firstView(), homeScreenIcons()],
  build: { cssCodeSplit: false, modulePreload: { polyfill: false } },
});
