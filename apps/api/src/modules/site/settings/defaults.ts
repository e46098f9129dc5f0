import type { Settings } from './schemas';

const PRIVACY = `We keep what you give us so that we can serve you: your name, email, phone number and address, your orders, and anything you write to us. We use it to deliver your orders, to answer you and to keep the records that the law asks for.

We pass your name, address and phone number to the courier who brings your parcel. If you pay online, the payment provider takes your card or bank details; we never see them.

This site sets a cookie when you sign in, and keeps your cart, wishlist and currency on your device. It carries no advertising trackers.

If you ask for updates or a sign-in code on WhatsApp, we pass your number and the message to WhatsApp. Reply STOP there to end them.

We send our newsletter only if you ask for it, and you can unsubscribe at any time. You can correct your details or delete your account from your account page. Orders and invoices stay with us after that, as the law requires.`;

/** A new shop. A stored record takes from here whatever fields were added after it was saved. */
export const DEFAULT_SETTINGS: Settings = {
  shop: { name: 'Pallu', tagline: '', logo: '', promoVideo: '' },
  contact: { email: '', phone: '', whatsapp: '', address: '', hours: '' },
  legal: {
    name: '',
    address: '',
    state: '',
    gstin: '',
    iec: '',
    lut: '',
    lutUntil: '',
    grievanceOfficer: '',
    grievanceDesignation: '',
    grievanceEmail: '',
    grievancePhone: '',
  },
  languages: ['en'],
  social: { instagram: '', facebook: '', youtube: '', pinterest: '' },
  shipping: {
    fee: 99,
    freeAbove: 1000,
    zones: [],
    collectAt: '',
    deliveryNote: '',
    returnsNote: '',
  },
  parcels: {
    weight: 600,
    packaging: 50,
    length: 30,
    breadth: 25,
    height: 5,
    courierRule: 'recommended',
    pickupLocation: '',
    cashDays: 15,
  },
  // A seller who is not registered may not collect GST.
  tax: { mode: 'none', flatPercent: 0, igstInExportValue: false },
  payments: {
    cod: true,
    codFee: 0,
    codLimit: null,
    upi: false,
    upiAddress: '',
    upiHoldHours: 12,
    razorpay: true,
  },
  cod: {
    advance: 0,
    payNowPercent: 0,
    excludedPincodes: [],
    confirmAfterRefusal: false,
    confirmFirstAbove: null,
    unpaidPieces: 100,
  },
  delivery: { daysInState: null, daysElsewhere: null },
  returns: { windowDays: 0, cutCloth: true, stitched: true },
  messages: {
    dailyCap: 200,
    confirmation: true,
    codCheck: true,
    hold: true,
    dispatch: true,
    delivery: true,
    refund: true,
    askedFor: true,
  },
  catalog: { maxExtraImages: 3 },
  search: { synonyms: [] },
  fallbackRates: { USD: null, EUR: null, GBP: null },
  pages: { about: '', privacy: PRIVACY, terms: '', shipping: '', returns: '' },
};
