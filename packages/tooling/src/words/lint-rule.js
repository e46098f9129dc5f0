import { WORDING_CALLS } from './sentences.js';

/** @typedef {import('@typescript-eslint/utils').TSESTree.Node} Node */

/** A capitalised word, or two words in a row. A value's place counts as a word. */
const PROSE =
  /^[^\w/#.-]*\p{Lu}\p{Ll}+(?![\w-]*[A-Z_=/(]|-\w+-)\b|[a-zA-Z\0][,.:]? [a-z]{2,}\b(?![(:=-])|\b[a-z]{2,}[,.:]? [A-Z\0]|\0 \([a-z]{2,}/mu;
/** Not a plural's or a select's case of one word, which looks the same. */
const PLACEHOLDER = /(?<!(?:plural|select),.*(?<=[,}]) =?[\w-]+ )\{(\w+)[,}]/g;
/** Pieces of a query, and of an Authorization header. */
const CODE = /^([\w.]+ as \w+|is not|not (in|like)|(Bearer|Basic) \0)$/;
/** Attributes and properties whose text is for a machine, or for a developer. */
const TECHNICAL =
  /^(class(Name)?|style|styles|d|viewBox|sizes|rel|accept|allow|sandbox|autoComplete|aria-(describedby|labelledby)|data-.*|key|points|transform|fill|stroke.*|rootMargin|media|ratio|id|kind|scope|@type|vary|headers|font.*|components|.*[-]policy|cache-control|content-.*)$/;
const TECHNICAL_CALLS =
  /^(describe|meta|operation|internal|console\..*|(.*\.)?#?log\.\w+|(.*\.)?(querySelector(All)?|closest|matches|matchMedia|header|setHeader|lock|raw|describe|meta|setProperty)|table\.(find|match)|useMediaQuery|assert\w*|sha256|RegExp|Error|TypeError|RangeError|SyntaxError|ServiceFailure)$/;

/**
 * @param {Node} node
 * @returns {string} Such as `log.warn`.
 */
function nameOf(node) {
  if ('name' in node && typeof node.name === 'string') return node.name;
  if (node.type === 'Literal') return String(node.value);
  return node.type === 'MemberExpression' ? `${nameOf(node.object)}.${nameOf(node.property)}` : '';
}

/**
 * @param {Node} node
 * @returns {boolean} As `IconHeart` is, or `Button.extend(…)`.
 */
function isComponent(node) {
  return /^Icon[A-Z]|\.extend$/.test(nameOf(node.type === 'CallExpression' ? node.callee : node));
}

/**
 * @param {Node} node
 * @returns {boolean} Whether its place shows that no user reads it.
 */
function isTechnical(node) {
  const { parent } = node;
  if (!parent) return false;
  switch (parent.type) {
    case 'ImportDeclaration':
    case 'TSLiteralType':
    case 'TaggedTemplateExpression':
      return true;
    case 'JSXAttribute':
      return TECHNICAL.test(nameOf(parent.name));
    case 'Property':
      return (
        (parent.key === node ? isComponent(parent.value) : TECHNICAL.test(nameOf(parent.key))) ||
        isTechnical(parent)
      );
    case 'CallExpression':
    case 'NewExpression': {
      const name = nameOf(parent.callee);
      if (parent.callee === node) return false;
      if (WORDING_CALLS.includes(name)) return parent.arguments[0] === node;
      return TECHNICAL_CALLS.test(name);
    }
    // A key's name or a service's code. A sentence that is compared has a space, and is reported.
    case 'SwitchCase':
    case 'BinaryExpression':
      return 'operator' in parent && parent.operator === '+'
        ? isTechnical(parent)
        : !nameOf(node).includes(' ');
    case 'ArrayExpression':
    case 'ConditionalExpression':
    case 'JSXExpressionContainer':
    case 'LogicalExpression':
    case 'ObjectExpression':
    case 'TemplateLiteral':
      return isTechnical(parent);
    default:
      return false;
  }
}

/** @type {import('@typescript-eslint/utils').TSESLint.RuleModule<'literal' | 'computed' | 'early' | 'params'>} */
export const wordsRule = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      literal: 'Users read this. Word it whole, with t(), msg() or rich().',
      computed: 'Write the sentence out, so that the catalogues find it.',
      early: 'No language is known while a module loads. Use msg() here, and say() later.',
      params: 'The sentence and its values differ in: {{names}}.',
    },
  },
  create(context) {
    /**
     * @param {Node} node
     * @param {unknown} text
     */
    function check(node, text, pattern = PROSE) {
      const isProse = typeof text === 'string' && pattern.test(text) && !CODE.test(text);
      if (isProse && !isTechnical(node)) context.report({ node, messageId: 'literal' });
    }

    return {
      JSXText: (node) => check(node, node.value, /\p{L}{2}/u),
      'ObjectExpression > Property[computed=false][shorthand=false] > Identifier.key': (
        /** @type {Node} */ node,
      ) => check(node, nameOf(node)),
      Literal: (node) => check(node, node.value),
      TemplateLiteral: (node) =>
        check(node, node.quasis.map(({ value }) => value.cooked).join('\0')),
      CallExpression(node) {
        const name = nameOf(node.callee);
        const [sentence, params] = node.arguments;
        const isEarly = context.sourceCode.getScope(node).variableScope.type === 'module';
        if (['t', 'rich', 'say'].includes(name) && isEarly)
          context.report({ node, messageId: 'early' });
        if (!WORDING_CALLS.includes(name)) return;
        if (sentence?.type !== 'Literal') return context.report({ node, messageId: 'computed' });

        const given = (params?.type === 'ObjectExpression' ? params.properties : []).map((each) =>
          each.type === 'Property' ? nameOf(each.key) : '...',
        );
        const wanted = [...nameOf(sentence).matchAll(PLACEHOLDER)].map(([, each = '']) => each);
        const names = [
          ...wanted.filter((each) => !given.includes(each)),
          ...given.filter((each) => !nameOf(sentence).includes(`{${each}`)),
        ];
        if (names.length > 0)
          context.report({ node, messageId: 'params', data: { names: names.join(', ') } });
      },
    };
  },
};
