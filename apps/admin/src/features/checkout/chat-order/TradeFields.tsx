import { Checkbox } from '@mantine/core';
import { t } from '@pallu/messages';
import { BusinessFields, type Form } from '@pallu/ui';
import type { ReactElement } from 'react';
import { useTrade } from '../../../data/trade';
import { type ChatOrderValues, countryOf, isForBusiness, isHandedOver } from './values';

export function TradeFields({ draft }: { draft: Form<ChatOrderValues> }): ReactElement {
  const { values } = draft;
  const { allowsCollection, hasGst } = useTrade();
  return (
    <>
      {allowsCollection && !values.resellerId && !isHandedOver(values) && (
        <Checkbox label={t('The customer will collect it')} {...draft.toggle('collect')} />
      )}
      {(hasGst || values.forBusiness) && !countryOf(values) && (
        <Checkbox label={t('Invoice to a business')} {...draft.toggle('forBusiness')} />
      )}
      {isForBusiness(values) && <BusinessFields form={draft} />}
    </>
  );
}
