import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import jsxA11y from 'eslint-plugin-jsx-a11y-x';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';
import { wordsRule } from './src/words/lint-rule.js';
import { ROOT } from './src/workspace.js';

const SOURCE = ['{apps,packages}/*/{src,server,migrations}/**/*.{ts,tsx}'];
const TESTS = ['**/*.{test,spec}.{ts,tsx,js}', 'apps/api/src/testing/**'];
const MAY_READ_ENVIRONMENT = [
  ...TESTS,
  '**/{config,*.config}.{ts,js}',
  '**/{scripts,testing}/**',
  'packages/{tooling,e2e}/**',
];
/** What shoppers and staff read. */
const WORDED = [
  'apps/{admin,api,storefront}/{src,server}/**/*.{ts,tsx}',
  'packages/{rules,ui}/src/**/*.{ts,tsx}',
];
/** For developers, hosts and tax officers, or as another program spells it. */
const ALWAYS_ENGLISH = [
  '**/*.stories.tsx',
  '**/{stories,testing}/**',
  'apps/api/src/{maintenance,platform/db}/**',
  'apps/api/src/{config*,doctor,start,upgrade}.ts',
  'apps/api/src/adapters/{razorpay,shiprocket}-wire.ts',
  'apps/api/src/platform/{http/description,pdf/scripts}.ts',
  'apps/api/src/modules/books/invoices/{export-words,issue,pdf}.ts',
  'apps/api/src/modules/books/reports/{month-reports,paid-by}.ts',
  'apps/api/src/modules/books/earnings/schemas.ts',
  'apps/api/src/modules/imports/products/formats/{column-roles,export-marks}.ts',
  'apps/storefront/server/{crawlers,headers,scripts}.ts',
  'packages/rules/src/{states,couriers}.ts',
  'apps/api/src/modules/site/places/address-words.ts',
  'apps/api/src/modules/catalogue/{feeds,search}/**',
  'apps/api/src/modules/catalogue/shelf/share-page.ts',
  'apps/api/src/routes/site/reference.ts',
  'apps/api/src/modules/orders/{derive,money/audit,views/sheet}.ts',
  'apps/api/src/modules/shipping/{customs-sheet,labels,parcel-sum}.ts',
];

export default defineConfig(
  globalIgnores([
    '**/{dist,.cache,.turbo,storybook-static,test-results,playwright-report,generated}/',
  ]),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: ['error', 'smart'],
      // The compiler knows each package's globals, in checked JavaScript too.
      'no-undef': 'off',
    },
  },
  {
    files: SOURCE,
    ignores: TESTS,
    extends: [tseslint.configs.strictTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: ROOT } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    rules: {
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['{apps/admin,apps/storefront,packages/ui}/src/**/*.{ts,tsx}', '.storybook/*.tsx'],
    extends: [reactHooks.configs.flat.recommended, jsxA11y.configs.recommended],
  },
  {
    files: WORDED,
    ignores: [...TESTS, ...ALWAYS_ENGLISH],
    // ESLint and typescript-eslint each have their own type for a rule.
    plugins: { pallu: { rules: { words: /** @type {never} */ (wordsRule) } } },
    rules: { 'pallu/words': 'error' },
  },
  {
    ignores: MAY_READ_ENVIRONMENT,
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'process', property: 'env', message: 'Only config.ts reads the environment.' },
      ],
    },
  },
);
