import { NativeSelect, type NativeSelectProps, type TextInputProps } from '@mantine/core';
import { t } from '@pallu/messages';
import type { ReactElement } from 'react';
import { TAX_CLASSES } from '../data/tax-classes';
import { toOptions } from '../data/words';
import { HsnInput } from './HsnInput';

export function TaxClassFields({
  taxClass,
  hsn,
}: {
  taxClass: NativeSelectProps;
  hsn: TextInputProps;
}): ReactElement {
  return (
    <div className="columns">
      <NativeSelect label={t('Tax class')} data={toOptions(TAX_CLASSES)} {...taxClass} />
      <HsnInput placeholder={t('e.g. 5007 for silk')} {...hsn} />
    </div>
  );
}
