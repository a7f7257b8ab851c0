/**
 * Has index.html ask at once for all that a first view needs. Otherwise the browser would find
 * the styles, the font and the app one round trip after the other.
 * @returns {import('vite').Plugin}
 */
export function firstView() {
  return {
    name: 'first-view',
    apply: 'build',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const files = Object.values(bundle);
      const page = bundle['index.html'];
      const styles = files.find(({ fileName }) => fileName.endsWith('.css'));
      const font = files.find(({ fileName }) => fileName.endsWith('.woff2'));
      const app = files.find((file) => file.type === 'chunk' && file.name === 'render');
      if (page?.type !== 'asset' || styles?.type !== 'asset' || app?.type !== 'chunk' || !font) {
        throw new Error('The build lacks its page, styles, font or app.');
      }

      const html = String(page.source);
      const tags = [
        ...[app.fileName, ...app.imports]
          .filter((chunk) => !html.includes(chunk))
          .map((chunk) => `<link rel="modulepreload" crossorigin href="/${chunk}">`),
        `<link rel="preload" as="font" type="font/woff2" crossorigin href="/${font.fileName}">`,
        `<style>${String(styles.source)}</style>`,
      ];
      page.source = html.replace(/<link rel="stylesheet"[^>]*>/, () => tags.join('\n'));
    },
  };
}
