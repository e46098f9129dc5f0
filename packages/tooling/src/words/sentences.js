import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../workspace.js';

/** The calls whose first argument is a sentence. */
export const WORDING_CALLS = ['t', 'msg', 'rich'];

const SHARED = ['packages/ui/src/components', 'packages/ui/src/theme', 'packages/rules/src'];
const SOURCES = {
  storefront: ['apps/storefront/src', ...SHARED],
  admin: ['apps/admin/src', 'packages/ui/src/office', ...SHARED],
  server: ['apps/api/src', 'apps/storefront/server'],
};
const NOT_SOURCE = /\.(test|stories)\.|\/(testing|stories)\//;

/** What no shopper reads, and so a language may leave out. */
const STAFF_ONLY =
  /^apps\/(admin\/|api\/src\/(adapters|maintenance|platform\/sheets|\w+\/(books|imports|shipping)|modules\/(people\/(activity|customers|staff)|site\/(settings|redirects))|workflows\/site\/checks)\/)|staff|\/office\/|\/(deliver-whatsapp|staleness|tap-queue)\.ts/;

/**
 * @param {string} file
 * @returns {string[]}
 */
function sentencesIn(file) {
  const text = readFileSync(join(ROOT, file), 'utf8');
  if (!text.includes('@pallu/messages')) return [];
  /** @type {string[]} */
  const sentences = [];
  /** @param {ts.Node} node */
  function visit(node) {
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression)) {
      const [first] = node.arguments;
      if (WORDING_CALLS.includes(node.expression.text) && first && ts.isStringLiteralLike(first))
        sentences.push(first.text);
    }
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest));
  return sentences;
}

/**
 * @param {keyof typeof SOURCES} [part] Without one, the whole shop.
 * @returns {Map<string, { file: string, forShoppers: boolean }>} By English template, with a file that has it.
 */
export function readSentences(part) {
  const folders = part ? SOURCES[part] : new Set(Object.values(SOURCES).flat());
  const found = new Map();
  for (const folder of folders)
    for (const name of readdirSync(join(ROOT, folder), { recursive: true }).sort()) {
      const file = `${folder}/${String(name).replaceAll('\\', '/')}`;
      if (!/\.tsx?$/.test(file) || NOT_SOURCE.test(file)) continue;
      const forShoppers = !STAFF_ONLY.test(file);
      for (const sentence of sentencesIn(file))
        if (!found.has(sentence) || (forShoppers && !found.get(sentence).forShoppers))
          found.set(sentence, { file, forShoppers });
    }
  return found;
}
