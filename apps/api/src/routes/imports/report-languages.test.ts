import { expect, test } from 'vitest';
import { ok, useShop } from '../../testing';
import { formOf, parseCsv } from '../../testing/imports';

const shop = useShop();

const WORDED = /áá|éé|íí|óó|úú/i;
const SHEET = 'name,price,stock\nIkat,900,-1\nStole,400,-2\n=Kurta,"cheap, ""very""",1';
const inMadeUpLanguage = () => shop.owner.with({ 'accept-language': 'qps' });

test('a report is worded for whoever reads it, not for whoever imported', async () => {
  const form = formOf({ 'sheet.csv': SHEET, 'bare.csv': 'name,price' });
  const { moveId, files: theirs } = await ok(inMadeUpLanguage().post('/api/imports', form));
  const { files: ours } = await ok(shop.owner.get(`/api/moves/${moveId}`));

  const { failed, warnings, refusedCsv } = theirs[1].report;
  for (const { message } of [...failed, ...warnings, { message: theirs[0].problem }])
    expect(message).toMatch(WORDED);
  expect(parseCsv(refusedCsv)).toEqual([
    { 'Import problem': failed[0].message, name: "'=Kurta", price: 'cheap, "very"', stock: '1' },
  ]);

  expect(JSON.stringify(ours)).not.toMatch(WORDED);
  expect(ours[0].problem).toBe('The file has no rows below its headings.');
  expect(ours[1].report.warnings).toContainEqual({
    message: 'Stock below zero was raised to 0.',
    rows: [2, 3],
  });
  expect(ours[1].report.refusedCsv).toContain('cannot be read. Write it in rupees');
});

test('a report that release 2 stored, in English sentences, shows as it was', async () => {
  const { _id, files } = await ok(shop.owner.post('/api/moves', formOf({ 'sheet.csv': SHEET })));
  const { report, problem, unmatched } = files[0];
  const verdict = JSON.stringify({ report, problem, unmatched });
  await shop.db.transact((tx) =>
    tx.updateTable('moveFiles').set({ verdict }).where('moveId', '=', _id).execute(),
  );
  expect(report.failed).toHaveLength(1);
  expect((await ok(inMadeUpLanguage().get(`/api/moves/${_id}`))).files).toEqual(files);
});
