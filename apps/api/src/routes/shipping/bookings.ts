import { msg, t } from '@pallu/messages';
import { may } from '@pallu/rules';
import { z } from 'zod';
import type { Shop } from '../../context';
import { getOrder, requirePackersOrder } from '../../modules/orders';
import {
  allowSignIn,
  bookingQuoteSchema,
  bookingRequestSchema,
  bookingSchema,
  bookingsOf,
  bookingsThatAre,
  bulkResultSchema,
  getBooking,
  listOf,
  packersBookingSchema,
  parcelKeySchema,
  presentBooking,
  TRACKED,
  trackParcelsJob,
} from '../../modules/shipping';
import { notFound, ShopError } from '../../platform/errors';
import {
  idParams,
  messageSchema,
  internal,
  operation,
  signedIn,
  text,
  type Api,
} from '../../platform/http';
import { enqueue } from '../../platform/jobs';
import { bookParcels, cancelBooking, quoteBookings } from '../../workflows/shipping/book-parcels';
import { fetchCourierPapers, requestPickups } from '../../workflows/shipping/hand-over';
import { courierOf } from '../../workflows/shipping/settle-booking';
import { answerFailedDelivery } from '../../workflows/shipping/track-parcels';

const selection = z.object({ parcels: listOf(parcelKeySchema), isReturn: z.boolean().optional() });
const papersSchema = bulkResultSchema.extend({ url: z.string().nullable() });
const one = { params: idParams, response: { 200: bookingSchema } };

export function bookingRoutes(app: Api, shop: Shop): void {
  const { db } = shop;

  app.get(
    '/api/orders/:id/bookings',
    operation('pack', 'listBookings', "An order's courier bookings, oldest first", {
      params: idParams,
      response: {
        200: z.object({
          service: z.string().nullable().describe('Null if the shop cannot book'),
          bookings: z.array(bookingSchema),
        }),
      },
      packerSees: z.object({
        service: z.string().nullable(),
        bookings: z.array(packersBookingSchema),
      }),
    }),
    async (request) => {
      const order = await getOrder(db, request.params);
      if (!may(signedIn(request).role, 'orders')) requirePackersOrder(order);
      const bookings = await bookingsOf(db, [order.id]);
      return { service: shop.courier?.name ?? null, bookings: bookings.map(presentBooking) };
    },
  );

  app.post(
    '/api/bookings/quote',
    operation(
      'orders',
      'quoteBookings',
      'What each courier would charge for packed parcels, or for returns',
      {
        body: bookingRequestSchema,
        response: { 200: bookingQuoteSchema },
      },
    ),
    ({ body }) => quoteBookings(shop, body),
  );

  app.post(
    '/api/bookings',
    operation(
      'orders',
      'bookParcels',
      'Books packed parcels, or returns. None is ever booked twice',
      {
        body: bookingRequestSchema,
        response: { 200: bulkResultSchema },
      },
    ),
    (request) => bookParcels(shop, request.body, signedIn(request).userId),
  );

  app.post(
    '/api/bookings/pickup',
    operation('pack', 'requestPickups', 'Asks the couriers to come for booked parcels', {
      body: selection,
      response: { 200: bulkResultSchema },
      packerSees: bulkResultSchema,
    }),
    ({ body }) => requestPickups(shop, body),
  );

  app.post(
    '/api/bookings/papers',
    operation(
      'pack',
      'getCourierPapers',
      "Where to fetch the service's own labels, or its manifest",
      {
        body: selection.extend({ kind: z.enum(['labels', 'manifest']) }),
        response: { 200: papersSchema },
        packerSees: papersSchema,
      },
    ),
    ({ body }) => fetchCourierPapers(shop, body.kind, body),
  );

  app.delete(
    '/api/bookings/:id',
    operation(
      'orders',
      'cancelBooking',
      'Cancels a booking before pickup, so that the parcel can be booked again',
      one,
    ),
    async (request) => {
      await cancelBooking(shop, request.params.id, signedIn(request).userId);
      return presentBooking(await getBooking(db, request.params.id));
    },
  );

  app.post(
    '/api/bookings/:id/answer',
    operation(
      'orders',
      'answerFailedDelivery',
      'Tells the courier what to do after a failed delivery',
      {
        ...one,
        body: z.object({ action: z.enum(['try-again', 'send-back']), note: text(300).optional() }),
      },
    ),
    async (request) => {
      await answerFailedDelivery(shop, request.params.id, request.body, signedIn(request).userId);
      return presentBooking(await getBooking(db, request.params.id));
    },
  );

  app.post(
    '/api/courier/sign-in',
    internal('settings', 'signInToCourier', 'Tries the sign-in once more, after it was refused', {
      response: { 200: messageSchema },
    }),
    async () => {
      const courier = courierOf(shop);
      await db.transact(allowSignIn);
      await courier.walletBalance();
      return { message: t('Signed in to {name}', { name: courier.name }) };
    },
  );

  // Shiprocket refuses a URL that has its name in it, or the letters "sr" or "kr".
  app.post(
    '/api/webhooks/courier',
    operation(
      'public',
      'receiveCourierEvent',
      "Shiprocket's word that a parcel has moved. The shop then asks for its tracking",
      {
        response: { 200: messageSchema },
      },
    ),
    async ({ headers, body }) => {
      if (!shop.courier) throw notFound(msg('This shop has no Shiprocket account.'));
      const number = shop.courier.readWebhook(String(headers['x-api-key'] ?? ''), body);
      if (number === undefined)
        throw new ShopError(
          401,
          'bad_signature',
          msg('This did not come from the courier service.'),
        );
      const trackingNumbers = [number];
      if ((await bookingsThatAre(db, TRACKED, trackingNumbers)).length > 0)
        await db.transact((tx) => enqueue(tx, trackParcelsJob, { trackingNumbers }));
      return { message: t('Received') };
    },
  );
}
