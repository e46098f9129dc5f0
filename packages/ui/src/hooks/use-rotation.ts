import { type DOMAttributes, useEffect, useState } from 'react';
import { usePaused } from './use-paused';

export interface Rotation {
  index: number;
  /** Stopped by the pause control, or from the start for those who ask for less motion. */
  paused: boolean;
  togglePaused: () => void;
  /** Wraps round at both ends. */
  show: (index: number) => void;
  /** Spread on the element whose hover, touch or focus holds the rotation. */
  holdProps: DOMAttributes<HTMLElement>;
}

/** Steps through `count` items, one every `interval` milliseconds. */
export function useRotation(count: number, interval: number, held = false): Rotation {
  const [position, setPosition] = useState(0);
  const [paused, setPaused] = usePaused();
  const [pointedAt, setPointedAt] = useState(false);
  const [focused, setFocused] = useState(false);
  const running = count > 1 && !(held || paused || pointedAt || focused);

  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(() => setPosition(position + 1), interval);
    return () => clearTimeout(timer);
  }, [running, position, interval]);

  return {
    index: count > 0 ? ((position % count) + count) % count : 0,
    paused,
    togglePaused: () => setPaused(!paused),
    show: setPosition,
    holdProps: {
      onPointerEnter: () => setPointedAt(true),
      onPointerLeave: () => setPointedAt(false),
      // A tap leaves focus behind, and should not hold the rotation for good.
      onFocus: (event) => setFocused(event.target.matches(':focus-visible')),
      onBlur: () => setFocused(false),
    },
  };
}
