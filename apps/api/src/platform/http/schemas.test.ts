import { expect, test } from 'vitest';
import { z } from 'zod';
import { orBlank, text } from './schemas';
import { parseInput } from './validation';

const schema = z.object({ code: orBlank(text(4).regex(/^\d+$/, 'Digits only.')) });

test('a field that may be blank is refused in the words of any other', () => {
  expect(parseInput(schema, { code: ' ' })).toEqual({ code: '' });
  expect(() => parseInput(schema, { code: 'ab' })).toThrow('Digits only.');
  expect(() => parseInput(schema, { code: '12345' })).toThrow(
    expect.objectContaining({ words: expect.objectContaining({ code: expect.any(String) }) }),
  );
});
