import { Checkbox } from '@mantine/core';
import { t } from '@pallu/messages';
import type { ReactElement } from 'react';

export interface Ticking {
  selected: string[];
  onSelect: (ids: string[]) => void;
}

export function withTicks({ selected, onSelect }: Ticking, ids: string[], isTicked: boolean): void {
  onSelect([...selected.filter((id) => !ids.includes(id)), ...(isTicked ? ids : [])]);
}

/** The heading over a table's ticks. */
export function TickAll({ ids, ...ticking }: Ticking & { ids: string[] }): ReactElement {
  const ticked = ids.filter((id) => ticking.selected.includes(id)).length;
  return (
    <th className="tick">
      <Checkbox
        label={t('Select all on this page')}
        disabled={ids.length === 0}
        checked={ticked > 0 && ticked === ids.length}
        indeterminate={ticked > 0 && ticked < ids.length}
        onChange={() => withTicks(ticking, ids, ticked < ids.length)}
      />
    </th>
  );
}

interface TickProps extends Ticking {
  id: string;
  name: string;
  disabled?: boolean;
}

export function Tick({ id, name, disabled, ...ticking }: TickProps): ReactElement {
  return (
    <td className="tick">
      <Checkbox
        label={<span className="visually-hidden">{t('Select {name}', { name })}</span>}
        disabled={disabled}
        checked={ticking.selected.includes(id)}
        onChange={({ target }) => withTicks(ticking, [id], target.checked)}
      />
    </td>
  );
}
