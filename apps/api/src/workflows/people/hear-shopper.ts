import { inLanguage } from '@pallu/messages/server';
import { ENGLISH, msg } from '@pallu/messages';
import type { Shop } from '../../context';
import {
  addReply,
  findChatMessage,
  findMessage,
  obeyPhone,
  readButton,
  wasHeard,
  type Inbound,
  type ShopEvent,
} from '../../modules/messages';
import { findOrder, getOrder, latestOrdersFor, type OrderRecord } from '../../modules/orders';
import type { Reader, Tx } from '../../platform/db';
import { ShopError } from '../../platform/errors';
import { toE164 } from '../../platform/phones';
import { recordEvent } from '../messages/record-event';
import { cancelOrder } from '../payments/cancel-order';
import { confirmCod } from '../payments/confirm-cod';
import { sendCode } from './sign-in-by-code';

const STOP = /^\P{L}*(stop( all)?|unsubscribe)\P{L}*$/iu;
const START = /^\P{L}*start\P{L}*$/iu;
const JOIN = /^\P{L}*join\P{L}*$/iu;
const CODE_WANTED = /^\W*code\s+([\da-f]{8})\W*$/i;

interface Sender {
  phone: string;
  order: OrderRecord | undefined;
}

/** The order is the one whose message was answered, or else the phone's latest. */
async function identify(db: Reader, inbound: Inbound): Promise<Sender> {
  const { answers, providerUserId } = inbound;
  const answered = answers ? await findChatMessage(db, { providerId: answers }) : undefined;
  const earlier =
    answered ??
    (!inbound.phone && providerUserId ? await findChatMessage(db, { providerUserId }) : undefined);
  const phone = inbound.phone ?? earlier?.recipient ?? '';
  if (answered?.orderId && answered.recipient === phone)
    return { phone, order: await findOrder(db, { id: answered.orderId }) };
  return { phone, order: phone ? (await latestOrdersFor(db, phone, 1))[0] : undefined };
}

/** Only the order's own phone can press its buttons. Gives the order, and whether it needs no more said. */
async function pressButton(
  shop: Shop,
  phone: string,
  { confirms, messageId }: { confirms: boolean; messageId: string },
): Promise<{ order: OrderRecord; isAnswered: boolean } | undefined> {
  const id = (await findMessage(shop.db, messageId))?.orderId;
  const seen = id ? await findOrder(shop.db, { id }) : undefined;
  if (!id || !seen || toE164(seen.phone) !== phone) return undefined;
  try {
    const order = await (confirms
      ? confirmCod(shop, { id }, msg('Confirmed on WhatsApp'))
      : cancelOrder(shop, { id }, { note: msg('Cancelled on WhatsApp') }));
    // A confirmation is an event with a message of its own.
    return { order, isAnswered: confirms && seen.status === 'pending' };
  } catch (error) {
    if (!(error instanceof ShopError) || error.status >= 500) throw error;
    return { order: await getOrder(shop.db, { id }), isAnswered: false };
  }
}

async function obeyKeyword(
  shop: Shop,
  tx: Tx,
  phone: string,
  { text, at }: Inbound,
): Promise<void> {
  const label = CODE_WANTED.exec(text)?.[1];
  if (label) return sendCode(shop, tx, phone, label.toUpperCase());
  const [stops, joined] = [STOP.test(text), JOIN.test(text)];
  if (!stops && !joined && !START.test(text)) return;
  const wishes = stops
    ? ({ orders: 'stopped', marketing: 'stopped' } as const)
    : ({ orders: 'granted', marketing: joined ? 'granted' : 'unasked' } as const);
  if (await obeyPhone(tx, phone, wishes, at))
    await recordEvent(shop, tx, { type: 'consent-changed', to: { phone }, stopped: stops, joined });
}

/** What a shopper has written or tapped in the chat. */
export async function hearShopper(shop: Shop, inbound: Inbound): Promise<void> {
  const { providerId, name, text, at: createdAt } = inbound;
  if (await wasHeard(shop.db, providerId)) return;
  const { phone, order: latest } = await identify(shop.db, inbound);
  const button = readButton(inbound.payload);
  // Before the reply is noted, so that after a crash WhatsApp's repeat presses it again.
  const pressed = button && (await pressButton(shop, phone, button));
  const order = pressed?.order ?? latest;
  const isForSeller = pressed
    ? !button.confirms &&
      (pressed.order.status !== 'cancelled' || pressed.order.mergedInto !== null)
    : !phone || ![STOP, START, JOIN, CODE_WANTED].some((keyword) => keyword.test(text));

  await inLanguage(latest?.locale || ENGLISH, () =>
    shop.db.transact(async (tx) => {
      const reply = { providerId, phone, name, text, createdAt, orderId: order?.id ?? null };
      if (!(await addReply(tx, { ...reply, doneAt: isForSeller ? null : tx.now }))) return;
      if (phone && !pressed) await obeyKeyword(shop, tx, phone, inbound);
      if (pressed && !pressed.isAnswered)
        await recordEvent(shop, tx, { type: 'button-pressed', order: pressed.order });
      if (!isForSeller) return;
      const event: ShopEvent = order
        ? { type: 'shopper-replied', order, text }
        : { type: 'someone-wrote', name, phone, text };
      await recordEvent(shop, tx, event);
    }),
  );
}
