import { msg } from '@pallu/messages';
import { findState, STATES } from '@pallu/rules';
import type { CellReader, Row, Table } from '../../../platform/sheets';
import { groupRows, quoted, Refusal, splitList, type Group, type Warn } from '../products';
import { bare, readEmail, readPhone } from './contacts';
import type { PastProfile } from './schemas';

/* eslint-disable pallu/words -- as other programs spell them */
/** Shopify's three layouts, and what people call the columns of a list of their own. */
export const CUSTOMER_HEADINGS = {
  firstName: ['First Name', 'Customer Name', 'Full Name', 'Name'],
  lastName: ['Last Name'],
  email: ['Email', 'Email Address', 'Email ID'],
  phone: ['Phone', 'Mobile', 'Phone Number', 'Mobile Number', 'WhatsApp'],
  addressPhone: ['Default Address Phone'],
  company: ['Default Address Company', 'Company'],
  line1: ['Default Address Address1', 'Address1', 'Address'],
  line2: ['Default Address Address2', 'Address2'],
  city: ['Default Address City', 'City'],
  stateCode: ['Default Address Province Code', 'Province Code'],
  state: ['Province', 'State'],
  country: ['Default Address Country Code', 'Country Code'],
  pincode: ['Default Address Zip', 'Zip', 'Pincode', 'PIN'],
  acceptsEmail: ['Accepts Email Marketing', 'Accepts Marketing'],
  acceptsSms: ['Accepts SMS Marketing'],
  acceptsWhatsApp: ['Accepts WhatsApp Marketing'],
  note: ['Note', 'Notes'],
  tags: ['Tags'],
};
/* eslint-enable pallu/words */

type Cell = CellReader<keyof typeof CUSTOMER_HEADINGS>;

/** Shopify's codes for India's states, each before its GST code. */
const STATE_CODES =
  'AN35 AP37 AR12 AS18 BR10 CG22 CT22 CH04 DD26 DH26 DN26 DL07 GA30 GJ24 HP02 HR06 JH20 JK01 KA29 KL32 ' +
  'LA38 LD31 MH27 ML17 MN14 MP23 MZ15 NL13 OD21 OR21 PB03 PY34 RJ08 SK11 TG36 TS36 TN33 TR16 UK05 UT05 UP09 WB19';

export interface PastCustomer {
  name: string;
  /** E.164, or empty. */
  phone: string;
  email: string;
  profile: PastProfile;
}

function indianState(code: string, name: string): string | undefined {
  const gstCode = STATE_CODES.split(' ').find((each) => each.slice(0, 2) === code.toUpperCase());
  return (STATES.find((state) => state.code === gstCode?.slice(2)) ?? findState(name))?.name;
}

function readConsent(row: Row, cell = ''): boolean {
  if (/^(?:yes|y|true|1|subscribed)$/i.test(cell)) return true;
  if (/^(?:no|n|false|0|unsubscribed|not[ _]subscribed|pending|)$/i.test(bare(cell))) return false;
  throw new Refusal(
    row,
    msg('A marketing cell says {cell}. Write yes or no.', { cell: quoted(cell) }),
  );
}

function readCustomer(row: Row, cell: Cell, warn: Warn): PastCustomer {
  const text = (field: keyof typeof CUSTOMER_HEADINGS): string =>
    bare(cell(row, field)).slice(0, 200);
  const country = text('country').toUpperCase() || 'IN';
  const phone = readPhone(row, [cell(row, 'phone'), cell(row, 'addressPhone')], country, warn);
  const email = readEmail(row, cell(row, 'email'), warn);
  if (!phone && !email)
    throw new Refusal(row, msg('This customer has neither a phone nor an email.'));
  const state = country === 'IN' ? indianState(text('stateCode'), text('state')) : undefined;
  return {
    name: `${text('firstName')} ${text('lastName')}`.trim().slice(0, 120),
    phone,
    email,
    profile: {
      address: {
        line1: text('line1'),
        line2: text('line2'),
        city: text('city'),
        state: state ?? (text('state') || text('stateCode')),
        pincode: text('pincode'),
        country,
      },
      company: text('company'),
      tags: splitList(cell(row, 'tags') ?? '').slice(0, 50),
      note: (cell(row, 'note') ?? '').slice(0, 2000),
      accepts: {
        email: readConsent(row, cell(row, 'acceptsEmail')),
        sms: readConsent(row, cell(row, 'acceptsSms')),
        // It was given for the customer's own phone, not for an address's.
        whatsApp: readConsent(row, cell(row, 'acceptsWhatsApp')) && text('phone') !== '',
      },
    },
  };
}

export interface CustomersFile {
  groups: Group[];
  read: (rows: Group, warn: Warn) => PastCustomer;
}

export function asCustomers(table: Table): CustomersFile | undefined {
  const mapping = table.match(CUSTOMER_HEADINGS);
  const sells = table.headings.some((heading) =>
    /price|mrp|\brate\b|sku|stock|qty|quantity|order (?:id|n)/i.test(heading),
  );
  if (!(mapping.email ?? mapping.phone) || !mapping.firstName || sells) return undefined;
  const cell = table.reader(mapping);
  function keyOf(row: Row): string | undefined {
    const digits = (bare(cell(row, 'phone')) || bare(cell(row, 'addressPhone'))).replace(/\D/g, '');
    return digits.length >= 10 ? digits.slice(-10) : cell(row, 'email')?.toLowerCase();
  }
  return {
    groups: groupRows(table.rows, keyOf),
    read([row, ...others], warn) {
      const customer = readCustomer(row, cell, warn);
      for (const other of others)
        warn(
          other,
          msg('An earlier row has the same phone or email, and is the one that was kept.'),
        );
      return customer;
    },
  };
}
