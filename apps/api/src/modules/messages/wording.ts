import type { HeardBy, Recipient } from './audiences';
import type { EventOf, ShopEvent } from './events';
import { wordForShopper } from './shopper-words';
import { wordForStaff } from './staff-words';
import type { Urls, Words } from './words';

/** `hearer` is one that the table of audiences gives for the event; the compiler sees that each has words. */
export function wordEvent(event: ShopEvent, hearer: Recipient, urls: Urls): Words {
  return hearer === 'shopper'
    ? wordForShopper(event as EventOf<HeardBy<'shopper'>>, urls.shopUrl)
    : wordForStaff(event as EventOf<HeardBy<'staff' | 'owner'>>, urls.adminUrl);
}
