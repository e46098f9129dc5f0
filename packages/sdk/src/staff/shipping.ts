import type { Body, Query, Reply } from '../contract';
import type {
  Booking,
  BookingQuote,
  BookingRequest,
  BulkResult,
  RemittanceReport,
  StatementReport,
  Today,
} from '../generated/models';
import {
  keyed,
  type KeyedOptions,
  FILE_TIMEOUT,
  type CallOptions,
  type UploadOptions,
} from '../options';
import { Resource } from '../transport';
import { multipart } from '../upload';

/** A bulk call takes a while, and is harmless to repeat. */
function inBulk(options?: CallOptions): CallOptions & { repeatable: true } {
  return { timeout: FILE_TIMEOUT, ...options, repeatable: true };
}

/** With `today`, the answer also has the day's work as it then stands. */
type QueueOptions = KeyedOptions & Query<'takeOrderSteps'>;

function onQueue({ today, ...options }: QueueOptions = {}): CallOptions & {
  query: Query<'takeOrderSteps'>;
} {
  return { ...inBulk(keyed(options)), query: { today } };
}

/** The day's work, on many orders at once. Each call does what it can, and says what it could not. */
export class DaysWork extends Resource {
  /** The queues that the caller's role may see. */
  get(options?: CallOptions): Promise<Today> {
    return this.http.json('get', '/api/today', { ...options });
  }

  /** Takes a payment that has no order off Today. */
  closeStrayPayment(id: string, options?: CallOptions): Promise<Reply<'closeStrayPayment'>> {
    return this.http.json('delete', '/api/payments/strays/{id}', { ...options, path: { id } });
  }

  /** Takes one step on each order. */
  steps(body: Body<'takeOrderSteps'>, options?: QueueOptions): Promise<Reply<'takeOrderSteps'>> {
    return this.http.json('post', '/api/orders/steps', { ...onQueue(options), body });
  }

  /** Looks for the waiting UPI claims in a bank statement. It confirms nothing, and keeps nothing. */
  checkStatement(file: Blob, options?: UploadOptions): Promise<StatementReport> {
    return this.http.json('post', '/api/payments/statement', {
      ...multipart({ file }, options),
      repeatable: true,
    });
  }

  /** Confirms the UPI references that shoppers gave. */
  confirmPayments(
    body: Body<'confirmUpiPayments'>,
    options?: QueueOptions,
  ): Promise<Reply<'confirmUpiPayments'>> {
    return this.http.json('post', '/api/orders/payments', { ...onQueue(options), body });
  }

  /** One PDF: a pick list, then each parcel's label and invoice. */
  papers(body: Body<'printOrderPapers'>, options?: CallOptions): Promise<File> {
    return this.http.file('post', '/api/orders/papers', { ...inBulk(options), body });
  }
}

/** Parcels that are booked through Shiprocket. */
export class Bookings extends Resource {
  /** An order's bookings, and whether the shop can make one. */
  list(orderId: string, options?: CallOptions): Promise<Reply<'listBookings'>> {
    return this.http.json('get', '/api/orders/{id}/bookings', {
      ...options,
      path: { id: orderId },
    });
  }

  /** What each courier would charge. */
  quote(body: BookingRequest, options?: CallOptions): Promise<BookingQuote> {
    return this.http.json('post', '/api/bookings/quote', { ...inBulk(options), body });
  }

  /** Books packed parcels, or returns. None is ever booked twice. */
  book(body: BookingRequest, options?: CallOptions): Promise<BulkResult> {
    return this.http.json('post', '/api/bookings', { ...inBulk(options), body });
  }

  /** Asks the couriers to come. */
  requestPickup(body: Body<'requestPickups'>, options?: CallOptions): Promise<BulkResult> {
    return this.http.json('post', '/api/bookings/pickup', { ...inBulk(options), body });
  }

  /** Where to fetch the service's own labels, or its manifest. */
  papers(
    body: Body<'getCourierPapers'>,
    options?: CallOptions,
  ): Promise<Reply<'getCourierPapers'>> {
    return this.http.json('post', '/api/bookings/papers', { ...inBulk(options), body });
  }

  /** Cancels a booking before pickup. */
  cancel(id: string, options?: CallOptions): Promise<Booking> {
    return this.http.json('delete', '/api/bookings/{id}', { ...options, path: { id } });
  }

  /** Tells the courier what to do after a failed delivery. */
  answer(id: string, body: Body<'answerFailedDelivery'>, options?: CallOptions): Promise<Booking> {
    return this.http.json('post', '/api/bookings/{id}/answer', { ...options, path: { id }, body });
  }

  /** Tries the service's sign-in once more, after it was refused. */
  signIn(options?: CallOptions): Promise<Reply<'signInToCourier'>> {
    return this.http.json('post', '/api/courier/sign-in', { ...options });
  }
}

/** The cash that couriers collect at the door. */
export class Remittances extends Resource {
  /** Records that all of the cash for these parcels has come. */
  receive(
    body: Body<'receiveCourierCash'>,
    options?: QueueOptions,
  ): Promise<Reply<'receiveCourierCash'>> {
    return this.http.json('post', '/api/remittances', { ...onQueue(options), body });
  }

  /** Matches a courier's sheet by tracking number. Each row is recorded once, however often it is sent. */
  import(
    file: Blob,
    query: Query<'importRemittances'> = {},
    options?: UploadOptions & KeyedOptions,
  ): Promise<RemittanceReport> {
    return this.http.json('post', '/api/remittances/import', {
      ...multipart({ file }, keyed(options)),
      query,
    });
  }
}
