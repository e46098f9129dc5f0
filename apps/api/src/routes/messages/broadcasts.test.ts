import { DAY, dayOf, HOUR, MINUTE } from '@pallu/rules';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { backUpShop } from '../../maintenance/commands';
import { restoreShop } from '../../maintenance/restore';
import { stopRestoredBroadcasts } from '../../modules/messages';
import { ok, OWNER, useShop } from '../../testing';
import { formOf } from '../../testing/imports';
import { PHOTO } from '../../testing/fuzz/files';
import { orderActions } from '../../testing/orders';
import { chatActions } from '../../testing/whatsapp';

let count = 0;

function broadcastActions(shop) {
  const { newShopper, order } = chatActions(shop);
  const post = (path, body) => shop.owner.post(`/api/${path}`, body);
  return {
    post,
    send: (plan) => ok(post('broadcasts', plan)),
    later: (wait) => new Date(shop.clock.now() + wait).toISOString(),
    reread: async ({ _id }) =>
      (await ok(shop.owner.get('/api/broadcasts?limit=100'))).find((each) => each._id === _id),
    /** A new collection, and customers whom only this plan's group finds. */
    async setUp(channel, ...buyers) {
      const q = `Circle${++count}x`;
      const { _id: id } = await ok(post('collections', { title: `Festive ${q}` }));
      const people = [];
      for (const { agrees = true, ...fields } of buyers) {
        const shopper = newShopper();
        const placed = await order(shopper, { userName: q, whatsappUpdates: false, ...fields });
        if (agrees && channel === 'mail') await ok(post('newsletter', { email: shopper.email }));
        if (agrees && channel === 'whatsapp')
          await ok(post(`customers/${placed.customerId}/offers`, { agreed: true }));
        people.push({ ...shopper, placed, id: placed.customerId });
      }
      return { plan: { subject: { kind: 'collection', id }, channel, group: { q } }, people };
    },
  };
}

describe('with a WhatsApp account', () => {
  const shop = useShop({ whatsApp: true, env: { LOG_LEVEL: 'silent' } });
  const { configure, steps } = orderActions(shop);
  const { newShopper, order, chat, settle } = chatActions(shop);
  const { post, send, later, reread, setUp } = broadcastActions(shop);
  const offersTo = async ({ phone }) =>
    (await chat(phone)).map(({ text }) => text).filter((text) => text.includes('utm_campaign'));
  const mailsTo = ({ email }) => shop.inbox.messages({ to: email, subject: 'Festive' });
  const heard = async (people) => {
    const counts = [];
    for (const person of people) counts.push((await offersTo(person)).length);
    return counts;
  };

  beforeAll(async () => {
    await configure({ languages: ['en', 'ta'] });
    await ok(post('whatsapp/check'));
    await settle();
  });
  beforeEach(() => ok(shop.owner.post('/api/auth/login', OWNER)));

  test('those who agreed are told once, in their language, and their orders are counted', async () => {
    const no = { agrees: false };
    const { plan, people } = await setUp('whatsapp', {}, { ...no, locale: 'ta' }, no, no, {});
    const [, tamil, waiter, , blocked] = people;
    await shop.whatsApp.say(tamil.phone, 'Join');
    await settle();
    const soldOut = await shop.addProduct({ stock: 0 });
    await ok(shop.guest.post(`/api/products/${soldOut._id}/waiters`, { phone: waiter.digits }));
    await ok(shop.owner.patch(`/api/customers/${blocked.id}`, { blocked: true }));
    await configure({ messages: { offerRate: 1.5 } });
    const noted = { ...plan, notes: { en: 'Come soon', ta: 'வாருங்கள்' } };
    expect(await ok(post('broadcasts/preview', noted))).toMatchObject({
      inGroup: 4,
      count: 2,
      cost: 3,
    });

    const made = await send(noted);
    expect(await heard(people)).toEqual([1, 1, 0, 0, 0]);
    expect(await offersTo(people[0])).toEqual([expect.stringContaining('Come soon')]);
    const [text] = await offersTo(tamil);
    expect(text).toMatch(/வாருங்கள்[^]*\/ta\/collections\/festive/);

    const cameFrom = { source: 'whatsapp', campaign: /utm_campaign=(\S+)/.exec(text)[1] };
    const kept = await order(tamil, { cameFrom });
    await steps(await order(tamil, { cameFrom }), 'cancel');
    expect(await reread(made)).toMatchObject({
      ...{ status: 'finished', sent: 2, cost: 3 },
      ...{ orders: 1, sales: kept.total },
    });
  });

  test('a double tap, a second tab and a lost answer send it once', async () => {
    const { plan, people } = await setUp('whatsapp', {}, {});
    const answers = await Promise.all([post('broadcasts', plan), post('broadcasts', plan)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
    expect(await heard(people)).toEqual([1, 1]);

    const keyed = shop.owner.with({ 'idempotency-key': 'reminder' });
    const reminder = () => ok(keyed.post('/api/broadcasts', body));
    const body = { ...plan, sendAt: later(3 * DAY) };
    const [one, two] = await Promise.all([reminder(), reminder()]);
    await shop.wait(3 * DAY + HOUR);
    expect([two._id, (await reminder())._id]).toEqual([one._id, one._id]);
    expect(await heard(people)).toEqual([2, 2]);
  });

  test('a STOP, a change of mind and an erasure after it was scheduled are obeyed', async () => {
    const { plan, people } = await setUp('whatsapp', {}, {}, {}, {});
    const [, stops, changes, erased] = people;
    const made = await send({ ...plan, sendAt: later(HOUR) });
    expect(await heard(people)).toEqual([0, 0, 0, 0]);
    await shop.whatsApp.say(stops.phone, 'STOP');
    await ok(post(`customers/${changes.id}/offers`, { agreed: false }));
    await steps(erased.placed, 'cancel');
    await ok(shop.owner.delete(`/api/customers/${erased.id}`));
    await settle();
    expect((await post(`customers/${stops.id}/offers`, { agreed: true })).status).toBe(409);
    await shop.wait(HOUR);
    expect(await heard(people)).toEqual([1, 0, 0, 0]);
    expect(await reread(made)).toMatchObject({ status: 'finished', count: 4, sent: 1 });
    const rows = await shop.db.selectFrom('broadcastRecipients').selectAll().execute();
    expect(JSON.stringify(rows)).not.toContain(erased.digits);
  });

  test('a STOP from one of her phones covers the others', async () => {
    const { plan, people } = await setUp('whatsapp', {}, {});
    const [kept, other] = people;
    await ok(post(`customers/${kept.id}/merged`, { customerId: other.id }));
    const countOf = async (channel) =>
      (await ok(post('broadcasts/preview', { ...plan, channel }))).count;
    expect([await countOf('whatsapp'), await countOf('list')]).toEqual([1, 1]);
    await shop.whatsApp.say(kept.phone, 'STOP');
    await settle();
    expect([await countOf('whatsapp'), await countOf('list')]).toEqual([0, 0]);
  });

  test('a block, a merge and a STOP from her other phone count after it was made', async () => {
    const { plan, people } = await setUp('whatsapp', {}, {}, {}, {}, { agrees: false });
    const [blocked, kept, twin, quiet, otherPhone] = people;
    await send({ ...plan, sendAt: later(HOUR) });
    const list = await send({ ...plan, channel: 'list' });
    await ok(shop.owner.patch(`/api/customers/${blocked.id}`, { blocked: true }));
    await ok(post(`customers/${kept.id}/merged`, { customerId: twin.id }));
    await ok(post(`customers/${quiet.id}/merged`, { customerId: otherPhone.id }));
    await shop.whatsApp.say(otherPhone.phone, 'STOP');
    await settle();
    await shop.wait(HOUR);
    expect(await heard([blocked, quiet, otherPhone])).toEqual([0, 0, 0]);
    expect((await heard([kept, twin])).sort()).toEqual([0, 1]);
    const [{ people: listed }] = await ok(shop.owner.get(`/api/broadcasts/${list._id}/list`));
    expect(listed).toMatchObject([{ phone: kept.digits }]);
  });

  test('unsubscribing covers all her addresses, and a blocked stranger silences nobody', async () => {
    const { plan, people } = await setUp('mail', {}, {});
    const [kept, other] = people;
    await ok(post(`customers/${kept.id}/merged`, { customerId: other.id }));
    const { customerId } = await order(newShopper(), { userEmail: kept.email });
    await ok(shop.owner.patch(`/api/customers/${customerId}`, { blocked: true }));
    await send(plan);
    await settle();
    const [, token] = /unsubscribe\?token=(\S+)/.exec(mailsTo(kept)[0].text);
    await ok(post('newsletter/unsubscribe', { token }));
    const reminder = { ...plan, sendAt: later(4 * DAY) };
    expect(await ok(post('broadcasts/preview', reminder))).toMatchObject({ count: 0 });
  });

  test('so does unsubscribing before a merge, until she joins again', async () => {
    const { plan, people } = await setUp('mail', {}, {});
    const [kept, other] = people;
    await shop.wait(HOUR);
    const subscribers = await ok(shop.owner.get('/api/newsletter/subscribers'));
    const { unsubscribeUrl } = subscribers.find(({ email }) => email === other.email);
    await ok(post('newsletter/unsubscribe', { token: unsubscribeUrl.split('=')[1] }));
    await send({ ...plan, sendAt: later(HOUR) });
    await ok(post(`customers/${kept.id}/merged`, { customerId: other.id }));
    await shop.wait(HOUR);
    expect(mailsTo(kept)).toEqual([]);
    expect(await ok(post('broadcasts/preview', plan))).toMatchObject({ count: 0 });
    await ok(post('newsletter', { email: other.email }));
    expect(await ok(post('broadcasts/preview', plan))).toMatchObject({ count: 1 });
  });

  test('it does not go once it is cancelled, or its subject is gone', async () => {
    const { plan, people } = await setUp('whatsapp', {});
    const cancelled = await send({ ...plan, sendAt: later(HOUR) });
    expect(await ok(post(`broadcasts/${cancelled._id}/cancel`))).toMatchObject({ cost: 0 });
    const orphan = await send({ ...plan, sendAt: later(HOUR) });
    await ok(shop.owner.delete(`/api/categories/${plan.subject.id}`));
    await shop.wait(HOUR);
    expect(await heard(people)).toEqual([0]);
    expect(await reread(orphan)).toMatchObject({
      status: 'stopped',
      unsent: [{ count: 1, reason: expect.stringContaining('no longer in the shop') }],
    });
  });

  test('it leaves room for order messages, and goes on the next morning', async () => {
    const { plan, people } = await setUp('whatsapp', ...Array(8).fill({}));
    await shop.wait(DAY);
    await configure({ messages: { dailyCap: 4 } });
    const made = await send(plan);
    await settle();
    expect(await reread(made)).toMatchObject({ status: 'sending', sent: 3, waiting: 5 });
    const buyer = newShopper();
    await order(buyer);
    expect(await chat(buyer.phone)).toHaveLength(1);
    await shop.wait(DAY);
    expect(await ok(post(`broadcasts/${made._id}/cancel`))).toMatchObject({ sent: 6, waiting: 0 });
    await shop.wait(DAY);
    expect((await heard(people)).sort()).toEqual([0, 0, 1, 1, 1, 1, 1, 1]);
    await configure({ messages: { dailyCap: 200 } });
  });

  test('a busy WhatsApp is tried again, a silent one is not, and nothing waits for a tap', async () => {
    for (const fault of ['throttled', 'hang-up']) {
      const { plan, people } = await setUp('whatsapp', {});
      shop.whatsApp.setFault(fault);
      const made = await send(plan);
      await shop.runJobs();
      shop.whatsApp.setFault(null);
      const before = await heard(people);
      await shop.wait(20 * MINUTE);
      const after = await heard(people);
      expect(after[0] - before[0]).toBe(fault === 'throttled' ? 1 : 0);
      expect((await reread(made)).status).toBe('finished');
    }
    const queue = await ok(shop.owner.get('/api/messages/queue?limit=100'));
    expect(queue.filter(({ event }) => event === 'broadcast')).toEqual([]);
  });

  test("mail goes to subscribers, and a mail program's button ends it, even while one is queued", async () => {
    const { plan, people } = await setUp('mail', {}, {}, { agrees: false });
    await send(plan);
    await settle();
    expect(people.map((each) => mailsTo(each).length)).toEqual([1, 1, 0]);
    const [{ headers, text }] = mailsTo(people[0]);
    expect(text).toMatch(/Unsubscribe: \S+\/unsubscribe\?token=/);
    expect(headers['list-unsubscribe-post']).toBe('List-Unsubscribe=One-Click');

    const again = await send({ ...plan, sendAt: later(4 * DAY) });
    shop.inbox.refuse('temporarily');
    await shop.wait(4 * DAY);
    expect(await ok(shop.owner.get('/api/failed-mail'))).not.toContainEqual(
      expect.objectContaining({ subject: again.name }),
    );
    const { pathname, search } = new URL(headers['list-unsubscribe'].slice(1, -1));
    const form = shop.guest.with({ 'content-type': 'application/x-www-form-urlencoded' });
    await ok(form.post(pathname + search, 'List-Unsubscribe=One-Click'));
    shop.inbox.refuse(null);
    await shop.wait(MINUTE);
    expect(people.map((each) => mailsTo(each).length)).toEqual([1, 2, 0]);
    expect(await reread(again)).toMatchObject({ status: 'finished', sent: 1 });
  });

  test('a restore sends nothing again, and remembers who was told', async () => {
    const { plan, people } = await setUp('whatsapp', {});
    const made = await send({ ...plan, sendAt: later(HOUR) });
    await settle();
    const { folder } = await backUpShop(shop.config);
    await shop.wait(HOUR);
    expect(await heard(people)).toEqual([1]);
    await restoreShop(shop.config, folder);
    await ok(shop.owner.post('/api/auth/login', OWNER));
    await shop.wait(HOUR);
    expect(await heard(people)).toEqual([1]);
    expect(await reread(made)).toMatchObject({ sent: 1 });
    expect((await post('broadcasts', plan)).body.code).toBe('nobody_to_tell');
  });

  test('on a new machine, whoever was due may have been told, and a later one is cancelled', async () => {
    const { plan, people } = await setUp('whatsapp', {});
    shop.whatsApp.setFault('throttled');
    const made = [await send(plan), await send({ ...plan, sendAt: later(4 * DAY) })];
    await shop.runJobs();
    await shop.db.transact((tx) => stopRestoredBroadcasts(tx, false));
    shop.whatsApp.setFault(null);
    expect((await post('broadcasts', plan)).body.code).toBe('nobody_to_tell');
    await shop.wait(4 * DAY);
    expect(await heard(people)).toEqual([0]);
    for (const each of made) expect((await reread(each)).status).toBe('stopped');
  });
});

describe('with no account', () => {
  const shop = useShop({ env: { MAILS_PER_DAY: '4' } });
  const { post, send, later, reread, setUp } = broadcastActions(shop);
  const textOf = async (plan) => (await ok(post('broadcasts/preview', plan))).versions[0].text;

  test('she gets the list and the message', async () => {
    const { plan, people } = await setUp('list', {}, {});
    const { _id, campaign } = await send(plan);
    const [{ text, people: listed }] = await ok(shop.owner.get(`/api/broadcasts/${_id}/list`));
    expect(text).toContain(`?utm_source=whatsapp&utm_campaign=${campaign}`);
    expect(listed.map(({ phone }) => phone).sort()).toEqual(people.map(({ digits }) => digits));
    const sheet = await ok(shop.owner.get(`/api/broadcasts/${_id}/export`));
    expect(String(sheet)).toContain(people[0].digits);
    const top = await ok(post('broadcasts/preview', { ...plan, group: { top: 1 } }));
    expect(top).toMatchObject({ count: 1, cost: 0 });
  });

  test('a lot and an offer are told of as they stand at that time', async () => {
    await ok(post('newsletter', { email: 'never-bought@example.com' }));
    const { _id: id, sheet } = await ok(post('lots', {}));
    await ok(shop.owner.put(`/api/lots/${id}/photos/one`, formOf({ 'one.jpg': PHOTO })));
    const pieces = [{ price: 1500, name: '', photos: [{ key: 'one', takenAt: 0 }] }];
    await ok(
      shop.owner.put(`/api/lots/${id}`, { ...sheet, title: 'Ikats', category: 'Silk', pieces }),
    );
    const lot = { subject: { kind: 'lot', id }, channel: 'mail' };
    expect((await post('broadcasts', lot)).body.fields).toHaveProperty('subject');
    await ok(post(`lots/${id}/publish`, { at: later(HOUR) }));
    expect(await textOf(lot)).toContain('Ikats opens on');
    expect(await textOf({ ...lot, sendAt: later(HOUR) })).toContain('have arrived: Ikats');

    const day = dayOf(shop.clock.now() + DAY);
    const categories = await ok(shop.owner.get('/api/categories'));
    const categoryIds = [categories.find(({ name }) => name === 'Silk')._id];
    const sale = await ok(
      post('sales', { name: 'Pongal', percent: 15, startsOn: day, endsOn: day, categoryIds }),
    );
    const offer = { subject: { kind: 'offer', id: sale._id }, channel: 'mail' };
    expect((await post('broadcasts', offer)).status).toBe(400);
    expect(await textOf({ ...offer, sendAt: later(DAY) })).toMatch(/15% off[^]*\/fabrics\/silk$/);
  });

  test("mail leaves room for orders' mail, and goes on the next morning", async () => {
    const { plan } = await setUp('mail', {}, {}, {}, {});
    await shop.runJobs();
    await shop.wait(DAY);
    expect(await ok(post('broadcasts/preview', plan))).toMatchObject({ count: 4, perDay: 3 });
    const made = await send(plan);
    await shop.runJobs();
    expect(await reread(made)).toMatchObject({ status: 'sending', sent: 3 });
    await shop.wait(2 * DAY);
    expect(await reread(made)).toMatchObject({ status: 'finished', sent: 4 });
  });

  test('bad input is refused, and nothing is made', async () => {
    const { plan } = await setUp('mail', {});
    const before = await ok(shop.owner.get('/api/broadcasts'));
    for (const [changes, status] of [
      [{ channel: 'whatsapp' }, 400],
      [{ sendAt: later(-DAY) }, 400],
      [{ sendAt: later(61 * DAY) }, 400],
      [{ sendAt: 'tomorrow' }, 400],
      [{ group: { q: 'nobody at all' } }, 409],
      [{ atMost: 0 }, 409],
    ])
      expect((await post('broadcasts', { ...plan, ...changes })).status).toBe(status);
    expect(await ok(shop.owner.get('/api/broadcasts'))).toEqual(before);
  });
});
