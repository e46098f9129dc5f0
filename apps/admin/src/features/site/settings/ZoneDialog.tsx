import { NativeSelect, Textarea, TextInput } from '@mantine/core';
import { msg, say, t } from '@pallu/messages';
import { ANY_COUNTRY, STATES } from '@pallu/rules';
import { countryOptions } from '@pallu/ui';
import { Chips, Choices, FormDialog, MoneyInput } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { useDraft } from '../../../components/use-draft';
import { checkZone, toZone, wordCountry, type Zone, zoneValuesOf } from './zone-values';

const DUTY_NOTICE = msg(
  'Import duty, taxes and carrier fees are not included. The recipient pays them.',
);

interface PlacesFieldProps {
  label: string;
  name: string;
  options: { value: string; label: string }[];
  values: string[];
  error?: string;
  onChange: (values: string[]) => void;
}

/** A few out of a long list. */
function PlacesField({ options, values, onChange, ...select }: PlacesFieldProps): ReactElement {
  const isChosen = ({ value }: { value: string }): boolean => values.includes(value);
  return (
    <>
      <NativeSelect
        {...select}
        data={[{ value: '', label: t('Choose') }, ...options.filter((option) => !isChosen(option))]}
        value=""
        onChange={({ target }) => onChange([...values, target.value])}
      />
      {values.length > 0 && (
        <Choices
          label={t('In this zone. Tap one to take it out')}
          options={options.filter(isChosen)}
          values={values}
          onChange={onChange}
        />
      )}
    </>
  );
}

interface ZoneDialogProps {
  /** Left out for a new one. */
  zone?: Zone;
  onSave: (zone: Zone) => Promise<unknown>;
  onClose: () => void;
}

export function ZoneDialog({ zone, onSave, onClose }: ZoneDialogProps): ReactElement {
  const draft = useDraft(zoneValuesOf(zone));
  const { where, pricing, countries, states, note } = draft.values;
  // A note that she has not touched follows the place.
  const [suggested, setSuggested] = useState('');

  function moveTo(place: typeof where): void {
    const next = place === 'abroad' ? say(DUTY_NOTICE) : '';
    setSuggested(next);
    draft.set({
      where: place,
      countries: [],
      note: note === '' || note === suggested ? next : note,
    });
  }

  return (
    <FormDialog
      title={zone ? t('Edit zone') : t('New zone')}
      action={t('Save zone')}
      draft={draft}
      check={checkZone}
      inputOf={(path) => path.replace('byWeight.fee', 'stepFee')}
      save={(values) => onSave(toZone(values))}
      onClose={onClose}
    >
      <TextInput label={t('Name')} autoComplete="off" aria-required {...draft.field('name')} />
      <Chips
        label={t('Where')}
        options={{ india: t('In India'), abroad: t('Abroad') }}
        value={where}
        onChange={(place) => place !== where && moveTo(place)}
      />
      {where === 'abroad' ? (
        <PlacesField
          label={t('Add a country')}
          name="countries"
          options={[{ value: ANY_COUNTRY, label: wordCountry(ANY_COUNTRY) }, ...countryOptions()]}
          values={countries}
          error={draft.faults.countries}
          onChange={(chosen) => draft.set({ countries: chosen })}
        />
      ) : (
        <>
          <PlacesField
            label={t('Add a state')}
            name="states"
            options={STATES.map(({ name }) => ({ value: name, label: name }))}
            values={states}
            onChange={(chosen) => draft.set({ states: chosen })}
          />
          <Textarea
            label={t('PIN codes')}
            description={t(
              'Whole codes, first digits or ranges. With no state and no code, the zone is all of India.',
            )}
            placeholder={t('e.g. {example}', { example: '500, 560001-560099' })}
            autosize
            {...draft.field('pincodes')}
          />
        </>
      )}
      <Chips
        label={t('Price')}
        wraps
        options={{ flat: t('Flat'), weight: t('By weight'), quote: t('I quote') }}
        value={pricing}
        onChange={(next) => draft.set({ pricing: next })}
      />
      {pricing === 'quote' && (
        <p className="muted small">
          {t('The pieces stay booked for three days, while you quote a shipping price.')}
        </p>
      )}
      <div className="pairs">
        {pricing === 'weight' && (
          <TextInput label={t('Grams in a step')} inputMode="numeric" {...draft.field('grams')} />
        )}
        {pricing !== 'quote' && (
          <MoneyInput
            label={pricing === 'weight' ? t('First step') : t('Fee')}
            {...draft.field('fee')}
          />
        )}
        {pricing === 'weight' && (
          <MoneyInput label={t('Each further step')} {...draft.field('stepFee')} />
        )}
        {pricing !== 'quote' && (
          <MoneyInput
            label={t('Free above')}
            placeholder={t('Never free')}
            {...draft.field('freeAbove')}
          />
        )}
        {pricing !== 'quote' && (
          <TextInput label={t('Delivery days')} inputMode="numeric" {...draft.field('days')} />
        )}
      </div>
      <Textarea
        label={where === 'abroad' ? t('Notice about duty') : t('Notice at checkout (optional)')}
        description={
          where === 'abroad' &&
          t(
            'India Post collects US duty from you, the sender. If you send that way, say that it is in the shipping.',
          )
        }
        autosize
        maxLength={300}
        {...draft.field('note')}
      />
    </FormDialog>
  );
}
