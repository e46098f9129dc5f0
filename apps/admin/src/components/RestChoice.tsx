import { t } from '@pallu/messages';
import { RadioChoices } from '@pallu/ui';
import { Notice } from '@pallu/ui/office';
import type { ReactElement } from 'react';

/** The seller's own rule against cash on delivery, which she may overrule. */
export function CodRule({ rule }: { rule: string }): ReactElement {
  return (
    <Notice tone="warning">
      {rule} {t('That is your own rule. You can still choose COD here.')}
    </Notice>
  );
}

interface RestChoiceProps {
  question: string;
  onDelivery: boolean;
  rule?: string | null;
  onChange: (onDelivery: boolean) => void;
}

/** How the part of an order that is not yet paid will be. */
export function RestChoice({
  question,
  onDelivery,
  rule,
  onChange,
}: RestChoiceProps): ReactElement {
  return (
    <>
      <h3>{question}</h3>
      {rule && <CodRule rule={rule} />}
      <RadioChoices
        label={question}
        name="restOnDelivery"
        options={{ cod: t('COD, when she gets it'), first: t('Before I send it') }}
        value={onDelivery ? 'cod' : 'first'}
        onChange={(chosen) => onChange(chosen === 'cod')}
      />
    </>
  );
}
