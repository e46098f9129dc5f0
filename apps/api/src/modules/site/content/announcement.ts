import { z } from 'zod';
import {
  fromJson,
  holdsNoPersonalData,
  toFlag,
  toJson,
  type Flag,
  type Json,
  type Reader,
  type Tx,
} from '../../../platform/db';
import { mergeEdit, type Edit } from '../../../platform/edits';
import { requiredText } from '../../../platform/http';

declare module '../../../platform/db/tables' {
  interface Tables {
    announcement: { id: 1; messages: Json<string[]>; isActive: Flag };
  }
}
holdsNoPersonalData('announcement');

export const announcementSchema = z
  .object({ messages: z.array(requiredText(300)).max(20), isActive: z.boolean() })
  .meta({ id: 'Announcement' });
type Announcement = z.output<typeof announcementSchema>;

export async function readAnnouncement(db: Reader): Promise<Announcement> {
  const row = await db.selectFrom('announcement').selectAll().executeTakeFirst();
  return { messages: row ? fromJson(row.messages) : [], isActive: row?.isActive === 1 };
}

export async function saveAnnouncement(tx: Tx, edit: Edit<Announcement>): Promise<Announcement> {
  await tx.lock('announcement');
  const { messages, isActive } = mergeEdit(announcementSchema, edit, await readAnnouncement(tx));
  const fields = { messages: toJson(messages), isActive: toFlag(isActive) };
  await tx
    .insertInto('announcement')
    .values({ id: 1, ...fields })
    .onConflict((row) => row.column('id').doUpdateSet(fields))
    .execute();
  return { messages, isActive };
}
