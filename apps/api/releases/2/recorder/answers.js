import { recordAnswers as recordEarlierAnswers } from '../../1/recorder/answers.js';
import { readable } from '../../../src/testing/readable.ts';
import { ok } from './release.js';

const NOVEMBER = 'from=2026-11-01&to=2026-11-30';
const FOR_GUESTS = 'look look/pages/our-looms home/lot aisles products/facets';
const FOR_THE_OWNER = `today look/draft look/history settings/in-use redirects missed-links
  missed-searches collections waiters moves past-orders customers customers/export invitations
  activity?limit=100 messages/queue?limit=5 messages/replies orders/unfinished stock-ages
  earnings?${NOVEMBER} earnings/orders?${NOVEMBER}&figure=awaiting`;
const REPORTS = 'b2b cdnr exp hsn-b2b gstr3b review missing-hsn';

/** What release 1 was asked, and the reads that release 2 added. */
export async function recordAnswers(callers, ids) {
  const answers = await recordEarlierAnswers(callers);
  async function ask(as, list, prefix = '') {
    for (const name of list.split(/\s+/)) {
      const path = `/api/${prefix}${name}`;
      const answer = callers[as].get(path);
      await ok(answer);
      answers.push({ as, path, body: await readable(await answer) });
    }
  }

  await ask('guest', FOR_GUESTS);
  await ask('packer', 'auth/me today');
  await ask('owner', FOR_THE_OWNER);
  await ask('owner', REPORTS, 'reports/2026-11/');
  for (const list of ['customers', 'moves'])
    for (const { _id } of answers.find(({ path }) => path === `/api/${list}`).body)
      await ask('owner', `${list}/${_id}`);
  for (const [name, id] of Object.entries(ids)) {
    if (/^book/.test(name)) await ask('owner', 'bookings courier-charges', `orders/${id}/`);
    if (/^whatsApp/.test(name)) await ask('owner', `orders/${id}/messages`);
    if (/^export/.test(name)) await ask('owner', `orders/${id}/customs`);
  }
  return answers;
}
