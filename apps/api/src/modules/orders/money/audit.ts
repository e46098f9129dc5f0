import { sql, type RawBuilder } from 'kysely';
import type { Reader } from '../../../platform/db';
import type { Account } from './tables';

/** What has come into these accounts, less what has left them, among the movements that match. */
function heldIn(accounts: Account[], matching: string): RawBuilder<number> {
  const among = sql.join(accounts.map((account) => sql.lit(account)));
  return sql`(select coalesce(sum(
      case when to_account in (${among}) then amount else 0 end -
      case when from_account in (${among}) then amount else 0 end), 0)
    from money_movements where ${sql.raw(matching)})`;
}

/**
 * Holds the ledger against what orders, parcels, payments and refunds store. Each order's shopper,
 * couriers, seller and reseller must sum to nought. It reads every row, and gives what is wrong.
 */
export async function ledgerFaults(db: Reader): Promise<string[]> {
  const own = 'order_id = orders.id';
  const { rows } = await sql<{ number: number; fault: string }>`
    select number, 'its accounts do not sum to nought' as fault from orders
    where refunded - paid + courier_owes + ${heldIn(['gateway', 'bank', 'till', 'credit', 'offers', 'lost', 'margin'], own)} <> 0
    union all
    select number, 'its shopper has paid another amount' from orders
    where refunded - paid <> ${heldIn(['shopper'], own)}
    union all
    select number, 'its payments and refunds are not what reached the seller' from orders
    where ${heldIn(['gateway', 'bank', 'till', 'credit', 'offers'], `${own} and kind <> 'payout'`)} <>
      (select coalesce(sum(amount), 0) from payments where ${sql.raw(own)} and status = 'received') -
      (select coalesce(sum(amount), 0) from refunds where ${sql.raw(own)} and status <> 'failed')
    union all
    select number, 'a courier owes another amount' from shipments join orders on orders.id = order_id
    where shipments.courier_owes <> ${heldIn(['courier'], `${own} and shipment_id = shipments.id`)}
    order by 1`.execute(db);
  return rows.map(({ number, fault }) => `Order ${number}: ${fault}.`);
}
