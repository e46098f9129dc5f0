import { expect, test } from 'vitest';
import { phoneSchema } from './http';

test.each([
  '9198765432',
  '91 91987 65432',
  '+91-91987-65432',
  '0091 9198765432',
  '09198765432',
  '+91 0 91987 65432',
  '(919) 876.5432',
  '\u202a+91\u00a091987\u202f65432\u202c',
])('%j is one mobile number', (typed) => {
  expect(phoneSchema.parse(typed)).toBe('9198765432');
});

test.each(['+1 987 654 3210', '98765 4321', '040 2345 6789', '98765 43210 x5', 'call 9876543210'])(
  '%j is not an Indian mobile number',
  (typed) => {
    expect(phoneSchema.safeParse(typed).error.issues[0].message).toContain('10-digit mobile');
  },
);
