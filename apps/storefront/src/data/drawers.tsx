import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { provided } from './provided';

type DrawerName = 'menu' | 'search' | 'sign-in';

interface Drawers {
  current: DrawerName | undefined;
  open: (name: DrawerName) => void;
  close: () => void;
}

const [DrawersContext, useDrawers] = provided<Drawers>('DrawersProvider');
export { useDrawers };

/** Which drawer is open. Going anywhere, Back included, closes it. */
export function DrawersProvider({ children }: { children: ReactNode }): ReactElement {
  const { key } = useLocation();
  const [current, setCurrent] = useState<DrawerName>();
  const [place, setPlace] = useState(key);
  if (place !== key) {
    setPlace(key);
    setCurrent(undefined);
  }
  const drawers = useMemo(
    () => ({ current, open: setCurrent, close: () => setCurrent(undefined) }),
    [current],
  );
  return <DrawersContext value={drawers}>{children}</DrawersContext>;
}
