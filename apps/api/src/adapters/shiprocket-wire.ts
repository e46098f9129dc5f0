import { dayOf, toPaise, toRupees } from '@pallu/rules';
import { z } from 'zod';
import type { Consignment, Party, PickupPoint, Progress, Stage } from '../modules/shipping';
import { sum } from '../platform/collections';

/** Numbers often come as text, and what is absent as "" or null. */
const word = z
  .union([z.string(), z.number()])
  .nullish()
  .transform((value) =>
    String(value ?? '')
      .replaceAll('\0', '')
      .trim()
      .slice(0, 300),
  );
const id = word.refine(Boolean);
const paise = id.transform((rupees) => toPaise(Number(rupees))).pipe(z.number());
const webUrl = z.url({ protocol: /^https?$/ });

const byField = z
  .record(z.string(), z.union([z.array(word), word]))
  .transform((fields) => Object.values(fields).flat().join(' '));

export const failureSchema = z.object({
  message: z.union([word, byField]).catch(''),
  status_code: word.catch(''),
  errors: byField.catch(''),
  response: z
    .object({ data: z.object({ awb_assign_error: word }) })
    .optional()
    .catch(undefined),
});

/** For a call whose success has no set form, and whose refusal may come as a 2xx too. */
export const acceptedSchema = z.unknown().refine((body) => {
  const { message = '', status_code, errors } = failureSchema.safeParse(body).data ?? {};
  const { status, success } = Object(body) as { status?: unknown; success?: unknown };
  return !(
    errors ||
    [status, success].includes(false) ||
    [status, status_code].some((code) => Number(code) >= 400) ||
    /\b(cannot|can't|not|unable|failed|invalid)\b/i.test(message)
  );
});

export const tokenSchema = z.object({ token: z.string().min(1) });

export const walletSchema = z.object({ data: z.object({ balance_amount: paise }) });

export const pickupPointsSchema = z.object({
  data: z.object({
    shipping_address: z
      .array(
        z.object({
          pickup_location: id,
          pin_code: id,
          is_primary_location: word,
          name: word,
          phone: word,
          email: word,
          address: word,
          address_2: word,
          city: word,
          state: word,
        }),
      )
      .nullish(),
  }),
});

export const offersSchema = z.object({
  data: z
    .object({
      recommended_courier_company_id: word,
      available_courier_companies: z.array(
        z.object({
          courier_company_id: id,
          courier_name: id,
          rate: paise,
          coverage_charges: paise.catch(0),
          cod: word,
          blocked: word,
          estimated_delivery_days: word,
        }),
      ),
    })
    .optional(),
});

export const createdSchema = z.object({ order_id: id, shipment_id: id, status_code: word });

export const shipmentSchema = z.object({
  data: z.object({ total: paise, awb: word, courier: word, status: word }),
});

export const assignedSchema = z.object({
  response: z.object({ data: z.object({ awb_code: id, courier_name: id }) }),
});

export const pickupSchema = z.object({
  pickup_status: word.refine((status) => status === '1'),
  response: z.object({ pickup_scheduled_date: word }),
});

export const labelSchema = z
  .object({
    label_url: webUrl.nullable().catch(null),
    // Shipment ids, alone or each with its reason.
    not_created: z
      .union([
        z.array(word),
        z.record(z.string(), z.unknown()).transform((ids) => Object.keys(ids)),
      ])
      .catch([]),
  })
  .refine(({ label_url, not_created }) => label_url !== null || not_created.length > 0);
export const manifestSchema = z.object({ manifest_url: webUrl });
export const webhookSchema = z.object({ awb: word });

/** By a shipment's status, which is numbered differently from an order's. */
const STATUSES: Record<Stage, number[]> = {
  booked: [1, 2, 3, 4, 5, 11, 13, 15, 19, 20, 27, 52],
  moving: [6, 17, 18, 22, 38, 39, 42, 51],
  // A part delivery too: only the seller can say what is to become of the rest.
  undelivered: [21, 23, 77],
  delivered: [7],
  returning: [9, 40, 41, 46, 75, 78],
  returned: [10, 14],
  lost: [12, 24, 25, 44, 76],
  // 16 is only a request, but no courier comes after it.
  cancelled: [8, 16, 45],
};
const FAILED_PICKUP = ['13', '20'];

export function stageOf(status: string): Stage | undefined {
  return (Object.keys(STATUSES) as Stage[]).find((stage) =>
    STATUSES[stage].includes(Number(status)),
  );
}

const progressSchema = z
  .object({
    tracking_data: z.object({
      shipment_status: word,
      shipment_track_activities: z.array(z.object({ activity: word, 'sr-status': word })).nullish(),
    }),
  })
  .transform(({ tracking_data: data }): Progress | undefined => {
    const stage = stageOf(data.shipment_status);
    const scans = data.shipment_track_activities ?? [];
    const failed = scans.filter((scan) => stageOf(scan['sr-status']) === 'undelivered');
    const isFailure = stage === 'undelivered';
    const news = (isFailure ? (failed[0] ?? scans[0]) : scans[0])?.activity ?? '';
    const failures = Math.max(failed.length, Number(isFailure));
    const failedPickups = FAILED_PICKUP.includes(data.shipment_status)
      ? scans.filter((scan) => FAILED_PICKUP.includes(scan['sr-status'])).length || 1
      : 0;
    return stage && { stage, news, failures, failedPickups };
  });

export const trackingSchema = z.record(z.string(), progressSchema.optional().catch(undefined));

function partyFields(prefix: string, { name, phone, email, address }: Party): object {
  const fields = {
    customer_name: name || 'Customer',
    // It must be there, even when empty.
    last_name: '',
    address: address.line1,
    address_2: address.line2 ?? '',
    city: address.city.slice(0, 30),
    pincode: address.pincode,
    state: address.state,
    country: 'India',
    email,
    phone,
  };
  return Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [`${prefix}_${key}`, value]),
  );
}

export function valueOf({ items }: Consignment): number {
  return toRupees(sum(items, ({ amount }) => amount));
}

export function toOrder(reference: string, point: PickupPoint, consignment: Consignment): object {
  const { isReturn, placedAt, shopper, items, collect, insured, grams, size } = consignment;
  // It insists on an email, and a sale made in chat may have none.
  const buyer = { ...shopper, email: shopper.email || point.email };
  const parties = isReturn
    ? { ...partyFields('pickup', buyer), ...partyFields('shipping', point) }
    : {
        ...partyFields('billing', buyer),
        shipping_is_billing: true,
        pickup_location: point.nickname,
      };
  return {
    order_id: reference,
    order_date: dayOf(placedAt),
    ...parties,
    // One unit each, so that no price needs dividing. A repeated SKU is refused.
    order_items: items.map(({ name, code, hsn, amount }, index) => ({
      name: name.slice(0, 190),
      sku: `${code}-${index + 1}`,
      units: 1,
      selling_price: toRupees(amount),
      hsn,
    })),
    payment_method: collect > 0 ? 'COD' : 'Prepaid',
    sub_total: valueOf(consignment),
    shipping_charges: 0,
    total_discount: 0,
    ...(insured && { is_insurance_opt: true }),
    weight: grams / 1000,
    ...size,
  };
}
