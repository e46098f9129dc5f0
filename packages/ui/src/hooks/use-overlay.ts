import { useEffect, useState } from 'react';

interface OverlayProps {
  opened: boolean;
  returnFocus: false;
  onClose: () => void;
  onExitTransitionEnd: () => void;
}

/**
 * Props for a Drawer or Modal that exists only while it is wanted, so that its code loads late and
 * its state starts afresh. It slides in once mounted, and calls `onClosed` once it has slid out.
 */
export function useOverlay(onClosed: () => void): OverlayProps {
  const [opened, setOpened] = useState(false);

  useEffect(() => {
    const opener = document.activeElement;
    const frame = requestAnimationFrame(() => setOpened(true));
    return () => {
      cancelAnimationFrame(frame);
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return {
    opened,
    returnFocus: false,
    onClose: () => setOpened(false),
    onExitTransitionEnd: onClosed,
  };
}
