import { t } from '@pallu/messages';
import { formatQuantity, toHundredths, type Unit } from '@pallu/rules';
import { type ReactElement, useState } from 'react';
import { IconMinus, IconPlus } from '../../icons';
import { IconButton } from '../icon-button/IconButton';
import classes from './QuantityStepper.module.css';

interface QuantityStepperProps {
  label: string;
  value: number;
  max: number;
  /** One piece, or the shortest cut. */
  min?: number;
  step?: number;
  unit?: Unit;
  disabled?: boolean;
  onChange: (value: number) => void;
  /** Called when more than `max` is asked for, so that the shopper can be told why not. */
  onExceed?: () => void;
}

/**
 * Pieces or metres. A typed quantity counts once it is entered. A length that cannot be cut stays as it
 * was typed, with the reason, and stops its form.
 * All of `max` can always be had, so that the end of a bolt is not left over.
 */
export function QuantityStepper({
  label,
  value,
  max,
  min = 1,
  step = 1,
  unit = 'piece',
  disabled,
  onChange,
  onExceed,
}: QuantityStepperProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  const [fault, setFault] = useState<string>();

  function nearest(wanted: number): number {
    // In hundredths, where steps of 0.1 m add up exactly.
    const least = toHundredths(min);
    const stride = toHundredths(step);
    const steps = Math.round((toHundredths(wanted) - least) / stride);
    return wanted >= max ? max : Math.min((least + Math.max(0, steps) * stride) / 100, max);
  }

  function request(wanted: number): void {
    setTyped(undefined);
    setFault(undefined);
    const next = nearest(wanted);
    const reachedRemnant = next > value && toHundredths(wanted - max) < toHundredths(step);
    if (toHundredths(wanted) > toHundredths(max) && wanted > value && !reachedRemnant) onExceed?.();
    if (next !== value) onChange(next);
  }

  function enterTyped(): void {
    const given = Number.parseFloat(typed?.replace(',', '.') ?? '');
    const wanted = Number.isFinite(given) ? given : value;
    if (typed === undefined) return;
    if (unit === 'piece' || toHundredths(nearest(wanted)) === toHundredths(wanted)) request(wanted);
    else if (wanted > max) setFault(t('Only {left} left.', { left: formatQuantity(max, unit) }));
    else
      setFault(
        t('Cut in one length from {minLength}, in steps of {lengthStep}.', {
          minLength: formatQuantity(min, unit),
          lengthStep: formatQuantity(step, unit),
        }),
      );
  }

  return (
    <div className={classes.stepper} role="group" aria-label={label}>
      <IconButton
        label={t('Decrease')}
        disabled={disabled || value <= min}
        onClick={() => request(value - step)}
      >
        <IconMinus size={16} />
      </IconButton>
      <input
        className="figures"
        aria-label={unit === 'metre' ? t('Metres') : t('Quantity')}
        inputMode={unit === 'metre' ? 'decimal' : 'numeric'}
        value={typed ?? value}
        disabled={disabled}
        aria-invalid={fault !== undefined}
        data-refused={fault}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={enterTyped}
        onKeyDown={(event) => event.key === 'Enter' && enterTyped()}
      />
      {unit === 'metre' && <span className="muted">m</span>}
      <IconButton
        data-repeats
        label={t('Increase')}
        disabled={disabled}
        onClick={() => request(value + step)}
      >
        <IconPlus size={16} />
      </IconButton>
      {fault && (
        <p role="alert" className={`small ${classes.fault}`}>
          {fault}
        </p>
      )}
    </div>
  );
}
