import { defineConfig } from 'vite';

// One file starts faster than a hundred. Packages stay outside it.
export default defineConfig({
  build: { ssr: 'src/cli/main.ts', target: 'node20', sourcemap: true },
});
