/** @typedef {import('dependency-cruiser').IRegularForbiddenRuleType} Rule */

const TESTS = '\\.(test|spec|stories)\\.tsx?$|/(testing|test)/';
const SPA = '^apps/(storefront|admin)/src';
const API = '^apps/api/src';
const WHOLE_AREAS = 'orders|payments|shipping|messages';
/** A module's folder: one of an area's, or a whole area that is one module. */
const MODULE = `${API}/modules/(${WHOLE_AREAS}|(?!(?:${WHOLE_AREAS})/)[^/]+/[^/]+)`;
/** The back office groups its features by area. */
const FEATURE = '^(apps/storefront/src/features/[^/]+|apps/admin/src/features/[^/]+/[^/]+)/';

/**
 * @param {string[]} names
 * @returns {string}
 */
function packages(...names) {
  return `node_modules/(@types/)?(${names.join('|')})/`;
}

/**
 * @param {string} name
 * @param {string} comment
 * @param {Rule['from']} from
 * @param {Rule['to']} to
 * @returns {Rule}
 */
function forbid(name, comment, from, to) {
  return { name, comment, severity: 'error', from, to };
}

const workspaceRules = [
  forbid(
    'no-cycles',
    'Move what both files need into a third.',
    {},
    { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
  ),
  forbid(
    'no-unresolved',
    "The file is missing, or is not in its package's exports.",
    {},
    // Vite gives a file's URL for `?url`, and fails the build if there is none.
    { couldNotResolve: true, pathNot: '\\?url$|^virtual:' },
  ),
  forbid(
    'no-undeclared',
    "Add the dependency to this package's package.json.",
    {},
    // The test runner, Storybook and the linters are the root's, for every package.
    {
      dependencyTypes: ['npm-no-pkg', 'npm-unknown'],
      pathNot: packages('vitest', 'storybook', '@storybook', 'eslint', 'dependency-cruiser'),
    },
  ),
  forbid(
    'no-path-into-a-package',
    'Import another package by its name.',
    { path: '^((?:apps|packages)/[^/]+)/' },
    {
      path: '^(apps|packages)/',
      pathNot: '^$1/',
      dependencyTypes: ['local'],
      dependencyTypesNot: ['aliased-workspace'],
    },
  ),
  forbid(
    'only-cli-imports-apps',
    'Apps meet over HTTP; only the command starts them.',
    { path: '^((?:apps|packages)/[^/]+)/', pathNot: ['^apps/cli/', TESTS] },
    { path: '^apps/', pathNot: '^$1/' },
  ),
  forbid(
    'no-test-code-in-source',
    'Only tests import test helpers.',
    { path: '^(apps|packages)/[^/]+/(src|server)/', pathNot: TESTS },
    { path: `^(apps|packages)/.*(${TESTS})` },
  ),
];

const libraryRules = [
  forbid(
    'sdk-stands-alone',
    'The SDK imports no workspace package, no React and no zod.',
    { path: '^packages/sdk/src/', pathNot: TESTS },
    { path: ['^apps/', '^packages/(?!sdk/)', packages('react', 'react-dom', 'zod')] },
  ),
  forbid(
    'ui-is-presentational',
    'Components get their data and links as props.',
    { path: '^packages/ui/' },
    { path: ['^packages/sdk/', packages('react-router', 'react-router-dom', '@tanstack')] },
  ),
  forbid(
    'rules-have-no-dependencies',
    'They run in the server and in the browser alike.',
    { path: '^packages/rules/src/', pathNot: TESTS },
    { pathNot: '^packages/(rules|messages)/' },
  ),
];

const SPA_LAYERS = ['app', 'routes', 'features', 'components', 'data'];

const spaRules = [
  ...SPA_LAYERS.slice(1).map((layer, index) =>
    forbid(
      `spa-${layer}-import-downwards`,
      `Imports run ${SPA_LAYERS.join(' → ')} → sdk.`,
      { path: `${SPA}/${layer}/`, pathNot: TESTS },
      { path: `${SPA}/(${SPA_LAYERS.slice(0, index + 1).join('|')})/` },
    ),
  ),
  forbid(
    'features-stay-apart',
    'Routes compose features; what two of them share belongs in data/ or packages/ui.',
    { path: FEATURE },
    { path: `${SPA}/features/`, pathNot: '^$1/' },
  ),
  forbid(
    'only-data-calls-the-sdk',
    'data/ owns the calls, their query keys and invalidation. Types may be imported anywhere.',
    { path: `${SPA}/(routes|features|components)/`, pathNot: TESTS },
    { path: '^packages/sdk/', dependencyTypesNot: ['type-only'] },
  ),
  forbid(
    'http-goes-through-the-sdk',
    'Add a wrapper to the SDK.',
    { path: SPA },
    { path: packages('ky', 'socket\\.io-client') },
  ),
];

const API_LAYERS = ['routes', 'workflows', 'modules', 'platform'];

/** Messages are worded from orders, but sent by the orders' workflows, so their place differs between the layers. */
const AREAS = {
  modules: 'site catalogue checkout orders payments shipping books messages selling imports people',
  workflows:
    'messages site catalogue checkout orders payments shipping selling books people imports',
};

const areaRules = Object.entries(AREAS).flatMap(([layer, list]) => {
  const areas = list.split(' ');
  return areas.map((area, index) =>
    forbid(
      `${layer}-areas-import-one-way`,
      `An area imports only those before it, and a new one takes its place among them: ${list}.`,
      { path: `${API}/${layer}/${area}/`, pathNot: TESTS },
      {
        path: `${API}/${layer}/`,
        pathNot: `${API}/${layer}/(${areas.slice(0, index + 1).join('|')})/`,
      },
    ),
  );
});

const apiRules = [
  ...areaRules,
  ...API_LAYERS.slice(1).map((layer, index) =>
    forbid(
      `api-${layer}-import-downwards`,
      `Imports run ${API_LAYERS.join(' → ')}.`,
      { path: `${API}/${layer}/`, pathNot: TESTS },
      { path: `${API}/(${API_LAYERS.slice(0, index + 1).join('|')})/` },
    ),
  ),
  forbid(
    'adapters-only-serve-a-port',
    'An adapter speaks to an outside service for a module, and starts no work in the shop.',
    { path: `${API}/adapters/`, pathNot: TESTS },
    { path: `${API}/(routes|workflows)/` },
  ),
  forbid(
    'areas-mount-their-own-routes',
    "What two areas' routes share belongs in a module or a workflow.",
    { path: `${API}/routes/([^/]+)/`, pathNot: TESTS },
    { path: `${API}/routes/`, pathNot: `${API}/routes/$1/` },
  ),
  forbid(
    'modules-meet-at-their-index',
    "Import the other module's index.ts.",
    { path: `${MODULE}/`, pathNot: TESTS },
    { path: `${API}/modules/`, pathNot: [`${API}/modules/$1/`, `${MODULE}/index\\.ts$`] },
  ),
  forbid(
    'modules-are-used-by-their-index',
    "Import the module's index.ts.",
    { path: `${API}/`, pathNot: [`${API}/modules/`, TESTS] },
    { path: `${API}/modules/`, pathNot: `${MODULE}/index\\.ts$` },
  ),
  forbid(
    'only-routes-hold-routes',
    'A route belongs in routes/, under its area.',
    { path: `${API}/(workflows|modules|adapters)/`, pathNot: TESTS },
    { path: packages('fastify', 'fastify-type-provider-zod') },
  ),
  forbid(
    'adapters-are-handed-in',
    'shop.ts hands adapters to what needs them.',
    { path: `${API}/(${API_LAYERS.join('|')})/`, pathNot: TESTS },
    { path: `${API}/adapters/` },
  ),
  forbid(
    'only-routes-and-workflows-get-the-shop',
    "A module's logic takes the transaction, and whatever else it needs, as arguments.",
    { path: `${API}/(modules|adapters|platform)/`, pathNot: TESTS },
    { path: `${API}/context\\.ts$` },
  ),
  forbid(
    'pricing-is-pure',
    'It takes values and returns values: no database, clock or network.',
    {
      path: `${API}/modules/checkout/pricing/`,
      pathNot: TESTS,
    },
    {
      pathNot: [
        '^packages/(rules|messages)/',
        `${API}/modules/checkout/pricing/`,
        `${API}/platform/(errors|arithmetic)\\.ts$`,
        packages('zod'),
      ],
      dependencyTypesNot: ['type-only'],
    },
  ),
];

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [...workspaceRules, ...libraryRules, ...spaRules, ...apiRules],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(apps|packages)/[^/]+/(dist|\\.cache|\\.turbo|test-results)/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['@pallu/source', 'import', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
