import { msg } from '@pallu/messages';
import type { Table } from '../../../platform/sheets';
import { sourceOf, tidyRedirect, type Redirect } from '../../site/redirects';
import { groupRows, Refusal, type Group } from '../products';

/* eslint-disable pallu/words -- as other programs spell them */
export const REDIRECT_HEADINGS = {
  from: ['Redirect from', 'Path', 'Old URL', 'Source', 'From'],
  to: ['Redirect to', 'Target', 'New URL', 'Destination', 'To'],
};
/* eslint-enable pallu/words */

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
      if (rival)
        throw new Refusal(
          rival,
          msg('Row {number} sends the same link somewhere else.', { number: row.number }),
        );
      return redirect;
    },
  };
}
