import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatRupees, type Payee, toPaise, toRupees, upiLink } from '@pallu/rules';
import { Figures, MoneyInput, Notice, Sheet, SheetButtons } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { parseNumber } from '../../../data/typed-values';
import type { Way } from './Basket';

/** Drawn here, since a stall has no signal. */
function UpiCode({ payee, amount }: { payee: Payee; amount: number }): ReactElement {
  const link = upiLink(payee, amount, payee.payee.replace(/[^\w ]/g, ''));
  const { data: svg } = useQuery({
    queryKey: ['qr', link],
    queryFn: async () => (await import('qrcode')).default.toString(link, { type: 'svg' }),
  });
  return (
    <img
      src={svg && `data:image/svg+xml,${encodeURIComponent(svg)}`}
      alt={t('QR code to pay {amount} by UPI', { amount: formatRupees(amount) })}
      width={240}
      height={240}
      style={{ justifySelf: 'center' }}
    />
  );
}

interface PaySheetProps {
  way: Way;
  total: number;
  payee: Payee | null;
  busy?: boolean;
  onPaid: (takings: { cash: number; upi: number }) => void;
  onClose: () => void;
}

export function PaySheet({
  way,
  total,
  payee,
  busy,
  onPaid,
  onClose,
}: PaySheetProps): ReactElement {
  const [typed, setTyped] = useState('');
  const cash = { cash: total, upi: 0, both: toRupees(toPaise(parseNumber(typed))) }[way];
  const upi = toRupees(toPaise(total) - toPaise(cash));
  const isSound = upi >= 0;
  return (
    <Sheet title={t('Take {amount}', { amount: formatRupees(total) })} onClose={onClose}>
      {way === 'both' && (
        <MoneyInput
          label={t('Cash')}
          data-autofocus
          value={typed}
          error={
            typed !== '' &&
            !isSound &&
            t('Type an amount up to {total}.', { total: formatRupees(total) })
          }
          onChange={({ target }) => setTyped(target.value)}
        />
      )}
      {isSound && (
        <Figures
          figures={
            way === 'cash' ? { [t('Cash')]: formatRupees(cash) } : { UPI: formatRupees(upi) }
          }
        />
      )}
      {upi > 0 && payee && <UpiCode payee={payee} amount={upi} />}
      {upi > 0 && (
        <Notice>
          {payee
            ? t('Wait until your own phone or speaker says that it has come.')
            : t('For a QR code, add your UPI address in Settings.')}
        </Notice>
      )}
      <SheetButtons>
        <Button variant="default" disabled={busy} onClick={onClose}>
          {t('Go back')}
        </Button>
        <Button
          disabled={!isSound}
          loading={busy}
          // It comes up under the button that opened it, where a double tap would land.
          onClick={({ detail }) => detail < 2 && onPaid({ cash, upi })}
        >
          {t('Received')}
        </Button>
      </SheetButtons>
    </Sheet>
  );
}
