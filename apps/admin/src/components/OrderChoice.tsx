import { Checkbox } from '@mantine/core';
import { t } from '@pallu/messages';
import { addressLines, formatRupees } from '@pallu/rules';
import type { Order } from '@pallu/sdk';
import type { ReactElement } from 'react';
import { dotted } from '../data/words';

/** An order to tick, with its pieces and where it goes, since anyone can order under a phone number. */
export function OrderChoice({
  order: { products, total, address, collect, name },
  label,
  refusal,
  checked,
  onChange,
}: {
  order: Order;
  label: string;
  refusal?: string | null;
  checked: boolean;
  onChange: (checked: boolean) => void;
}): ReactElement {
  const place = address ? addressLines(address).join(', ') : collect && t('To be collected');
  const pieces = products.map((line) => line.name).join(', ');
  return (
    <div>
      <Checkbox
        label={label}
        checked={checked}
        disabled={Boolean(refusal)}
        onChange={({ target }) => onChange(target.checked)}
      />
      <p className="muted small">{dotted(formatRupees(total), pieces, name, place)}</p>
      {refusal && <p className="small">{refusal}</p>}
    </div>
  );
}
