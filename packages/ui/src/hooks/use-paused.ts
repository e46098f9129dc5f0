import { useState } from 'react';
import { useHydrated } from './use-hydrated';

/** The state of a pause control. It starts paused for those who ask for less motion. */
export function usePaused(): [boolean, (paused: boolean) => void] {
  const [chosen, setChosen] = useState<boolean>();
  const prefersStill = useHydrated() && matchMedia('(prefers-reduced-motion: reduce)').matches;
  return [chosen ?? prefersStill, setChosen];
}
