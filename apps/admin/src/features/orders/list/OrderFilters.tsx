import { NativeSelect, TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import { Chips, Filters, SearchBox } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { oneOf } from '../../../components/use-list-params';
import { toOptions } from '../../../data/words';
import { CHANNELS, type Chosen, PAYMENTS, VIEWS } from './filters';

interface OrderFiltersProps {
  filters: Chosen;
  onChange: (changes: Partial<Chosen>) => void;
}

export function OrderFilters({ filters, onChange }: OrderFiltersProps): ReactElement {
  const { q, view, from, to, payment, channel } = filters;
  const inUse = [from, to, payment, channel].filter(Boolean).length;

  return (
    <>
      <Filters
        inUse={inUse}
        search={
          <SearchBox
            placeholder={t('Name, phone, order number or code')}
            value={q}
            onSearch={(words) => onChange({ q: words })}
          />
        }
      >
        {/* Uncontrolled: the URL answers a moment late, which would undo a half-typed date. */}
        <TextInput
          label={t('From')}
          type="date"
          defaultValue={from}
          max={to}
          onChange={({ target }) => onChange({ from: target.value })}
        />
        <TextInput
          label={t('To')}
          type="date"
          defaultValue={to}
          min={from}
          onChange={({ target }) => onChange({ to: target.value })}
        />
        <NativeSelect
          label={t('Payment')}
          data={toOptions(PAYMENTS)}
          value={payment}
          onChange={({ target }) => onChange({ payment: target.value })}
        />
        <NativeSelect
          label={t('Sold in')}
          data={toOptions(CHANNELS)}
          value={channel}
          onChange={({ target }) => onChange({ channel: target.value })}
        />
      </Filters>
      <Chips
        label={t('Status')}
        options={VIEWS}
        value={oneOf(VIEWS, view)}
        onChange={(next) => onChange({ view: next })}
      />
    </>
  );
}
