import { ok } from './caller';
import { orderActions } from './orders';
import type { TestShop } from './shop';

type Order = { _id: string };

let phones = 0;

/** Shoppers on WhatsApp, each with a phone and an email that no other test has. */
export function chatActions(shop: TestShop) {
  const { place } = orderActions(shop);

  function newShopper() {
    const digits = String(9_100_000_000 + ++phones);
    return { digits, phone: `+91${digits}`, email: `shopper${phones}@example.com` };
  }

  /** Sends what is due, and waits for the receipts and for whatever those cause. */
  async function settle() {
    await shop.runJobs();
    await shop.whatsApp.webhooks.settled();
    await shop.runJobs();
  }

  async function messagesOf({ _id }: Order) {
    await settle();
    return ok(shop.owner.get(`/api/orders/${_id}/messages`));
  }

  return {
    newShopper,
    settle,
    messagesOf,
    async order({ digits, email }: ReturnType<typeof newShopper>, fields: object = {}) {
      const contact = { userPhone: digits, userEmail: email, whatsappUpdates: true };
      return place([await shop.addProduct()], { ...contact, ...fields });
    },
    /** What the shop has sent to a phone. */
    async chat(phone: string) {
      await settle();
      return shop.whatsApp.messages(phone).filter(({ from }) => from === 'shop');
    },
    /** Each of an order's messages in three words, such as `order-confirmed mail sent`. */
    async log(order: Order): Promise<string[]> {
      const { messages } = await messagesOf(order);
      return messages.map(
        (each: Record<string, string>) => `${each.event} ${each.channel} ${each.status}`,
      );
    },
  };
}
