import { type DOMAttributes, useRef } from 'react';

const THRESHOLD = 10;

/** Calls back with 1 for a swipe towards the next item and -1 for the previous. */
export function useSwipe(onSwipe: (step: 1 | -1) => void): DOMAttributes<HTMLElement> {
  const start = useRef({ x: 0, y: 0 });
  return {
    onTouchStart: ({ touches }) => {
      start.current = { x: touches[0]?.clientX ?? 0, y: touches[0]?.clientY ?? 0 };
    },
    onTouchEnd: ({ changedTouches }) => {
      const end = changedTouches[0];
      if (!end) return;
      const across = end.clientX - start.current.x;
      const down = end.clientY - start.current.y;
      if (Math.abs(across) > Math.max(THRESHOLD, Math.abs(down))) onSwipe(across < 0 ? 1 : -1);
    },
  };
}
