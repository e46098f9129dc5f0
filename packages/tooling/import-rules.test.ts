import { spawnSync } from 'node:child_process';
import { dirname, join, relative } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import rules from './import-rules.js';
import { ROOT, scratchFolder } from './src/testing.js';

const api = (path) => `apps/api/src/${path}`;
const cart = (path) => api(`modules/checkout/cart/${path}`);
const orders = (path) => api(`modules/orders/${path}`);
const spa = (path) => `apps/admin/src/${path}`;

/** A file, what it imports (a package, or a file by its path from the root), and the rule broken. */
const IMPORTS = [
  [api('a.ts'), api('b.ts'), 'no-cycles'],
  [api('b.ts'), api('a.ts')],
  [api('c.ts'), 'missing', 'no-unresolved'],
  [api('d.ts'), 'undeclared', 'no-undeclared'],
  [api('e.ts'), 'packages/rules/src/x.ts', 'no-path-into-a-package'],
  [api('f.ts'), api('testing/x.ts'), 'no-test-code-in-source'],
  [spa('a.ts'), api('x.ts'), 'only-cli-imports-apps'],
  ['packages/sdk/src/a.ts', 'zod', 'sdk-stands-alone'],
  ['packages/ui/src/a.ts', 'react-router-dom', 'ui-is-presentational'],
  ['packages/rules/src/a.ts', 'zod', 'rules-have-no-dependencies'],
  [spa('routes/a.ts'), spa('app/x.ts'), 'spa-routes-import-downwards'],
  [spa('features/checkout/cart/a.ts'), spa('routes/x.ts'), 'spa-features-import-downwards'],
  [spa('components/a.ts'), spa('features/checkout/cart/x.ts'), 'spa-components-import-downwards'],
  [spa('data/a.ts'), spa('features/checkout/cart/x.ts'), 'spa-data-import-downwards'],
  [spa('data/b.ts'), 'ky', 'http-goes-through-the-sdk'],
  [
    spa('features/checkout/cart/b.ts'),
    spa('features/checkout/coupons/x.ts'),
    'features-stay-apart',
  ],
  [spa('features/checkout/cart/c.ts'), 'packages/sdk/src/x.ts', 'only-data-calls-the-sdk'],
  [api('platform/a.ts'), orders('index.ts'), 'api-platform-import-downwards'],
  [cart('a.ts'), api('workflows/orders/x.ts'), 'api-modules-import-downwards'],
  [api('workflows/orders/b.ts'), api('routes/orders/x.ts'), 'api-workflows-import-downwards'],
  [orders('c.ts'), api('modules/people/accounts/index.ts'), 'modules-areas-import-one-way'],
  [api('workflows/orders/c.ts'), api('workflows/payments/x.ts'), 'workflows-areas-import-one-way'],
  [api('adapters/a.ts'), api('workflows/orders/x.ts'), 'adapters-only-serve-a-port'],
  [api('routes/books/a.ts'), api('routes/orders/x.ts'), 'areas-mount-their-own-routes'],
  [cart('b.ts'), api('modules/checkout/coupons/x.ts'), 'modules-meet-at-their-index'],
  [cart('c.ts'), 'fastify', 'only-routes-hold-routes'],
  [cart('d.ts'), api('adapters/x.ts'), 'adapters-are-handed-in'],
  [cart('e.ts'), api('context.ts'), 'only-routes-and-workflows-get-the-shop'],
  [api('routes/orders/a.ts'), orders('x.ts'), 'modules-are-used-by-their-index'],
  [api('modules/checkout/pricing/a.ts'), api('platform/db/x.ts'), 'pricing-is-pure'],
];

const ALLOWED = [
  [spa('features/checkout/cart/ok.ts'), spa('features/checkout/cart/x.ts')],
  [orders('ok.ts'), cart('index.ts')],
  [orders('inner/ok.ts'), orders('x.ts')],
  [api('routes/orders/ok.ts'), api('workflows/payments/x.ts')],
];

function workspaceWith(imports) {
  const dependencies = { fastify: '*', zod: '*', ky: '*', 'react-router-dom': '*' };
  const files = { 'package.json': JSON.stringify({ dependencies }) };
  for (const name of [...Object.keys(dependencies), 'undeclared']) {
    files[`node_modules/${name}/index.js`] = '';
  }
  for (const [from, to] of imports) {
    const isFile = to.endsWith('.ts');
    if (isFile) files[to] ??= '';
    files[from] = `import '${isFile ? `./${relative(dirname(from), to)}` : to}';`;
  }
  return scratchFolder(onTestFinished, files);
}

it('catches a breach of every rule, and lets the intended imports pass', () => {
  const { stdout } = spawnSync(
    join(ROOT, 'node_modules/.bin/depcruise'),
    ['-c', join(ROOT, 'packages/tooling/import-rules.js'), '-T', 'json', 'apps', 'packages'],
    { cwd: workspaceWith([...IMPORTS, ...ALLOWED]), encoding: 'utf8' },
  );
  const { violations } = JSON.parse(stdout).summary;
  const brokenBy = (file) =>
    violations.filter(({ from }) => from === file).map(({ rule }) => rule.name);

  const breaches = IMPORTS.filter(([, , rule]) => rule);
  expect(breaches.map(([, , rule]) => rule).sort()).toEqual(
    [...new Set(rules.forbidden.map(({ name }) => name))].sort(),
  );
  for (const [file, , rule] of breaches) expect(brokenBy(file), file).toContain(rule);
  for (const [file] of ALLOWED) expect(brokenBy(file), file).toEqual([]);
});
