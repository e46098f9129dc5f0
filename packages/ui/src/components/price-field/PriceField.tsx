import { MAX_PRICE } from '@pallu/rules';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';

const TYPING_PAUSE = 600;

interface PriceFieldProps {
  label: string;
  applied: number | undefined;
  /** Shown while nothing is applied. It filters nothing until the shopper changes it. */
  resting: string;
  onApply: (price: number | undefined) => void;
}

export function PriceField({ label, applied, resting, onApply }: PriceFieldProps): ReactElement {
  const [typed, setTyped] = useState<string>();

  function apply(): void {
    const price = typed ? Math.min(Number(typed), MAX_PRICE) : undefined;
    if (typed !== undefined && price !== applied) onApply(price);
  }

  const applyAfterPause = useEffectEvent(apply);
  useEffect(() => {
    const timer = setTimeout(applyAfterPause, TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <label>
      {label}
      <input
        className="plain-input figures"
        inputMode="numeric"
        value={typed ?? applied ?? resting}
        onChange={(event) => setTyped(event.target.value.replace(/\D/g, ''))}
        onKeyDown={(event) => event.key === 'Enter' && apply()}
        onBlur={() => {
          apply();
          setTyped(undefined);
        }}
      />
    </label>
  );
}
