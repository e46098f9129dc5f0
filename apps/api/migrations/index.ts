import type { Migration } from '../src/platform/db';
import { platform } from './001-platform';
import { accounts } from './002-accounts';
import { catalog } from './003-catalog';
import { orders } from './004-orders';
import { storefront } from './005-storefront';
import { payments } from './006-payments';
import { imports } from './007-imports';
import { lots } from './008-lots';
import { names } from './009-names';
import { liveEvents } from './010-live-events';
import { signIns } from './011-sign-ins';
import { requestKeys } from './012-request-keys';
import { orderTable } from './013-orders';
import { changingOrders } from './014-changing-orders';
import { staff } from './015-staff';
import { customers } from './016-customers';
import { notices } from './017-notices';
import { shipping } from './018-shipping';
import { look } from './019-look';
import { finding } from './020-finding';
import { costs } from './021-costs';
import { earnings } from './023-earnings';
import { trade } from './022-trade';
import { moving } from './024-moving';
import { hosting } from './026-hosting';
import { courierCharges } from './027-courier-charges';
import { categoryParents } from './028-category-parents';
import { waiterMessages } from './029-waiter-messages';
import { variantWeights } from './030-variant-weights';
import { ledger } from './031-ledger';
import { ledgerAlone } from './032-ledger-alone';
import { personalData } from './033-personal-data';
import { strayPayments } from './034-stray-payments';
import { optionValues } from './035-option-values';
import { shelfCounts } from './036-shelf-counts';
import { waitingPieces } from './037-waiting-pieces';
import { pages } from './038-pages';
import { unsentMail } from './039-unsent-mail';
import { messageCauses } from './040-message-causes';
import { waiterNetworks } from './041-waiter-networks';
import { languages } from './042-languages';
import { dayTotals } from './043-day-totals';
import { screenshots } from './045-screenshots';
import { broadcasts } from './046-broadcasts';
import { mergedOrders } from './047-merged-orders';
import { lives } from './048-lives';
import { mailByDay } from './050-mail-by-day';
import { quantityOffers } from './051-quantity-offers';
import { resellers } from './052-resellers';
import { storeCredit } from './053-store-credit';
import { counter } from './054-counter';
import { apiKeys } from './055-api-keys';
import { eventFeed } from './056-event-feed';
import { lineSkus } from './057-line-skus';
import { services } from './058-services';
import { connections } from './059-connections';
import { passkeys } from './060-passkeys';
import { stockMovedAt } from './062-stock-moved-at';
import { ticketPages } from './063-ticket-pages';
import { stockCounts } from './065-stock-counts';
import { linkKeys } from './066-link-keys';
import { learntBusiness } from './067-learnt-business';
import { formerVariants } from './068-former-variants';

/** In order. A released migration is never edited: add another. */
export const migrations: Migration[] = [
  platform,
  accounts,
  catalog,
  orders,
  storefront,
  payments,
  imports,
  lots,
  names,
  liveEvents,
  signIns,
  requestKeys,
  orderTable,
  changingOrders,
  staff,
  customers,
  notices,
  shipping,
  look,
  finding,
  costs,
  earnings,
  trade,
  moving,
  hosting,
  courierCharges,
  categoryParents,
  waiterMessages,
  variantWeights,
  ledger,
  ledgerAlone,
  personalData,
  strayPayments,
  optionValues,
  shelfCounts,
  waitingPieces,
  pages,
  unsentMail,
  messageCauses,
  waiterNetworks,
  languages,
  dayTotals,
  screenshots,
  broadcasts,
  mergedOrders,
  lives,
  mailByDay,
  quantityOffers,
  resellers,
  storeCredit,
  counter,
  apiKeys,
  eventFeed,
  lineSkus,
  services,
  connections,
  passkeys,
  stockMovedAt,
  ticketPages,
  stockCounts,
  linkKeys,
  learntBusiness,
  formerVariants,
];
