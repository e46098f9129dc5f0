import { STATES } from '@pallu/rules';

// The words that people put in and around an address, in English, Hindi, Tamil and Telugu.

const EDGE = '(?![\\p{L}\\p{M}])';

function anyOf(words: string): string {
  return `(?<![\\p{L}\\p{M}])(?:${words.trim().split(/\s+/).join('|').replaceAll('_', '[ .]*')})${EDGE}`;
}

const NUMBER = '(?:[ .]*(?:no|num|number|code|नंबर|कोड|எண்|நம்பர்|கோடு|నంబర్|కోడ్))?';

export const LABELS = {
  name: 'name full_name customer_name receiver recipient naam peyar नाम பெயர் పేరు',
  street:
    'address addr add full_address shipping_address delivery_address pata landmark area village पता முகவரி విలాసం చిరునామా అడ్రస్',
  city: 'city town place शहर ஊர் நகரம் ఊరు నగరం పట్టణం',
  district: 'district dist distt dt जिला ज़िला மாவட்டம் జిల్లా',
  state: 'state country राज्य மாநிலம் రాష్ట్రం',
  pincode: 'pin pincode postal zip पिन पिनकोड பின் பின்கோடு அஞ்சல்_குறியீடு పిన్ పిన్కోడ్',
  phone:
    'phone ph phn pn mobile mob mo m cell contact call tel whatsapp फोन फ़ोन मोबाइल मो போன் செல் அலைபேசி கைபேசி தொலைபேசி மொபைல் ఫోన్ సెల్ మొబైల్',
  other:
    'landline land_line ll alt alternate alternative email e-mail mail gst gstin order amount total size colour color code note utr',
};
export type Label = keyof typeof LABELS;

/** Matches a label with its colon or dash, in a group named for what it labels. */
export const LABEL = new RegExp(
  `(?:${Object.entries(LABELS)
    .map(([label, words]) => `(?<${label}>${anyOf(words)})`)
    .join('|')})(?: (?:phone|mobile))?${NUMBER}[ .]*(?::-?|=|(?<!\\p{L})-|-(?!\\p{L}))`,
  'giu',
);

/** What is left of a label that had no colon, once its number is taken. */
export const BARE_LABEL = new RegExp(
  `(?:(?:my|alt|alternate) )?${anyOf(`${LABELS.pincode} ${LABELS.phone} landline alt alternate or no number`)}${NUMBER}(?: is)?[ .#-]*$`,
  'iu',
);

/** A name's label, typed without its colon. */
export const NAME_IS = new RegExp(`^(?:my )?${anyOf('name naam नाम பெயர் పేరు')}(?: is)? `, 'iu');

export const FROM = new RegExp(`^${anyOf('from sender அனுப்புநர் प्रेषक')}(?: address)?[ ,:.-]*`, 'iu');
export const TO = new RegExp(
  `^${anyOf('to ship_to send_to deliver_to பெறுநர் सेवा_में')}(?: address)?[ ,:.-]*`,
  'iu',
);

export const CHATTER = new RegExp(
  anyOf(`hi hii hello hai hey pls plz please kindly send sent thanks thank thanku tq thx ok okay mam madam akka sis sister didi
    ji my this here address saree sarees paid payment gpay done cod deliver courier parcel urgent morning evening want need
    bhej bhejo bhejna anuppunga pampandi नमस्ते धन्यवाद भेज भेजें भेजिए भेजो पता வணக்கம் நன்றி அனுப்புங்க அனுப்பவும் முகவரி அக்கா
    నమస్తే ధన్యవాదాలు పంపండి చిరునామా అడ్రస్`),
  'iu',
);

export const STREET = new RegExp(
  anyOf(`road rd street st lane nagar colony cross main layout block sector phase floor flat plot house apartment apartments apt apts
    towers tower residency enclave villa nivas niwas nilayam illam bhavan society building bldg near nr opp opposite behind beside
    salai theru veedhi gali marg chowk bazar bazaar vihar mohalla extn extension temple church hospital school bank college
    ltd limited [wsdc]/o रोड नगर गली मार्ग कॉलोनी मकान मोहल्ला पास தெரு நகர் சாலை வீதி காலனி அருகில் రోడ్ రోడ్డు నగర్ వీధి కాలనీ దగ్గర`),
  'iu',
);

/** Where a name ends and a house begins, on one line. */
export const HOUSE = new RegExp(
  `${anyOf('no flat plot door house h_no d_no [wsdc]/o')}|\\S*[\\d#]`,
  'iu',
);

const AREA =
  'district dist distt dt taluk taluka tk tq tehsil mandal post p_o जिला ज़िला மாவட்டம் జిల్లా';
export const AREA_WORD = new RegExp(`[ (]*${anyOf(AREA)}[ .)-]*`, 'giu');

const OTHER_NAMES: Record<string, string> = {
  'Andhra Pradesh': 'a_p andhra ఆంధ్ర_ప్రదేశ్',
  Bihar: 'बिहार',
  Chhattisgarh: 'c_g chattisgarh छत्तीसगढ़',
  Gujarat: 'gj gujrat गुजरात',
  Haryana: 'hr हरियाणा',
  'Himachal Pradesh': 'h_p हिमाचल_प्रदेश',
  'Jammu and Kashmir': 'j_&_k jammu_&_kashmir',
  Jharkhand: 'jh झारखंड',
  Karnataka: 'ka கர்நாடகா కర్ణాటక',
  Kerala: 'kl கேரளா',
  'Madhya Pradesh': 'm_p मध्य_प्रदेश',
  Maharashtra: 'mh maharastra महाराष्ट्र',
  Odisha: 'orissa',
  Punjab: 'pb पंजाब',
  Rajasthan: 'rj राजस्थान',
  'Tamil Nadu': 't_n tamil_nad தமிழ்_நாடு',
  Telangana: 't_s tg telengana తెలంగాణ',
  'Uttar Pradesh': 'u_p उत्तर_प्रदेश',
  Uttarakhand: 'uttaranchal उत्तराखंड',
  'West Bengal': 'w_b',
};

/** Each matches the state's name at the end of a text. */
export const STATE_ENDINGS = STATES.map(({ name }) => ({
  name,
  ending: new RegExp(
    `[ (]*${anyOf(`${name.replaceAll(' ', '_')} ${OTHER_NAMES[name] ?? ''}`)}(?: state)?[ .)]*$`,
    'iu',
  ),
}));

/** These are cities too, and so stay in the address. */
export const CITY_STATES = ['Delhi', 'Chandigarh', 'Puducherry'];

/** Big towns that are no district's name in the PIN codes' table. */
export const TOWNS = new RegExp(
  `${anyOf(`bangalore bengaluru mysore mysuru mangalore mangaluru hubli trichy tirupur tuticorin hosur pollachi kumbakonam nagercoil
    pondicherry secunderabad vizag vijayawada tirupati rajahmundry kakinada nellore kochi cochin trivandrum calicut navi_mumbai
    new_delhi delhi noida gurgaon gurugram prayagraj kanpur bhubaneswar guwahati jamshedpur baroda`)}$`,
  'iu',
);
