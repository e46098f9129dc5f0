import { Switch } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { Broadcast, BroadcastPreview } from '@pallu/sdk/admin';
import { Fold } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useAction } from '../../../components/use-action';
import { setOffers } from '../../../data/broadcasts';
import { dotted, sentences } from '../../../data/words';

/** How many will get it, and what it will cost. */
export function describeReach(channel: Broadcast['channel'], preview: BroadcastPreview): string {
  const { inGroup, count, alreadyTold, cost, perDay } = preview;
  return sentences(
    channel === 'list'
      ? t('{count} of {inGroup} have a phone and have not asked to stop.', { count, inGroup })
      : t('{count} of {inGroup} have agreed.', { count: count + alreadyTold, inGroup }),
    alreadyTold > 0 &&
      t('Another broadcast already tells {count} of them.', { count: alreadyTold }),
    cost > 0 && t('It will cost about {amount}.', { amount: formatRupees(cost) }),
    perDay !== null &&
      count > perDay &&
      t('At most {count} go each day, to leave room for order messages.', { count: perDay }),
  );
}

export function WhoHasAgreed({ customers }: Pick<BroadcastPreview, 'customers'>): ReactElement {
  const choose = useAction(([id, agreed]: [string, boolean]) => setOffers(id, agreed));
  return (
    <Fold title={t('Who has agreed')}>
      <p className="muted small">
        {t(
          'Turn on only those who told you that they want offers. Search above for others. A shopper can also send {word} to your shop on WhatsApp.',
          { word: 'JOIN' },
        )}
      </p>
      {customers.map(({ _id, name, phone, offers }) => (
        <Switch
          key={_id}
          size="md"
          label={dotted(name, phone)}
          description={offers === 'stopped' && t('News: asked to stop')}
          checked={offers === 'granted'}
          disabled={offers === 'stopped'}
          onChange={({ target }) => choose.run([_id, target.checked])}
        />
      ))}
    </Fold>
  );
}
