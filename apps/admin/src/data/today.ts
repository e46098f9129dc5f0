import { t } from '@pallu/messages';
import type {
  Body,
  BulkResult,
  QueueRow,
  RemittanceReport,
  StatementReport,
  Today,
} from '@pallu/sdk/admin';
import { queryOptions } from '@tanstack/react-query';
import { api, queryClient, writing } from './client';
import { saveFile } from './files';

export const todayQuery = queryOptions({
  queryKey: ['orders', 'today'],
  queryFn: () => api.today.get(),
});

export function refreshOrders(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ['orders'] });
}

export type ParcelKey = Pick<QueueRow, 'id' | 'shipmentId'>;

export function keysOf(parcels: ParcelKey[]): ParcelKey[] {
  return parcels.map(({ id, shipmentId }) => ({ id, shipmentId }));
}

/** A bulk action's answer brings the queues as they then stand. */
const WITH_TODAY = { today: true };

async function showingToday(work: Promise<BulkResult & { today?: Today }>): Promise<BulkResult> {
  const result = await work;
  await queryClient.cancelQueries(todayQuery);
  queryClient.setQueryData(todayQuery.queryKey, result.today);
  return result;
}

type StepRequest = Body<'takeOrderSteps'>;

export function takeSteps(
  step: StepRequest['step'],
  parcels: StepRequest['parcels'],
): Promise<BulkResult> {
  return showingToday(api.today.steps({ step, parcels }, WITH_TODAY));
}

export function undoOwnStep({
  id,
  shipmentId,
  revision,
}: Today['toUndo'][number]): Promise<unknown> {
  return writing(api.orders.step(id, { step: 'undo', shipmentId, revision }), 'orders');
}

export function confirmPayments(rows: QueueRow[]): Promise<BulkResult> {
  return showingToday(
    api.today.confirmPayments(
      {
        payments: rows.map(({ id, amount = 0, reference, screenshotId }) => ({
          id,
          amount,
          screenshotId,
          ...(reference && { reference }),
        })),
      },
      WITH_TODAY,
    ),
  );
}

export function checkStatement(file: File): Promise<StatementReport> {
  return api.today.checkStatement(file);
}

export function receiveCash(rows: QueueRow[]): Promise<BulkResult> {
  return showingToday(
    api.remittances.receive(
      {
        parcels: rows.map(({ id, shipmentId = '', amount = 0 }) => ({ id, shipmentId, amount })),
      },
      WITH_TODAY,
    ),
  );
}

export async function savePapers(body: Body<'printOrderPapers'>): Promise<void> {
  const file = await writing(api.today.papers(body), 'orders');
  saveFile(file.name, file);
}

export function previewRemittances(file: File): Promise<RemittanceReport> {
  return api.remittances.import(file, { dryRun: true });
}

export function recordRemittances(file: File): Promise<RemittanceReport> {
  return writing(api.remittances.import(file), 'orders');
}

export async function putProblemAway(id: string): Promise<void> {
  // It is her own note, so it stays in her language.
  await api.orders.addNote(id, { note: t('Solved'), resolvesProblem: true });
}

export function closeStrayPayment(id: string): Promise<unknown> {
  return writing(api.today.closeStrayPayment(id), 'orders');
}
