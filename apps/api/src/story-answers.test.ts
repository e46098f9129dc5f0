import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { COMPONENTS, OPERATIONS } from './testing/operations';

const FILE = new URL('../../../.storybook/public/answers.json', import.meta.url);

test('what Storybook’s screens are told still fits the API; if not, run npm run record:stories', () => {
  const answers = Object.entries(JSON.parse(readFileSync(FILE, 'utf8')).answers);
  expect(answers.length).toBeGreaterThan(0);
  for (const [question, { status, body }] of answers.filter(([, { status }]) => status < 300)) {
    const [, verb, asked] = / ([A-Z]+) ([^ ?]+)/.exec(question);
    const fitting = OPERATIONS.filter(
      ({ method, path }) =>
        method === verb && new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]+')}$`).test(asked),
    );
    const operation = fitting.find(({ path }) => path === asked) ?? fitting[0];
    const { schema } = operation.responses[status].content['application/json'];
    // Zod would read a pattern without the Unicode flag.
    const whole = JSON.stringify({ ...schema, $defs: COMPONENTS }, (key, value) =>
      key === 'pattern' && typeof value === 'string' ? undefined : value,
    );
    const rule = z.fromJSONSchema(JSON.parse(whole.replaceAll('components/schemas', '$defs')));
    expect.soft(rule.safeParse(body).error?.issues, question).toBeUndefined();
  }
});
