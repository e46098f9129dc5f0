import { toRupees, upiLink, type Payee } from '@pallu/rules';

/** What a UPI app needs to pay an order, as a link and as the QR code of that link. */
export async function upiRequest(
  { address, payee }: Payee,
  orderNumber: number,
  amount: number,
): Promise<Payee & { link: string; qr: string }> {
  // eslint-disable-next-line pallu/words -- Banks take only plain letters
  const link = upiLink({ address, payee }, toRupees(amount), `Order ${orderNumber}`);
  const { default: QRCode } = await import('qrcode');
  const svg = await QRCode.toString(link, { type: 'svg' });
  return { address, payee, link, qr: `data:image/svg+xml,${encodeURIComponent(svg)}` };
}
