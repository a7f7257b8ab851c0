import { readdirSync, readFileSync } from 'node:fs';
import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { noBareText } from './scripts/lib/no-bare-text.js';
import { noImportCycle } from './scripts/lib/no-import-cycle.js';

const root = import.meta.dirname;

/** Layers from top to bottom. One may import only those below it. */
function layered(folder, layers) {
  return layers.slice(1).flatMap((layer, index) =>
    layer.map((name) => ({
      target: `${folder}/${name}`,
      from: layers
        .slice(0, index + 1)
        .flat()
        .map((above) => `${folder}/${above}`),
      message: `Imports run one way: ${layers.map((each) => each.join(', ')).join(' > ')}.`,
    })),
  );
}

function neverSideways(folder) {
  return readdirSync(`${root}/${folder}`).map((name) => ({
    target: `${folder}/${name}`,
    from: folder,
    except: [`./${name}`],
    message: 'A feature never imports another. Join them a layer up, or move the shared part down.',
  }));
}

const WORKSPACES = ['sdk', 'domain', 'browser', 'server', 'storefront', 'backoffice'];
// A file is read as part of the first that holds it, so those that others import come first.
const PROJECTS = [...WORKSPACES, '.'].map((folder) => `${folder}/tsconfig.json`);
const SHARED = ['sdk', 'domain', 'browser'];
const SERVER_MODULES = [
  'offsite',
  'backups',
  'setup',
  'reports',
  'integrations',
  'translations',
  'identity',
  'push',
  'stockroom',
  'owing',
  'occasions',
  'specials',
  'fulfilment',
  'orders',
  'invoices',
  'delivery',
  'imports',
  'photo-matching',
  'price-grid',
  'lists',
  'catalog',
  'inventory',
  'search',
  'contact',
  'accounts',
  'mail',
  'limits',
  'settings',
];

const zones = [
  ...layered('storefront/src', [['app'], ['pages'], ['features'], ['stores', 'ui'], ['lib']]),
  ...layered('backoffice/src', [['app'], ['features'], ['entities'], ['providers', 'ui'], ['lib']]),
  ...layered('backoffice/src/entities', [['order'], ['product'], ['category'], ['shop']]),
  ...layered('server/src', [
    ['cli', 'app', 'config'],
    ['modules'],
    ['http', 'db', 'adapters'],
    ['lib'],
  ]),
  ...layered(
    'server/src/modules',
    SERVER_MODULES.map((name) => [name]),
  ),
  ...neverSideways('storefront/src/features'),
  ...neverSideways('backoffice/src/features'),
  ...WORKSPACES.map((name) => ({
    target: `${name}/src`,
    from: WORKSPACES.filter((other) => other !== name).map((other) => `${other}/src`),
    except: SHARED.includes(name) ? [] : ['./index.ts'],
    message: 'Workspaces meet only through the packages of the shared ones.',
  })),
];

// The rules that ask for every expression's type take minutes here, and seconds in Oxlint.
const [{ files: SOURCE, excludeFiles: TESTS, rules: typeRules }] = JSON.parse(
  readFileSync(`${root}/.oxlintrc.json`, 'utf8'),
).overrides;
const leftToOxlint = Object.fromEntries(
  Object.keys(typeRules).map((name) => [name.replace('typescript', '@typescript-eslint'), 'off']),
);

export default defineConfig(
  globalIgnores(['**/dist', 'data', 'test-results', 'storybook-static', 'sdk/src/schema.ts']),
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { 'no-duplicate-imports': 'error' } },
  {
    files: SOURCE,
    ignores: TESTS,
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: PROJECTS, tsconfigRootDir: root } },
    plugins: {
      'import-x': importX,
      own: { rules: { 'no-import-cycle': noImportCycle, 'no-bare-text': noBareText } },
    },
    settings: { 'import-x/resolver-next': [createNodeResolver()] },
    rules: {
      eqeqeq: 'error',
      'own/no-import-cycle': 'error',
      ...leftToOxlint,
      'import-x/no-restricted-paths': ['error', { basePath: root, zones }],
    },
  },
  {
    files: ['*/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': 'error' },
  },
  {
    files: ['{storefront,backoffice}/src/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
  },
  {
    // The build rewrites syntax for iOS 15, and can do nothing about these.
    files: ['{sdk,domain,browser,storefront,backoffice}/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'Literal[regex.pattern=/\\(\\?<[=!]/]', message: 'iOS 15 has no lookbehind.' },
        {
          selector: 'MemberExpression[property.name=/^(with|toSorted|toSpliced|toReversed)$/]',
          message: 'iOS 15 does not have this method.',
        },
      ],
    },
  },
  {
    files: ['storefront/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { 'own/no-bare-text': 'error' },
  },
  {
    files: ['server/src/**/*.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { name: '@asswad/sdk', message: 'The server takes only @asswad/sdk/types.' },
      ],
    },
  },
  // Tests read answers without describing them first.
  { files: TESTS, rules: { '@typescript-eslint/no-explicit-any': 'off' } },
);
