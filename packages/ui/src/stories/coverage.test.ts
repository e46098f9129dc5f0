import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = join(import.meta.dirname, '..');
const read = (path: string) => readFileSync(join(SOURCE, path), 'utf8');

test('every exported component is shown by a story in its own folder', () => {
  const exported = [
    ...read('index.ts').matchAll(/export \{([^}]+)\} from '\.\/(components\/[\w-]+)\//g),
    ...read('office/index.ts').matchAll(/export \{([^}]+)\}/g),
  ];
  const components = exported.flatMap(([, names, folder = 'office']) =>
    names
      .split(',')
      .map((name) => ({ name: name.trim(), folder }))
      .filter(({ name }) => /^[A-Z][a-z]/.test(name) && !name.endsWith('Context')),
  );
  const isShown = ({ name, folder }) =>
    readdirSync(join(SOURCE, folder))
      .filter((file) => file.endsWith('.stories.tsx'))
      .some((file) => new RegExp(`(<|component: )${name}\\b`).test(read(join(folder, file))));

  expect(components).toContainEqual({
    name: 'ProductGridSkeleton',
    folder: 'components/product-card',
  });
  expect(components).toContainEqual({ name: 'SheetButtons', folder: 'office' });
  expect(components.filter((component) => !isShown(component))).toEqual([]);
});
