import { Button, Drawer } from '@mantine/core';
import { t } from '@pallu/messages';
import type { ReactElement, ReactNode } from 'react';
import { useOverlay } from '../../hooks/use-overlay';
import classes from './FilterSheet.module.css';

interface FilterSheetProps {
  /** How many products match, once that is known. */
  total: number | undefined;
  onClosed: () => void;
  children: ReactNode;
}

export default function FilterSheet({ total, onClosed, children }: FilterSheetProps): ReactElement {
  const overlay = useOverlay(onClosed);
  return (
    <Drawer
      {...overlay}
      title={t('Filters')}
      position="bottom"
      classNames={{ content: classes.sheet }}
    >
      {children}
      <div className={classes.footer}>
        <Button fullWidth onClick={overlay.onClose}>
          {total === undefined
            ? t('Show results')
            : t('{total, plural, one {Show # result} other {Show # results}}', { total })}
        </Button>
      </div>
    </Drawer>
  );
}
