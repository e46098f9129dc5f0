import { t } from '@pallu/messages';
import { formatDate, startOfDay } from '@pallu/rules';
import type { ReactElement } from 'react';

interface DeliveryTermsProps {
  expectedOn: string | null;
  note: string;
  byQuote: boolean;
}

/** What the address's zone has to say: when it should arrive, who pays duty, or that it is priced by hand. */
export function DeliveryTerms({ expectedOn, note, byQuote }: DeliveryTermsProps): ReactElement {
  return (
    <>
      {expectedOn && (
        <p className="muted small">
          {t('Expected by {expectedOn}.', { expectedOn: formatDate(startOfDay(expectedOn)) })}
        </p>
      )}
      {note && <p className="notice">{note}</p>}
      {byQuote && (
        <p className="notice">
          {t(
            'We will book your pieces, and tell you the shipping price for this address. You pay only if you accept it.',
          )}
        </p>
      )}
    </>
  );
}
