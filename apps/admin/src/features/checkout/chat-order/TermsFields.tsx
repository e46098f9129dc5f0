import { Button, Checkbox, TextInput } from '@mantine/core';
import type { Form } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Card } from '../../../components/Card';
import { Chips } from '../../../components/Chips';
import { Fold } from '../../../components/Fold';
import { MoneyInput } from '../../../components/MoneyInput';
import { RestChoice } from '../../../components/RestChoice';
import { asksAdvance, countryOf, hoursFromNow, type ChatOrderValues } from './values';

const TERMS = { hold: 'Hold', upi: 'Paid by UPI', cash: 'Paid in cash', cod: 'Cash on delivery' };
const HOLDS = { '2 hours': 2, '1 day': 24, '3 days': 72 };

export function TermsFields({
  draft,
  codRule,
}: {
  draft: Form<ChatOrderValues>;
  codRule?: string | null;
}): ReactElement {
  const { terms } = draft.values;
  return (
    <Card>
      <Chips
        label="Terms"
        wraps
        options={TERMS}
        value={terms}
        onChange={(next) => draft.set({ terms: next })}
      />
      {terms === 'hold' && (
        <div>
          <TextInput
            label="Off the site until"
            type="datetime-local"
            {...draft.field('holdUntil')}
          />
          {Object.entries(HOLDS).map(([words, hours]) => (
            <Button
              key={words}
              variant="subtle"
              size="compact-sm"
              mt={4}
              onClick={() => draft.set({ holdUntil: hoursFromNow(hours) })}
            >
              {words}
            </Button>
          ))}
        </div>
      )}
      {terms === 'hold' && (
        <Fold title="Ask for an advance" used={draft.values.advance !== ''}>
          <MoneyInput
            label="Advance"
            description="The order is confirmed when she pays this much."
            {...draft.field('advance')}
          />
          {asksAdvance(draft.values) && !countryOf(draft.values) && (
            <RestChoice
              question="How will she pay the rest?"
              onDelivery={draft.values.restOnDelivery}
              rule={codRule}
              onChange={(restOnDelivery) => draft.set({ restOnDelivery })}
            />
          )}
        </Fold>
      )}
      {terms === 'upi' && (
        <TextInput
          label="UPI reference (optional)"
          autoComplete="off"
          {...draft.field('reference')}
        />
      )}
      {(terms === 'upi' || terms === 'cash') && (
        <Checkbox label="She has taken it with her" {...draft.toggle('handedOver')} />
      )}
    </Card>
  );
}
