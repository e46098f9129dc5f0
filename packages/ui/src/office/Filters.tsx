import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { IconAdjustmentsHorizontal } from '@tabler/icons-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import classes from './Filters.module.css';

interface FiltersProps {
  /** The list's search box, which is always shown. */
  search: ReactNode;
  /** How many of the fields narrow the list now. */
  inUse: number;
  children: ReactNode;
}

/** A list's fields, which a phone has behind a button until one is used. */
export function Filters({ search, inUse, children }: FiltersProps): ReactElement {
  const [isOpen, setOpen] = useState(inUse > 0);
  return (
    <div className={classes.filters} data-open={isOpen || undefined}>
      {search}
      <Button
        variant={inUse > 0 ? 'filled' : 'default'}
        px="sm"
        className={classes.toggle}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <IconAdjustmentsHorizontal size={20} />
        <span className="visually-hidden">{t('Filters')}</span>
        {inUse > 0 && inUse}
      </Button>
      <div className={`pairs ${classes.fields}`}>{children}</div>
    </div>
  );
}
