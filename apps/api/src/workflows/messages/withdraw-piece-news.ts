import type { Shop } from '../../context';
import { noteBackOnSale } from '../../modules/catalogue/stock';
import { waitAgain, waitersWithoutPiece } from '../../modules/catalogue/waitlist';
import { dropPieceNews } from '../../modules/messages';

/**
 * Drops these waiters' unsent "it is back" if the piece has sold again, and puts whoever has heard
 * nothing back in line. It runs just before a message is sent or offered, which costs a sale nothing.
 * True if any piece had sold.
 */
export async function withdrawPieceNews({ db }: Shop, waiterIds: string[]): Promise<boolean> {
  const tooLate = await waitersWithoutPiece(db, waiterIds);
  if (tooLate.length === 0) return false;
  await db.transact(async (tx) => {
    await tx.lock('waiters');
    for (const { id } of tooLate) if (await dropPieceNews(tx, id)) await waitAgain(tx, id);
    // It may have come back since the look above.
    await noteBackOnSale(tx);
  });
  return true;
}
