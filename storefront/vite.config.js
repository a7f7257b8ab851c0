import { appConfig } from '../scripts/lib/app-build.js';
import { firstView } from './build/first-view.js';
import { homeScreenIcons } from './build/home-screen-icons.js';

export default appConfig({
  plugins: [firstView(), homeScreenIcons()],
  // A chunk of React's own would cache longer, but measured slower on a first visit.
  build: { cssCodeSplit: false, modulePreload: { polyfill: false } },
});
