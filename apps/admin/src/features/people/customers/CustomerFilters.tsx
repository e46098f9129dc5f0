import { t } from '@pallu/messages';
import { Chips, SearchBox } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { oneOf } from '../../../components/use-list-params';
import { type Filters, VIEWS } from './filters';

interface CustomerFiltersProps {
  filters: Filters;
  onChange: (changes: Partial<Filters>) => void;
}

export function CustomerFilters({ filters, onChange }: CustomerFiltersProps): ReactElement {
  return (
    <>
      <div className="pairs">
        <SearchBox
          placeholder={t('Phone or name')}
          value={filters.q}
          onSearch={(q) => onChange({ q })}
        />
        <SearchBox
          placeholder={t('What she bought')}
          value={filters.bought}
          onSearch={(bought) => onChange({ bought })}
        />
      </div>
      <Chips
        label={t('Show')}
        options={VIEWS}
        value={oneOf(VIEWS, filters.view)}
        onChange={(view) => onChange({ view })}
      />
    </>
  );
}
