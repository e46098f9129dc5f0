interface Courier {
  name: string;
  /** Matches it however the seller or a booking service spells it. */
  spelt: RegExp;
  /** Its tracking page. Without `{n}`, the page asks for the number. */
  page?: string;
  /** What its numbers usually look like. */
  numbers?: RegExp;
}

const COURIERS: Courier[] = [
  {
    name: 'India Post',
    spelt: /india ?post|speed ?post/i,
    page: 'https://www.indiapost.gov.in',
    numbers: /^[A-Z]{2}\d{9}IN$/,
  },
  { name: 'DTDC', spelt: /dtdc/i, page: 'https://www.dtdc.com/track-your-shipment/?awb={n}' },
  {
    name: 'Delhivery',
    spelt: /delhivery/i,
    page: 'https://www.delhivery.com/track/package/{n}',
    numbers: /^\d{12,14}$/,
  },
  {
    name: 'Blue Dart',
    spelt: /blue ?dart/i,
    page: 'https://www.bluedart.com/web/guest/trackdartresultthirdparty?trackFor=0&trackNo={n}',
    numbers: /^\d{11}$/,
  },
  {
    name: 'The Professional Couriers',
    spelt: /professional|\btpc\b/i,
    page: 'https://www.tpcindia.com/Tracking2014.aspx?id={n}&type=0&service=0',
  },
  {
    name: 'ST Courier',
    spelt: /\bst ?couriers?\b/i,
    page: 'https://stcourier.com/track/shipment',
    numbers: /^\d{11}$/,
  },
  {
    name: 'DHL Express',
    spelt: /\bdhl\b/i,
    page: 'https://www.dhl.com/in-en/home/tracking.html?tracking-id={n}',
    numbers: /^\d{10}$/,
  },
  {
    name: 'Xpressbees',
    spelt: /xpress ?bees/i,
    page: 'https://www.xpressbees.com/shipment/tracking?awbNo={n}',
  },
  { name: 'Ekart', spelt: /\be-?kart/i, page: 'https://ekartlogistics.com/shipmenttrack/{n}' },
];

export function courierNames(): string[] {
  return COURIERS.map(({ name }) => name);
}

function findCourier(name: string): Courier | undefined {
  return COURIERS.find(({ spelt }) => spelt.test(name));
}

export function tidyTrackingNumber(typed: string): string {
  return typed.replace(/\s/g, '').toUpperCase();
}

/** Eight digits or more: plain, or with commas in the Western or the Indian way. Then perhaps ".0". */
const AS_A_FIGURE =
  /(?<![\w.])(\d{8,}|\d{1,3}(?:,\d{3}){2,}|\d{1,2}(?:,\d\d){2,},\d{3})(?:\.0+)?(?![\w.])/g;

/** Gives back their bare digits to the tracking numbers that a spreadsheet has written as figures. */
export function unformatNumbers(text: string): string {
  return text.replace(AS_A_FIGURE, (_, figure: string) => figure.replaceAll(',', ''));
}

/** Empty for a courier whose page is not known. */
export function trackingLink(courier: string, trackingNumber: string): string {
  const number = tidyTrackingNumber(trackingNumber);
  const page = (number && findCourier(courier)?.page) ?? '';
  return page.replace('{n}', () => encodeURIComponent(number));
}

/** Only ever a warning: couriers change their numbers without notice. */
export function isUnusualNumber(courier: string, trackingNumber: string): boolean {
  return findCourier(courier)?.numbers?.test(tidyTrackingNumber(trackingNumber)) === false;
}
