export interface Payee {
  address: string;
  payee: string;
}

/** What a UPI app opens, or reads from a QR code. Banks take only plain letters in the note. */
export function upiLink({ address, payee }: Payee, rupees: number, note: string): string {
  return `upi://pay?pa=${address}&pn=${encodeURIComponent(payee)}&am=${rupees.toFixed(2)}&cu=INR&tn=${encodeURIComponent(note)}`;
}
