import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

/**
 * @param {ts.Symbol} member
 * @returns {boolean}
 */
function isOurPublicMember({ valueDeclaration: declaration }) {
  if (!declaration || /node_modules|\/generated\//.test(declaration.getSourceFile().fileName))
    return false;
  const hidden =
    ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.NonPublicAccessibilityModifier;
  return !hidden && !declaration.getText().startsWith('#');
}

/**
 * @param {ts.TypeChecker} checker
 * @param {ts.Type} type
 * @param {number} depth
 * @param {string[]} internalPaths
 * @returns {string[]} Such as ".orders" and ".orders.cancel".
 */
function membersOf(checker, type, depth, internalPaths) {
  if (depth === 0) return [];
  return checker
    .getPropertiesOfType(type)
    .filter(isOurPublicMember)
    .filter((member) => {
      const source = member.valueDeclaration?.getText() ?? '';
      return !internalPaths.some((path) => source.includes(`'${path}'`));
    })
    .flatMap((member) => {
      const inner = membersOf(checker, checker.getTypeOfSymbol(member), depth - 1, internalPaths);
      return ['', ...inner].map((rest) => `.${member.name}${rest}`);
    });
}

/**
 * What each entry of a package exports, with the members of its classes and interfaces. Types that
 * come from openapi.json are listed by name alone, since that file is compared too.
 * @param {string} folder
 * @param {string[]} [internalPaths] The methods that call these are left out, when a release is recorded.
 * @returns {string[]} Such as "./admin AdminClient.orders.refund".
 */
export function exportedNames(folder, internalPaths = []) {
  /** @type {{ exports: Record<string, Record<string, string>> }} */
  const { exports } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const entries = Object.entries(exports).map(([entry, conditions]) => ({
    entry,
    file: join(folder, conditions['@pallu/source'] ?? ''),
  }));
  const program = ts.createProgram(
    entries.map(({ file }) => file),
    { module: ts.ModuleKind.Preserve, types: [] },
  );
  const checker = program.getTypeChecker();
  const names = entries.flatMap(({ entry, file }) => {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    return (module ? checker.getExportsOfModule(module) : []).flatMap((symbol) => {
      const members = membersOf(checker, checker.getDeclaredTypeOfSymbol(symbol), 2, internalPaths);
      return ['', ...members].map((member) => `${entry} ${symbol.name}${member}`);
    });
  });
  return names.sort();
}
