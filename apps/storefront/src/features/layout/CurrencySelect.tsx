import { say, t } from '@pallu/messages';
import { CURRENCIES } from '@pallu/rules';
import type { ReactElement } from 'react';
import { useCurrency } from '../../data/currency';
import classes from './Footer.module.css';

/** A flag is its country's two letters, as regional indicator symbols. */
function flag(country: string): string {
  return country.replace(/./g, (letter) => String.fromCodePoint(0x1f1a5 + letter.charCodeAt(0)));
}

export function CurrencySelect(): ReactElement {
  const { chosen, choose, unavailable } = useCurrency();
  return (
    <div className={classes.currency}>
      <select
        aria-label={t('Currency')}
        value={chosen}
        onChange={({ target }) => choose(CURRENCIES[target.selectedIndex]?.code ?? 'INR')}
      >
        {CURRENCIES.map(({ code, label, country }) => (
          <option key={code} value={code}>
            {flag(country)} {code} · {say(label)}
          </option>
        ))}
      </select>
      <p aria-live="polite">
        {unavailable && t('No {chosen} rate just now, so prices are in rupees.', { chosen })}
      </p>
    </div>
  );
}
