import { useHydrated } from '@pallu/ui';
import { type ReactElement, useEffect } from 'react';
import { useRoutes } from 'react-router-dom';
import { AWAKE_EVENT } from '../data/first-data';
import { ROUTES } from './routes';
import { useBackgroundWork } from './use-background-work';
import { useScrollMemory } from './use-scroll-memory';

export function Screens(): ReactElement | null {
  const hydrated = useHydrated();
  useScrollMemory();
  useBackgroundWork();
  useEffect(() => {
    if (hydrated) dispatchEvent(new Event(AWAKE_EVENT));
  }, [hydrated]);
  return useRoutes(ROUTES);
}
