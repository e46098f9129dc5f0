import { Button, Checkbox, TextInput } from '@mantine/core';
import { msg, type Phrase, say, t } from '@pallu/messages';
import { formatDateTime } from '@pallu/rules';
import type { Form } from '@pallu/ui';
import { Card, Chips, Fold, MoneyInput } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { RestChoice } from '../../../components/RestChoice';
import { fromIndiaTime } from '../../../data/days';
import { asksAdvance, countryOf, hoursFromNow, type ChatOrderValues } from './values';

const TERMS = {
  hold: msg('Booking'),
  upi: msg('Paid by UPI'),
  cash: msg('Paid in cash'),
  cod: msg('Cash on delivery'),
};
const HOLDS: [words: Phrase, hours: number][] = [
  [msg('2 hours'), 2],
  [msg('1 day'), 24],
  [msg('3 days'), 72],
];

export function TermsFields({
  draft,
  codRule,
}: {
  draft: Form<ChatOrderValues>;
  codRule?: string | null;
}): ReactElement {
  const { terms, holdUntil, resellerId } = draft.values;
  return (
    <Card>
      <Chips
        label={t('How it is sold')}
        wraps
        options={TERMS}
        value={terms}
        onChange={(next) =>
          // Cash is paid in person, so the piece leaves with her unless it has somewhere to go.
          draft.set(({ handedOver, addressed, collect }) => ({
            terms: next,
            handedOver: next === terms ? handedOver : next === 'cash' && !addressed && !collect,
          }))
        }
      />
      {terms === 'hold' && (
        <Fold
          title={t('Time and advance')}
          note={holdUntil && formatDateTime(fromIndiaTime(holdUntil))}
          used={draft.values.advance !== ''}
        >
          <div>
            <TextInput
              label={t('Booked till')}
              type="datetime-local"
              {...draft.field('holdUntil')}
            />
            {HOLDS.map(([words, hours]) => (
              <Button
                key={hours}
                variant="subtle"
                size="compact-sm"
                mt={4}
                onClick={() => draft.set({ holdUntil: hoursFromNow(hours) })}
              >
                {say(words)}
              </Button>
            ))}
          </div>
          {!resellerId && (
            <MoneyInput
              label={t('Advance')}
              description={t('The order is confirmed when she pays this much.')}
              {...draft.field('advance')}
            />
          )}
          {asksAdvance(draft.values) && !countryOf(draft.values) && (
            <RestChoice
              question={t('How will she pay the rest?')}
              onDelivery={draft.values.restOnDelivery}
              rule={codRule}
              onChange={(restOnDelivery) => draft.set({ restOnDelivery })}
            />
          )}
        </Fold>
      )}
      {terms === 'upi' && (
        <TextInput
          label={t('UPI reference (optional)')}
          autoComplete="off"
          {...draft.field('reference')}
        />
      )}
      {(terms === 'upi' || terms === 'cash') && !resellerId && (
        <Checkbox label={t('She has taken it with her')} {...draft.toggle('handedOver')} />
      )}
    </Card>
  );
}
