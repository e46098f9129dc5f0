import { FEED_EVENTS } from '@pallu/rules';
import { z } from 'zod';
import { toIsoTime } from '../../../platform/clock';
import { fromJson } from '../../../platform/db';
import { timeSchema } from '../../../platform/http';
import { feedEventSchema } from '../feed';
import { DELIVERY_STATUSES, PROBLEMS, STOPS, type DeliveryRow, type EndpointRow } from './tables';

export const endpointSchema = z
  .object({
    _id: z.string(),
    url: z.string(),
    events: z.array(z.enum(FEED_EVENTS)),
    stopped: z.enum(STOPS).nullable().describe('Why nothing is sent, until it is resumed'),
    deliveredAt: timeSchema.nullable().describe('When it last took an event'),
  })
  .meta({ id: 'WebhookEndpoint' });

export const deliverySchema = z
  .object({
    _id: z.string(),
    event: feedEventSchema,
    status: z.enum(DELIVERY_STATUSES),
    attempts: z.number(),
    triedAt: timeSchema.nullable(),
    nextAt: timeSchema.nullable(),
    answer: z.number().nullable().describe("The last attempt's HTTP status"),
    problem: z.enum(PROBLEMS).nullable().describe('Why it got none'),
  })
  .meta({ id: 'WebhookDelivery' });

function timeOf(time: number | null): string | null {
  return time === null ? null : toIsoTime(time);
}

export function presentEndpoint(row: EndpointRow): z.output<typeof endpointSchema> {
  const { id, url, events, stopped, deliveredAt } = row;
  return { _id: id, url, events: fromJson(events), stopped, deliveredAt: timeOf(deliveredAt) };
}

export function presentDelivery(row: DeliveryRow): z.output<typeof deliverySchema> {
  const { id, event, status, attempts, answer, problem } = row;
  const times = { triedAt: timeOf(row.triedAt), nextAt: timeOf(row.nextAt) };
  return { _id: id, event: fromJson(event), status, attempts, ...times, answer, problem };
}
