import { useHydrated } from '@pallu/ui';
import { useLayoutEffect, useRef } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';

/** The overlay that a history entry stands for, if any. */
export function overlayIn(state: unknown): string | undefined {
  return (state as { overlay?: string } | null)?.overlay;
}

/** An overlay with an entry of its own in the history, so that Back closes it and stays on the page. */
export function useOverlayEntry(name: string): {
  opened: boolean;
  open: () => void;
  close: () => void;
} {
  const navigate = useNavigate();
  const location = useLocation();
  const { search } = location;
  const state = location.state as object | null;
  const opened = useHydrated() && overlayIn(state) === name;
  const searchInside = useRef<string>(undefined);

  // What was chosen inside it is carried to the entry beneath.
  useLayoutEffect(() => {
    const chosen = searchInside.current;
    searchInside.current = opened ? search : undefined;
    if (!opened && chosen !== undefined && chosen !== search)
      void navigate({ search: chosen }, { replace: true, state });
  }, [opened, search, state, navigate]);

  return {
    opened,
    open: () => void (opened || navigate({ search }, { state: { ...state, overlay: name } })),
    close: () => void navigate(-1),
  };
}
