import { NativeSelect, Textarea, TextInput } from '@mantine/core';
import { ANY_COUNTRY, STATES } from '@pallu/rules';
import { countryOptions } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Chips } from '../../../components/Chips';
import { Choices } from '../../../components/Choices';
import { FormDialog } from '../../../components/FormDialog';
import { MoneyInput } from '../../../components/MoneyInput';
import { useDraft } from '../../../components/use-draft';
import { checkZone, toZone, wordCountry, type Zone, zoneValuesOf } from './zone-values';

const DUTY_NOTICE =
  'Import duty, taxes and carrier fees are not included. The recipient pays them.';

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
        data={[{ value: '', label: 'Choose' }, ...options.filter((option) => !isChosen(option))]}
        value=""
        onChange={({ target }) => onChange([...values, target.value])}
      />
      {values.length > 0 && (
        <Choices
          label="In this zone. Tap one to take it out"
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

  function moveTo(place: typeof where): void {
    const isOwnNote = note !== '' && note !== DUTY_NOTICE;
    draft.set({
      where: place,
      countries: [],
      note: isOwnNote ? note : place === 'abroad' ? DUTY_NOTICE : '',
    });
  }

  return (
    <FormDialog
      title={zone ? 'Edit zone' : 'New zone'}
      action="Save zone"
      draft={draft}
      check={checkZone}
      inputOf={(path) => path.replace('byWeight.fee', 'stepFee')}
      save={(values) => onSave(toZone(values))}
      onClose={onClose}
    >
      <TextInput label="Name" autoComplete="off" aria-required {...draft.field('name')} />
      <Chips
        label="Where"
        options={{ india: 'In India', abroad: 'Abroad' }}
        value={where}
        onChange={(place) => place !== where && moveTo(place)}
      />
      {where === 'abroad' ? (
        <PlacesField
          label="Add a country"
          name="countries"
          options={[{ value: ANY_COUNTRY, label: wordCountry(ANY_COUNTRY) }, ...countryOptions()]}
          values={countries}
          error={draft.faults.countries}
          onChange={(chosen) => draft.set({ countries: chosen })}
        />
      ) : (
        <>
          <PlacesField
            label="Add a state"
            name="states"
            options={STATES.map(({ name }) => ({ value: name, label: name }))}
            values={states}
            onChange={(chosen) => draft.set({ states: chosen })}
          />
          <Textarea
            label="PIN codes"
            description="Whole codes, first digits or ranges. With no state and no code, the zone is all of India."
            placeholder="e.g. 500, 560001-560099"
            autosize
            {...draft.field('pincodes')}
          />
        </>
      )}
      <Chips
        label="Price"
        wraps
        options={{ flat: 'Flat', weight: 'By weight', quote: 'I quote' }}
        value={pricing}
        onChange={(next) => draft.set({ pricing: next })}
      />
      {pricing === 'quote' && (
        <p className="muted small">
          An order is held for three days, until you price its shipping.
        </p>
      )}
      <div className="pairs">
        {pricing === 'weight' && (
          <TextInput label="Grams in a step" inputMode="numeric" {...draft.field('grams')} />
        )}
        {pricing !== 'quote' && (
          <MoneyInput label={pricing === 'weight' ? 'First step' : 'Fee'} {...draft.field('fee')} />
        )}
        {pricing === 'weight' && (
          <MoneyInput label="Each further step" {...draft.field('stepFee')} />
        )}
        {pricing !== 'quote' && (
          <MoneyInput label="Free above" placeholder="Never free" {...draft.field('freeAbove')} />
        )}
        {pricing !== 'quote' && (
          <TextInput label="Days to the door" inputMode="numeric" {...draft.field('days')} />
        )}
      </div>
      <Textarea
        label={where === 'abroad' ? 'Notice about duty' : 'Notice at checkout (optional)'}
        description={
          where === 'abroad' &&
          'India Post collects US duty from you, the sender. If you send that way, say that it is in the shipping.'
        }
        autosize
        maxLength={300}
        {...draft.field('note')}
      />
    </FormDialog>
  );
}
