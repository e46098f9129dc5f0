import { useMediaQuery } from '@mantine/hooks';
import type { ReactElement, ReactNode } from 'react';
import classes from './Beside.module.css';

interface BesideProps {
  /** Names the list. */
  label: string;
  /** It is drawn only on a wide screen. */
  list: ReactNode;
  children: ReactNode;
}

/** On a desk, a list stands beside the item that is open. */
export function Beside({ label, list, children }: BesideProps): ReactElement {
  const isWide = useMediaQuery('(min-width: 1360px)', false, { getInitialValueInEffect: false });
  const shows = isWide && Boolean(list);
  return (
    <div className={shows ? classes.both : undefined}>
      {shows && (
        <nav aria-label={label} className={`screen-only ${classes.list}`}>
          {list}
        </nav>
      )}
      {children}
    </div>
  );
}
