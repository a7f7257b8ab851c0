import { fileURLToPath } from 'node:url';
import sharp from 'sharp';

const FAVICON = fileURLToPath(new URL('../public/favicon.svg', import.meta.url));

/**
 * Phones want PNG for the home screen, so the favicon is rendered in the sizes that they ask for.
 * @returns {import('vite').Plugin}
 */
export function homeScreenIcons() {
  return {
    name: 'home-screen-icons',
    apply: 'build',
    async generateBundle() {
      for (const size of [180, 192, 512]) {
        // Square to the corners, since the phone cuts its own shape.
        const icon = sharp(FAVICON, { density: 600 })
          .resize(size)
          .flatten({ background: '#14532d' });
        this.emitFile({
          type: 'asset',
          fileName: `icon-${size}.png`,
          source: await icon.png().toBuffer(),
        });
      }
    },
  };
}
