import { msg } from '@pallu/messages';
import { z } from 'zod';
import type { Config } from '../config';
import {
  CourierRefusal,
  type CourierService,
  type Progress,
  type Remote,
  type SignInGuard,
  type Waybill,
} from '../modules/shipping';
import { chunks } from '../platform/collections';
import { sameSecret } from '../platform/ids';
import { shiprocketClient } from './shiprocket-client';
import * as wire from './shiprocket-wire';

const MAX_TRACKED_AT_ONCE = 50;
const MAX_SILENCES = 3;
const CANCELLED_ORDER = '5';

function waybill(trackingNumber: string, courier: string): Waybill {
  const trackingUrl = `https://shiprocket.co/tracking/${encodeURIComponent(trackingNumber)}`;
  return { courier, trackingNumber, trackingUrl };
}

function shipmentIds(remotes: Remote[]): { shipment_id: number[] } {
  return { shipment_id: remotes.map(({ shipmentId }) => Number(shipmentId)) };
}

/** For a call that is refused because it has been made before. */
function unlessAlready(error: unknown): undefined {
  if (error instanceof CourierRefusal && /already/i.test(error.message)) return undefined;
  throw error;
}

/** Written from Shiprocket's documentation; it has not met the live service. */
export function shiprocket(
  config: NonNullable<Config['shiprocket']>,
  guard: SignInGuard,
): CourierService {
  const call = shiprocketClient(config, guard);

  const read: CourierService['read'] = async ({ shipmentId }) => {
    const { data } = await call(
      `/shipments/${encodeURIComponent(shipmentId)}`,
      undefined,
      wire.shipmentSchema,
    );
    return {
      total: data.total,
      waybill: data.awb ? waybill(data.awb, data.courier) : undefined,
      isCancelled: wire.stageOf(data.status) === 'cancelled' || /cancel/i.test(data.status),
    };
  };

  /** Tracking is as blank for a waybill that was cancelled or replaced as for one that has no scan yet. */
  async function fateOf(
    parcel: Remote & { trackingNumber: string },
  ): Promise<Progress | undefined> {
    const { waybill: replacement, isCancelled } = await read(parcel);
    const quiet = { news: '', failures: 0, failedPickups: 0 };
    if (isCancelled) return { ...quiet, stage: 'cancelled' };
    return replacement && replacement.trackingNumber !== parcel.trackingNumber
      ? { ...quiet, stage: 'booked', replacement }
      : undefined;
  }

  return {
    // eslint-disable-next-line pallu/words -- a name
    name: 'Shiprocket',

    async pickupPoint(nickname) {
      const { data } = await call('/settings/company/pickup', undefined, wire.pickupPointsSchema);
      const points = data.shipping_address ?? [];
      const point = nickname
        ? points.find((each) => each.pickup_location.toLowerCase() === nickname.toLowerCase())
        : (points.find((each) => each.is_primary_location === '1') ?? points[0]);
      if (!point) {
        const known = points.map((each) => `"${each.pickup_location}"`).join(', ');
        throw new CourierRefusal(
          'pickup_address',
          known
            ? msg(
                'Shiprocket has no pickup address called "{nickname}". It has {known}. Choose one under Settings, in Parcels.',
                { nickname, known },
              )
            : msg('Shiprocket has no pickup address for you yet. Add one on its website.'),
        );
      }
      const { name, phone, email, city, state } = point;
      const address = {
        line1: point.address,
        line2: point.address_2,
        city,
        state,
        pincode: point.pin_code,
      };
      return { nickname: point.pickup_location, name, phone, email, address };
    },

    async walletBalance() {
      const { data } = await call('/account/details/wallet-balance', undefined, wire.walletSchema);
      return data.balance_amount;
    },

    async offers(point, consignment) {
      const { isReturn, shopper, collect, insured, grams, size } = consignment;
      const [from, to] = isReturn ? [shopper, point] : [point, shopper];
      const query = Object.entries({
        pickup_postcode: from.address.pincode,
        delivery_postcode: to.address.pincode,
        cod: Number(collect > 0),
        weight: grams / 1000,
        declared_value: wire.valueOf(consignment),
        is_return: Number(isReturn),
        ...size,
      }).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
      const { data } = await call(
        `/courier/serviceability/?${query.join('&')}`,
        undefined,
        wire.offersSchema,
      );
      const usable = (data?.available_courier_companies ?? []).filter(
        ({ blocked, cod }) => blocked !== '1' && (collect === 0 || cod === '1'),
      );
      const { pincode } = shopper.address;
      if (usable.length === 0)
        throw new CourierRefusal(
          'unserved',
          collect > 0
            ? msg(
                'No Shiprocket courier serves PIN {pincode} with cash on delivery. Check the PIN, or send it by India Post.',
                { pincode },
              )
            : msg(
                'No Shiprocket courier serves PIN {pincode}. Check the PIN, or send it by India Post.',
                { pincode },
              ),
        );
      return usable.map((offer) => ({
        courierId: offer.courier_company_id,
        courier: offer.courier_name,
        cost: offer.rate + (insured ? offer.coverage_charges : 0),
        days: Number(offer.estimated_delivery_days) || null,
        recommended: offer.courier_company_id === data?.recommended_courier_company_id,
      }));
    },

    async create(reference, point, consignment) {
      const created = await call(
        `/orders/create/${consignment.isReturn ? 'return' : 'adhoc'}`,
        wire.toOrder(reference, point, consignment),
        wire.createdSchema,
      );
      return {
        orderId: created.order_id,
        shipmentId: created.shipment_id,
        isCancelled: created.status_code === CANCELLED_ORDER,
      };
    },

    read,

    async assign({ shipmentId }, courierId, isReturn) {
      const { response } = await call(
        '/courier/assign/awb',
        {
          shipment_id: Number(shipmentId),
          courier_id: Number(courierId),
          is_return: Number(isReturn),
        },
        wire.assignedSchema,
      );
      return waybill(response.data.awb_code, response.data.courier_name);
    },

    async requestPickup(remote, hasFailed) {
      const asked = await call(
        '/courier/generate/pickup',
        { ...shipmentIds([remote]), ...(hasFailed && { status: 'retry' }) },
        wire.pickupSchema,
      ).catch(unlessAlready);
      return z.iso.date().safeParse(asked?.response.pickup_scheduled_date.slice(0, 10)).data ?? '';
    },

    async labels(remotes) {
      const made = await call('/courier/generate/label', shipmentIds(remotes), wire.labelSchema);
      return { url: made.label_url, missing: made.not_created };
    },

    async manifestUrl(remotes) {
      // One parcel that is on a manifest already makes it refuse them all.
      const made = await call(
        '/manifests/generate',
        shipmentIds(remotes),
        wire.manifestSchema,
      ).catch(unlessAlready);
      if (made) return made.manifest_url;
      for (const remote of remotes)
        await call('/manifests/generate', shipmentIds([remote]), wire.manifestSchema).catch(
          unlessAlready,
        );
      const orders = { order_ids: remotes.map(({ orderId }) => Number(orderId)) };
      return (await call('/manifests/print', orders, wire.manifestSchema)).manifest_url;
    },

    async cancel({ orderId }, trackingNumber) {
      if (trackingNumber)
        await call(
          '/orders/cancel/shipment/awbs',
          { awbs: [trackingNumber] },
          wire.acceptedSchema,
        ).catch(unlessAlready);
      // After a waybill this only tidies, and is refused until that cancellation has finished.
      await call('/orders/cancel', { ids: [Number(orderId)] }, wire.acceptedSchema).catch(
        trackingNumber ? () => undefined : unlessAlready,
      );
    },

    async track(parcels) {
      const found = new Map<string, Progress>();
      for (const batch of chunks(parcels, MAX_TRACKED_AT_ONCE)) {
        const awbs = batch.map(({ trackingNumber }) => trackingNumber);
        const answer = await call('/courier/track/awbs', { awbs }, wire.trackingSchema);
        for (const [number, progress] of Object.entries(answer))
          if (progress) found.set(number, progress);
      }
      let silences = 0;
      for (const parcel of parcels) {
        const stage = found.get(parcel.trackingNumber)?.stage;
        if ((stage && stage !== 'cancelled') || silences >= MAX_SILENCES) continue;
        // One that cannot be read must not lose the news of the others.
        const fate = await fateOf(parcel).catch((error: unknown) => {
          if (!(error instanceof CourierRefusal)) silences++;
        });
        if (fate) found.set(parcel.trackingNumber, fate);
      }
      return found;
    },

    async answerFailure(trackingNumber, tryAgain, note) {
      await call(
        `/ndr/${encodeURIComponent(trackingNumber)}/action`,
        {
          action: tryAgain ? 're-attempt' : 'return',
          // eslint-disable-next-line pallu/words -- for the courier
          comments: note || (tryAgain ? 'Please try again' : 'Please return it to the seller'),
        },
        wire.acceptedSchema,
      );
    },

    readWebhook(token, body) {
      // With no token set anyone may call, which is harmless: the shop only asks for the tracking sooner.
      if (config.webhookToken && !sameSecret(token, config.webhookToken)) return undefined;
      return wire.webhookSchema.safeParse(body).data?.awb ?? '';
    },
  };
}
