export {
  addBooking,
  awaitsPickup,
  BOOKING_LEASE,
  bookingsOf,
  bookingsThatAre,
  getBooking,
  leaseBooking,
  remoteOf,
  settleBookingJob,
  settleLater,
  slotOf,
  TRACKED,
  trackParcelsJob,
  updateBooking,
  type Booking,
  type BookingChanges,
} from './bookings';
export { consignmentOf, differenceBetween, rankOffers, termsOf, worthOf } from './consignments';
export {
  CourierRefusal,
  CourierSilence,
  type Consignment,
  type CourierService,
  type CourierOffer,
  type Party,
  type PickupPoint,
  type Progress,
  type Remote,
  type Stage,
  type Waybill,
} from './courier-service';
export { labelCodeOf, writeLabel } from './labels';
export { parcelsToUndo } from './own-steps';
export { writeParcelSum } from './parcel-sum';
export { wordAddOn, writePickList, type ParcelToPrint } from './pick-list';
export { presentBooking } from './present';
export { readRemittanceSheet, type RemittanceRow } from './remittance-sheet';
export { judgeRemittance, nothingRecorded, type Verdict } from './remittances';
export {
  bookingQuoteSchema,
  bookingRequestSchema,
  bookingSchema,
  bulkResultSchema,
  bulkWithTodaySchema,
  packersBulkSchema,
  todayQuerySchema,
  listOf,
  packersBookingSchema,
  packersTodaySchema,
  parcelKeySchema,
  remittanceReportSchema,
  todaySchema,
  type BookingQuote,
  type BookingRequest,
  type BulkResult,
  type ParcelKey,
  type Queue,
  type QueueRow,
  type RemittanceReport,
  type Today,
} from './schemas';
export { allowSignIn, signInGuard, wasSignInRefused, type SignInGuard } from './sign-in';
export { writeCustomsSheet } from './customs-sheet';
export { weighParcel } from './weights';
