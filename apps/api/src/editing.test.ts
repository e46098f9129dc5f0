import { describe, expect, test } from 'vitest';
import { ok, useShop } from './testing';
import { editorsOf } from './testing/editors';
import { COMPONENTS, OPERATIONS } from './testing/operations';

/** Staff's other PUT and PATCH routes, and why they have nothing to merge. */
const NO_FORMS = {
  'one switch or choice':
    'updateRole updateReview updateTicket markMessage markReply setOrderWaiting updateLive requirePasskeys',
  "one's own device or file": 'saveDevice uploadLotPhoto',
  'a step that is refused once its subject has moved on':
    'updateMove answerReturnRequest stateParcelCash',
};

/** Each field takes the first two of these that the shop accepts for it. */
const SAMPLES = {
  number: [7, 8, 9],
  string: [
    ...[
      'Alpha',
      'Beta',
      'alpha',
      'beta',
      'AB12',
      'AB34',
      'Cotton',
      'Linen',
      'Goa',
      'Assam',
      'US',
      'GB',
    ],
    ...['https://example.com/a.jpg', 'https://example.com/b.jpg', 'a@example.com', 'b@example.com'],
    ...[
      '2027-03-01',
      '2027-04-01',
      '9845012345',
      '9845054321',
      '500002',
      '500003',
      '#112233',
      '#445566',
    ],
    ...['29AAAAA0000A1ZY', '29DEMOX0000D1ZP', '27AAPFU0939F1ZV', 'one@example', 'two@example'],
    ...['https://a.example', 'https://b.example'],
  ],
};

function resolved(schema) {
  if (schema.$ref) return resolved(COMPONENTS[schema.$ref.split('/').pop()]);
  const [first] = schema.anyOf ?? schema.oneOf ?? [];
  return first ? resolved(first) : schema;
}

const bodyOf = ({ requestBody }) =>
  resolved(Object.values(requestBody?.content ?? {})[0]?.schema ?? {});
const valueAt = (record, path) => path.reduce((value, step) => value?.[step], record);

function withValue(record, [step, ...rest], value) {
  if (step === undefined) return value;
  const copy = typeof step === 'number' ? [...(record ?? [])] : { ...record };
  return Object.assign(copy, { [step]: withValue(record?.[step], rest, value) });
}

/** Every field of a request, with values to try. Those of a list are its first entry's. */
function fieldsOf(described, path = []) {
  const { properties, items, type, enum: listed, const: only, minItems } = resolved(described);
  if (properties)
    return Object.entries(properties).flatMap(([name, inner]) => fieldsOf(inner, [...path, name]));
  if (items && resolved(items).properties) return fieldsOf(items, [...path, 0]);
  if (items) {
    const listOf = (value) => (minItems > 1 ? [value, 'other'] : [value]);
    return [{ path, values: fieldsOf(items)[0].values.map(listOf) }];
  }
  const kind = [type].flat()[0].replace('integer', 'number');
  return only ? [] : [{ path, values: listed ?? SAMPLES[kind] ?? [true, false] }];
}

const shop = useShop();
const takesSeen = (operation) => 'seen' in (bodyOf(operation).properties ?? {});

test('every route by which staff replace or patch a record takes `seen`, or says why not', () => {
  const others = OPERATIONS.filter(
    (each) => ['PUT', 'PATCH'].includes(each.method) && each['x-permission'] && !takesSeen(each),
  );
  expect(others.map(({ operationId }) => operationId).sort()).toEqual(
    Object.values(NO_FORMS).join(' ').split(' ').sort(),
  );
});

describe.each(OPERATIONS.filter(takesSeen))('$operationId', (operation) => {
  const { seen: _seen, keep: _keep, ...properties } = bodyOf(operation).properties;
  const isMultipart = 'multipart/form-data' in operation.requestBody.content;

  test(
    'keeps, asks about and clears each field, and saves nothing once deleted',
    { timeout: 120_000 },
    async () => {
      const makeEditor = editorsOf(shop)[operation.operationId];
      expect(makeEditor, 'Add this route to testing/editors.ts.').toBeDefined();
      const { url, read, remove, others } = await makeEditor();
      const fields = fieldsOf({ properties }).filter(({ path }) => !others?.test(path.join('.')));
      const { required = [] } = bodyOf(operation);
      const names = [...required, ...fields.map(({ path }) => path[0])];

      /** The record as a form holds it. */
      async function open() {
        const record = await read();
        return Object.fromEntries(names.map((name) => [name, record[name]]));
      }

      function save(form, seen, keep) {
        const body = JSON.parse(JSON.stringify({ ...form, seen, keep }));
        const parts = new FormData();
        for (const [name, value] of Object.entries(body))
          parts.set(name, typeof value === 'string' ? value : JSON.stringify(value));
        return shop.owner.send(operation.method, url, isMultipart ? parts : body);
      }

      async function tryField({ path, values }) {
        const name = path.join('.');
        const seen = await open();
        const now = async () => valueAt(await open(), path);
        const put = (value, keep) => save(withValue(seen, path, value), seen, keep);
        const write = (value) => save(withValue(seen, path, value));
        const was = valueAt(seen, path);

        const usable = [];
        for (const value of values.filter((each) => String(each) !== String(was)))
          if (
            usable.length < 2 &&
            (await write(value)).status < 300 &&
            String(await now()) === String(value)
          )
            usable.push(value);
        expect(usable.length, `Add a sample that ${name} accepts.`).toBeGreaterThan(0);
        const [theirs, mine] = usable;

        await ok(write(theirs));
        await ok(save(seen, seen));
        expect(await now(), `${name}, which she did not touch`).toEqual(theirs);

        if (mine !== undefined) {
          const { status, body } = await put(mine);
          if (status === 409) {
            const choose = (side) => Object.fromEntries(body.conflicts.map(({ id }) => [id, side]));
            const shown = body.conflicts.map((each) => JSON.stringify([each.theirs, each.mine]));
            expect(shown, name).toEqual([
              expect.stringMatching(`${theirs}|${[theirs].flat(2)[0]}`),
            ]);
            await ok(put(mine, choose('theirs')));
            expect(await now(), `${name}, after "Keep theirs"`).toEqual(theirs);
            await ok(put(mine, choose('mine')));
            expect(await now(), `${name}, after "Keep mine"`).toEqual(mine);
          } else {
            // Only a list can hold both.
            const list = path.includes(0) ? path.slice(0, path.lastIndexOf(0)) : path;
            const kept = JSON.stringify(valueAt(await open(), list));
            for (const value of [theirs, mine].flat(2))
              expect(kept, `${name}, changed by both`).toContain(JSON.stringify(value));
          }
        }

        await ok(save(seen, await open()));
        expect(await now(), `${name}, put back`).toEqual(was);
      }

      for (const field of fields) await tryField(field);

      if (!isMultipart && !operation['x-internal']) {
        const { body } = await save({ ...(await read()), stok: 1 });
        expect(Object.keys(body.fields), 'the record, sent back with one name more').toEqual([
          'stok',
        ]);
      }

      if (!remove) return;
      const seen = await open();
      await ok(remove());
      expect([404, 409]).toContain((await save(seen, seen)).status);
    },
  );
});
