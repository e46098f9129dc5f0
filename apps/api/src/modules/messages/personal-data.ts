import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { toIsoTime } from '../../platform/clock';
import type { Reader, Tables, Tx } from '../../platform/db';
import { presentMessage, presentReply, type ShopperMessage, type ShopperReply } from './schemas';

/** Phones are E.164. */
interface Person {
  phones: string[];
  emails: string[];
  orderIds: string[];
}

type Filter<Table extends keyof Tables> = (
  eb: ExpressionBuilder<Tables, Table>,
) => Expression<SqlBool>;

/** SQL has no empty list. */
function orNone(values: string[]): string[] {
  const given = values.filter(Boolean);
  return given.length > 0 ? given : ['-'];
}

function messagesOf({ phones, emails, orderIds }: Person): Filter<'messages'> {
  return (eb) =>
    eb('hearer', '=', 'shopper').and(
      eb('recipient', 'in', orNone([...phones, ...emails])).or('orderId', 'in', orNone(orderIds)),
    );
}

function repliesOf({ phones, orderIds }: Person): Filter<'replies'> {
  return (eb) => eb('phone', 'in', orNone(phones)).or('orderId', 'in', orNone(orderIds));
}

interface Notices {
  consents: { phone: string; purpose: string; status: string; source: string; at: string }[];
  messages: ShopperMessage[];
  replies: ShopperReply[];
}

export async function readNoticesOf(db: Reader, person: Person): Promise<Notices> {
  const [consents, messages, replies] = await Promise.all([
    db.selectFrom('consents').selectAll().where('phone', 'in', orNone(person.phones)).execute(),
    db.selectFrom('messages').selectAll().where(messagesOf(person)).orderBy('id').execute(),
    db.selectFrom('replies').selectAll().where(repliesOf(person)).orderBy('id').execute(),
  ]);
  return {
    consents: consents.map(({ phone, purpose, status, source, changedAt }) => {
      return { phone, purpose, status, source, at: toIsoTime(changedAt) };
    }),
    messages: messages.map(presentMessage),
    replies: replies.map(presentReply),
  };
}

/** What has not been sent yet never is. A STOP is kept, since it is still to be obeyed. */
export async function forgetNoticesOf(tx: Tx, person: Person): Promise<void> {
  await tx.deleteFrom('messages').where(messagesOf(person)).execute();
  await tx.deleteFrom('replies').where(repliesOf(person)).execute();
  await tx
    .deleteFrom('consents')
    .where('phone', 'in', orNone(person.phones))
    .where('status', '<>', 'stopped')
    .execute();
}
