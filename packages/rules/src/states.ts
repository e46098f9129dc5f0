export interface IndianState {
  /** The GST state code. */
  code: string;
  name: string;
  /** The first three digits of its PIN codes, as a list of values and ranges. */
  pins: string;
}

export const STATES: readonly IndianState[] = [
  { code: '35', name: 'Andaman and Nicobar Islands', pins: '744' },
  { code: '37', name: 'Andhra Pradesh', pins: '515-535' },
  { code: '12', name: 'Arunachal Pradesh', pins: '790-792' },
  { code: '18', name: 'Assam', pins: '781-788' },
  { code: '10', name: 'Bihar', pins: '800-813 821 823-824 841-855' },
  { code: '04', name: 'Chandigarh', pins: '160' },
  { code: '22', name: 'Chhattisgarh', pins: '490-497' },
  { code: '26', name: 'Dadra and Nagar Haveli and Daman and Diu', pins: '' },
  { code: '07', name: 'Delhi', pins: '110' },
  { code: '30', name: 'Goa', pins: '403' },
  { code: '24', name: 'Gujarat', pins: '360-396' },
  { code: '06', name: 'Haryana', pins: '121-136' },
  { code: '02', name: 'Himachal Pradesh', pins: '171-177' },
  { code: '01', name: 'Jammu and Kashmir', pins: '180-193' },
  { code: '20', name: 'Jharkhand', pins: '814-818 822 825-835' },
  { code: '29', name: 'Karnataka', pins: '560-591' },
  { code: '32', name: 'Kerala', pins: '670-695' },
  { code: '38', name: 'Ladakh', pins: '194' },
  { code: '31', name: 'Lakshadweep', pins: '' },
  { code: '23', name: 'Madhya Pradesh', pins: '450-488' },
  { code: '27', name: 'Maharashtra', pins: '400-402 410-445' },
  { code: '14', name: 'Manipur', pins: '795' },
  { code: '17', name: 'Meghalaya', pins: '793-794' },
  { code: '15', name: 'Mizoram', pins: '796' },
  { code: '13', name: 'Nagaland', pins: '797-798' },
  { code: '21', name: 'Odisha', pins: '751-770' },
  { code: '34', name: 'Puducherry', pins: '' },
  { code: '03', name: 'Punjab', pins: '140-152' },
  { code: '08', name: 'Rajasthan', pins: '301-345' },
  { code: '11', name: 'Sikkim', pins: '737' },
  { code: '33', name: 'Tamil Nadu', pins: '600-643' },
  { code: '36', name: 'Telangana', pins: '500-509' },
  { code: '16', name: 'Tripura', pins: '799' },
  { code: '09', name: 'Uttar Pradesh', pins: '201-245 247 250-261 264-285' },
  { code: '05', name: 'Uttarakhand', pins: '246 248-249 262-263' },
  { code: '19', name: 'West Bengal', pins: '700-736 741-743' },
];

/** State code to the prefixes that mostly belong to a neighbour but reach into it too. */
const SHARED_PINS: Record<string, string> = {
  '03': '160',
  '05': '244 247',
  '09': '246 262',
  '10': '814',
  '17': '781-782',
  '20': '813',
  '26': '362 396',
  '31': '682',
  '34': '533 605 607 609 673',
};

function covers(pins: string, pincode: string): boolean {
  const prefix = pincode.slice(0, 3);
  return pins.split(' ').some((range) => {
    const [first = '', last = first] = range.split('-');
    return prefix >= first && prefix <= last;
  });
}

/** The states that a PIN code may lie in, the likeliest first. A hint: never refuse by it. */
export function statesForPincode(pincode: string): string[] {
  if (!/^\d{3}/.test(pincode)) return [];
  return [
    ...STATES.filter((state) => covers(state.pins, pincode)),
    ...STATES.filter((state) => covers(SHARED_PINS[state.code] ?? '', pincode)),
  ].map((state) => state.name);
}

function simplify(name: string): string {
  return name.toLowerCase().replace(/&/g, 'and').replace(/\s/g, '');
}

const BY_NAME = /* @__PURE__ */ new Map(
  /* @__PURE__ */ STATES.map((state) => [simplify(state.name), state]),
);

export function findState(name: string): IndianState | undefined {
  return BY_NAME.get(simplify(name));
}
