import type { Table } from '../../../platform/sheets';
import { sourceOf, tidyRedirect, type Redirect } from '../../site/redirects';
import { groupRows, Refusal, type Group } from '../products';

export const REDIRECT_HEADINGS = {
  from: ['Redirect from', 'Path', 'Old URL', 'Source', 'From'],
  to: ['Redirect to', 'Target', 'New URL', 'Destination', 'To'],
};

export interface RedirectsFile {
  groups: Group[];
  read: (rows: Group) => Redirect;
}

export function asRedirects(table: Table, shopUrl: string): RedirectsFile | undefined {
  const mapping = table.match(REDIRECT_HEADINGS);
  if (!mapping.from || !mapping.to || table.find('Price')) return undefined;
  const cell = table.reader(mapping);
  return {
    groups: groupRows(table.rows, (row) => sourceOf(cell(row, 'from') ?? '')),
    read([row, ...others]) {
      const [from = '', to = ''] = [cell(row, 'from'), cell(row, 'to')];
      const redirect = tidyRedirect({ from, to }, shopUrl);
      const rival = others.find((other) => cell(other, 'to') !== to);
      if (rival) throw new Refusal(rival, `Row ${row.number} sends the same link somewhere else.`);
      return redirect;
    },
  };
}
