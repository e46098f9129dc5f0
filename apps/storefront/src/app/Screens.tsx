import { useHydrated } from '@pallu/ui';
import { type ReactElement, useEffect } from 'react';
import { useRoutes } from 'react-router-dom';
import { AWAKE_EVENT } from '../data/first-data';
import { ROUTES } from './routes';
import { useBackgroundWork } from './use-background-work';
import { useScrollMemory } from './use-scroll-memory';

/** Apart from the routes, since each time they render, every link does too. */
function Waking(): null {
  const hydrated = useHydrated();
  useEffect(() => {
    if (hydrated) dispatchEvent(new Event(AWAKE_EVENT));
  }, [hydrated]);
  return null;
}

export function Screens(): ReactElement {
  useScrollMemory();
  useBackgroundWork();
  return (
    <>
      {useRoutes(ROUTES)}
      <Waking />
    </>
  );
}
