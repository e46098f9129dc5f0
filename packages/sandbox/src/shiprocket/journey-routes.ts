import type { FastifyInstance } from 'fastify';
import { isAt, isLive, MOVES, type Account, type Parcel } from './account';
import { refuse } from './order-routes';

type Shipments = { Body: { shipment_id: number[]; status?: string } };

function trackingOf(parcel: Parcel): object {
  if (!isLive(parcel)) return { track_status: 0, shipment_status: '', shipment_track: [] };
  const { scans } = parcel;
  const latest = scans.at(-1);
  if (!latest) return { track_status: 0, error: 'There is no activities found in our DB.' };
  return {
    track_status: 1,
    shipment_status: latest.status,
    shipment_track_activities: scans
      .toReversed()
      .map(({ status, activity }) => ({ activity, 'sr-status': String(status) })),
  };
}

/** Pickups, papers, tracking and failed deliveries. */
export function journeyRoutes(
  app: FastifyInstance,
  { parcels }: Account,
  papersUrl: (kind: string, parcels: Parcel[]) => string,
): void {
  const booked = (ids: number[]): Parcel[] =>
    parcels.filter((parcel) => ids.includes(parcel.shipmentId) && isLive(parcel));

  app.post<Shipments>('/courier/generate/pickup', ({ body }, reply) => {
    const [parcel] = booked(body.shipment_id);
    if (!parcel || body.shipment_id.length > 1) return refuse(reply, 'Awb not Assigned');
    if (body.status === 'retry' && isAt(parcel, 'pickup-error', 'pickup-exception'))
      parcel.answers.push('retry');
    else if (parcel.hasPickup) return refuse(reply, 'Already in Pickup Queue');
    parcel.hasPickup = true;
    const tomorrow = new Date(Date.now() + 86_400_000).toISOString().slice(0, 10);
    return { pickup_status: 1, response: { pickup_scheduled_date: `${tomorrow} 09:00:00` } };
  });

  app.post<Shipments>('/courier/generate/label', ({ body }) => {
    const found = booked(body.shipment_id);
    const not_created = body.shipment_id.filter((id) => booked([id]).length === 0);
    return found.length > 0
      ? { label_created: 1, label_url: papersUrl('labels', found), not_created }
      : { label_created: 0, label_url: '', not_created };
  });

  app.post<Shipments>('/manifests/generate', ({ body }, reply) => {
    const found = booked(body.shipment_id).filter(({ hasPickup }) => hasPickup);
    const repeated = found
      .filter(({ isManifested }) => isManifested)
      .map(({ shipmentId }) => shipmentId);
    if (repeated.length > 0)
      return reply.code(400).send({
        message: 'Manifest already generated',
        status_code: 400,
        already_manifested_shipment_ids: repeated,
      });
    for (const parcel of found) parcel.isManifested = true;
    return { manifest_url: found.length > 0 ? papersUrl('manifest', found) : '' };
  });

  app.post<{ Body: { order_ids: number[] } }>('/manifests/print', ({ body }) => {
    const found = parcels.filter(
      ({ orderId, isManifested }) => isManifested && body.order_ids.includes(orderId),
    );
    return { manifest_url: found.length > 0 ? papersUrl('manifest', found) : '' };
  });

  app.post<{ Body: { awbs: string[] } }>('/courier/track/awbs', ({ body }) => {
    const found =
      body.awbs.length > 50 ? [] : parcels.filter(({ awb }) => awb && body.awbs.includes(awb));
    return Object.fromEntries(
      found.map((parcel) => [parcel.awb, { tracking_data: trackingOf(parcel) }]),
    );
  });

  app.post<{ Params: { awb: string }; Body: { action?: string; comments?: string } }>(
    '/ndr/:awb/action',
    ({ params, body }, reply) => {
      const parcel = parcels.find(({ awb }) => awb === params.awb);
      if (!body.action || !body.comments) return refuse(reply, 'Oops! Invalid Data.', 422);
      if (parcel?.scans.at(-1)?.status !== MOVES.undelivered.status)
        return refuse(reply, 'This shipment is not in NDR');
      parcel.answers.push(body.action);
      return reply.code(202).send({ status: 'Data Updated Successfully' });
    },
  );
}
