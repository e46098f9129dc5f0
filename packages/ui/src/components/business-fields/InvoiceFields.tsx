import { t } from '@pallu/messages';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { BusinessFields } from './BusinessFields';

export function InvoiceFields({ form }: ComponentProps<typeof BusinessFields>): ReactElement {
  const { gstin, businessName, billingAddress } = form.values;
  const isFilled = Boolean(gstin || businessName || billingAddress);
  const [open, setOpen] = useState(isFilled);
  return (
    <section className="stack">
      <div>
        <button
          type="button"
          className="text-action"
          aria-expanded={open}
          onClick={() => setOpen(!open || isFilled)}
        >
          {t('Buying for a business? Add your GSTIN')}
        </button>
      </div>
      {open && <BusinessFields form={form} />}
    </section>
  );
}
