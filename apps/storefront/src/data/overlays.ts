import { useHydrated } from '@pallu/ui';
import { useCallback, useLayoutEffect, useRef } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';

/** The overlay that a history entry stands for, if any. */
export function overlayIn(state: unknown): string | undefined {
  return (state as { overlay?: string } | null)?.overlay;
}

/** The router's state in the history itself. What is drawn lags it while an overlay's code loads. */
function liveState(): object | undefined {
  return (history.state as { usr?: object } | null)?.usr;
}

/** An overlay has an entry of its own in the history, so that Back closes it and stays on the page. */
export function useOverlays(): {
  current: string | undefined;
  open: (name: string) => void;
  close: () => void;
} {
  const navigate = useNavigate();
  const here = useLocation();
  const current = overlayIn(here.state);
  return {
    current: useHydrated(current !== undefined) ? current : undefined,
    open: (overlay) =>
      void navigate(here.pathname + here.search, {
        state: { ...liveState(), overlay },
        // A second tap adds no second entry.
        replace: overlayIn(liveState()) !== undefined,
      }),
    close: useCallback(() => void (overlayIn(liveState()) && navigate(-1)), [navigate]),
  };
}

/** One overlay of a page. What is chosen inside it is carried to the entry beneath. */
export function useOverlayEntry(name: string): {
  opened: boolean;
  open: () => void;
  close: () => void;
} {
  const navigate = useNavigate();
  const { current, open, close } = useOverlays();
  const location = useLocation();
  const { search } = location;
  const state: unknown = location.state;
  const opened = current === name;
  const searchInside = useRef<string>(undefined);

  useLayoutEffect(() => {
    const chosen = searchInside.current;
    searchInside.current = opened ? search : undefined;
    if (!opened && chosen !== undefined && chosen !== search)
      void navigate({ search: chosen }, { replace: true, state });
  }, [opened, search, state, navigate]);

  return { opened, open: () => open(name), close };
}
