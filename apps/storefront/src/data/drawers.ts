import { useOverlays } from './overlays';

const NAMES = ['menu', 'search', 'sign-in'] as const;
type DrawerName = (typeof NAMES)[number];

interface Drawers {
  current: DrawerName | undefined;
  open: (name: DrawerName) => void;
  close: () => void;
}

/** Which drawer is open. A link inside one replaces its entry, so that Back does not open it again. */
export function useDrawers(): Drawers {
  const overlays = useOverlays();
  return { ...overlays, current: NAMES.find((name) => name === overlays.current) };
}
