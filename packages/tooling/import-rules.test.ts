import { spawnSync } from 'node:child_process';
import { dirname, join, relative } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import rules from './import-rules.js';
import { ROOT, scratchFolder } from './src/testing.js';

const api = (path) => `apps/api/src/${path}`;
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
  [spa('features/cart/a.ts'), spa('routes/x.ts'), 'spa-features-import-downwards'],
  [spa('components/a.ts'), spa('features/cart/x.ts'), 'spa-components-import-downwards'],
  [spa('data/a.ts'), spa('features/cart/x.ts'), 'spa-data-import-downwards'],
  [spa('data/b.ts'), 'ky', 'http-goes-through-the-sdk'],
  [spa('features/cart/b.ts'), spa('features/search/x.ts'), 'features-stay-apart'],
  [spa('features/cart/c.ts'), 'packages/sdk/src/x.ts', 'only-data-calls-the-sdk'],
  [api('platform/a.ts'), api('modules/cart/index.ts'), 'platform-knows-no-shop'],
  [api('modules/cart/a.ts'), api('workflows/x.ts'), 'only-routes-call-workflows'],
  [api('modules/cart/b.ts'), api('modules/orders/x.ts'), 'modules-meet-at-their-index'],
  [api('modules/cart/c.ts'), api('modules/cart/routes.ts'), 'only-the-app-mounts-routes'],
  [api('modules/cart/d.ts'), api('adapters/x.ts'), 'adapters-are-handed-in'],
  [api('modules/cart/e.ts'), api('context.ts'), 'only-routes-and-workflows-get-the-shop'],
  [api('workflows/a.ts'), api('modules/cart/x.ts'), 'workflows-use-an-index'],
  [api('modules/pricing/a.ts'), api('platform/db/x.ts'), 'pricing-and-transitions-are-pure'],
];

const ALLOWED = [
  [spa('features/cart/ok.ts'), spa('features/cart/x.ts')],
  [api('modules/cart/ok.ts'), api('modules/orders/index.ts')],
  [api('modules/cart/staff-routes.ts'), api('workflows/x.ts')],
];

function workspaceWith(imports) {
  const dependencies = { zod: '*', ky: '*', 'react-router-dom': '*' };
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
    rules.forbidden.map(({ name }) => name).sort(),
  );
  for (const [file, , rule] of breaches) expect(brokenBy(file), file).toContain(rule);
  for (const [file] of ALLOWED) expect(brokenBy(file), file).toEqual([]);
});
