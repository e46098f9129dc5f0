// The trade's words in English, Hindi, Tamil and Telugu, in their own scripts and in Latin letters. Model-written.
// Each line is one meaning, and begins with its English name.

const GARMENTS = `
saree, sari, sadi, saadi, pudavai, podavai, pudava, selai, seelai, cheera, chira, cheeralu, साड़ी, सारी, புடவை, புடைவை, சேலை, சாரி, சாரீ, చీర, శారీ, సారీ
dupatta, chunni, chunri, odhni, thuppatta, दुपट्टा, चुन्नी, चुनरी, ओढ़नी, துப்பட்டா, దుపట్టా, చున్నీ
blouse, choli, ravikkai, ravike, raviku, ब्लाउज, चोली, ரவிக்கை, பிளவுஸ், ப்ளவுஸ், ஜாக்கெட், బ్లౌజ్, రవిక, జాకెట్
kurta, kurti, कुर्ता, कुरता, குர்தா, குர்தி, కుర్తా, కుర్తీ
lehenga, lehnga, lahenga, ghagra, langa, pavadai, लहंगा, लहँगा, घाघरा, லெஹங்கா, பாவாடை, లెహంగా, లంగా
salwar, shalwar, churidar, chudidar, सलवार, चूड़ीदार, சல்வார், சுடிதார், సల్వార్, చుడీదార్
suit, सूट, சூட், సూట్
dress, ड्रेस, டிரஸ், డ్రెస్
gown, गाउन, கவுன், గౌన్
shawl, shal, salvai, शॉल, शाल, சால்வை, ஷால், శాలువా
stole, स्टोल, ஸ்டோல், స్టోల్
dhoti, veshti, vetti, pancha, धोती, வேட்டி, வேஷ்டி, పంచె, ధోతీ
fabric, cloth, kapda, kapada, thuni, batta, कपड़ा, फैब्रिक, துணி, బట్ట, వస్త్రం, ఫ్యాబ్రిక్
bag, potli, बैग, पोटली, பேக், బ్యాగ్, సంచి
necklace, haar, haram, हार, नेकलेस, நெக்லஸ், ஆரம், హారం, నెక్లెస్
earring, jhumka, jhumki, jimikki, kammal, झुमका, ஜிமிக்கி, கம்மல், కమ్మలు
bangle, chudi, valayal, gajulu, चूड़ी, வளையல், గాజులు`;

const FABRICS = `
silk, pattu, resham, reshmi, रेशम, सिल्क, பட்டு, சில்க், పట్టు, సిల్క్
cotton, sooti, suti, paruthi, noolu, सूती, कॉटन, काटन, பருத்தி, காட்டன், కాటన్, నూలు
linen, लिनन, लिनेन, லினன், லினென், లినెన్, లినన్
georgette, जॉर्जेट, जोर्जेट, ஜார்ஜெட், జార్జెట్
chiffon, शिफॉन, शिफोन, ஷிஃபான், ஷிபான், சிஃபான், షిఫాన్
crepe, crape, क्रेप, க்ரேப், கிரேப், క్రేప్
organza, organja, ऑर्गेंजा, ऑर्गेन्ज़ा, ஆர்கன்சா, ఆర్గాంజా, ఆర్గంజా
tussar, tusser, tussore, tasar, kosa, टसर, तसर, कोसा, டசர், டஸ்ஸர், టస్సర్
mulmul, malmal, muslin, मलमल, மல்மல், మల్మల్
khadi, khaddar, खादी, கதர், காதி, ఖాదీ, ఖద్దరు
satin, साटन, சாட்டின், శాటిన్
velvet, makhmal, मखमल, वेलवेट, வெல்வெட், వెల్వెట్
tissue, टिशू, टिश्यू, டிஷ்யூ, టిష్యూ
net, नेट, நெட், నెట్
wool, woollen, ooni, ऊनी, கம்பளி, ఉన్ని
rayon, रेयॉन, ரேயான், రేయాన్
handloom, hathkargha, kaithari, chenetha, हथकरघा, हैंडलूम, கைத்தறி, చేనేత
soft, मुलायम, सॉफ्ट, சாஃப்ட், சாப்ட், மென், సాఫ్ట్
pure, asli, shuddh, प्योर, शुद्ध, असली, பியூர், தூய, ప్యూర్, స్వచ్ఛమైన`;

const WEAVES = `
kanjivaram, kanjeevaram, kanchipuram, kancheepuram, kanchi, कांजीवरम, कांचीपुरम, காஞ்சிபுரம், காஞ்சிவரம், காஞ்சீபுரம், காஞ்சி, కంచి, కాంచీపురం, కాంజీవరం
banarasi, benarasi, banaras, benares, varanasi, बनारसी, பனாரஸ், பனாரசி, బనారస్, బెనారస్
chanderi, चंदेरी, चन्देरी, சந்தேரி, చందేరి
maheshwari, माहेश्वरी, महेश्वरी, மகேஸ்வரி, మహేశ్వరి
ikat, ikkat, इकत, इक्कत, இக்கத், இகத், ఇక్కత్, ఇకత్
pochampally, pochampalli, पोचमपल्ली, போச்சம்பள்ளி, పోచంపల్లి
gadwal, गडवाल, गढ़वाल, கட்வால், கத்வால், గద్వాల్
uppada, उप्पाडा, உப்பாடா, ఉప్పాడ
mangalagiri, मंगलगिरी, மங்களகிரி, మంగళగిరి
venkatagiri, वेंकटगिरी, வெங்கடகிரி, వెంకటగిరి
dharmavaram, धर्मावरम, தர்மாவரம், ధర్మవరం
narayanpet, नारायणपेट, நாராயண்பேட், నారాయణపేట
mysore, mysuru, मैसूर, மைசூர், మైసూర్
chettinad, चेट्टीनाड, செட்டிநாடு, చెట్టినాడు
sungudi, சுங்குடி, சுங்கடி
arani, ஆரணி
kasavu, कसावु, கசவு, కసవు
paithani, पैठणी, पैठनी, பைத்தானி, పైఠానీ, పైథాని
patola, पटोला, படோலா, பட்டோலா, పటోలా
bandhani, bandhni, bandhej, बांधनी, बंधेज, बंधनी, பாந்தினி, பந்தனி, బాంధని, బాందినీ
leheriya, lehariya, लहरिया, லெஹரியா, లెహరియా
kota, कोटा, கோட்டா, కోటా
jamdani, जामदानी, ஜம்தானி, జమ్దానీ, జాందానీ
sambalpuri, संबलपुरी, சம்பல்புரி, సంబల్పురి
kalamkari, कलमकारी, கலம்காரி, కలంకారీ
ajrakh, अजरख, अजरक, அஜ்ரக், అజ్రఖ్
chikankari, chikan, चिकनकारी, சிக்கன்காரி, చికన్కారీ
kantha, कांथा, காந்தா, కాంతా
batik, बाटिक, பத்திக், బాతిక్
zari, jari, zarigai, jarigai, जरी, ஜரிகை, ஜரி, சரிகை, జరీ
border, kinari, karai, anchu, बॉर्डर, किनारी, பார்டர், கரை, బోర్డర్, బార్డర్, అంచు
pallu, munthanai, kongu, पल्लू, முந்தானை, பல்லு, కొంగు, పల్లు
print, printed, प्रिंट, प्रिंटेड, பிரிண்ட், ప్రింట్, ప్రింటెడ్
embroidery, embroidered, kadhai, कढ़ाई, எம்பிராய்டரி, ఎంబ్రాయిడరీ
checks, checked, kattam, gadulu, चेक, கட்டம், గడులు, గళ్ళ
plain, sada, सादा, प्लेन, பிளைன், ப்ளைன், ప్లెయిన్, సాదా
floral, फूल, பூ, పూల
butta, buti, butti, बूटी, புட்டா, బుట్టా`;

const COLOURS = `
red, lal, laal, sivappu, sigappu, sevappu, erupu, erra, लाल, रेड, சிவப்பு, சிகப்பு, ரெட், ఎరుపు, ఎర్ర, రెడ్
maroon, mehroon, arakku, मैरून, मरून, मेहरून, மெரூன், அரக்கு, మెరూన్
pink, gulabi, गुलाबी, पिंक, இளஞ்சிவப்பு, ரோஸ், பிங்க், గులాబీ, పింక్
peach, पीच, பீச், పీచ్
orange, narangi, kesari, narinja, नारंगी, केसरिया, ऑरेंज, ஆரஞ்சு, నారింజ, ఆరెంజ్
yellow, peela, peeli, manjal, pasupu, पीला, येलो, மஞ்சள், பசுப்பு, పసుపు, పసుపు పచ్చ, ఎల్లో, యెల్లో
green, hara, hari, pachai, pacha, aakupacha, हरा, ग्रीन, பச்சை, கிரீன், ఆకుపచ్చ, పచ్చ, గ్రీన్
teal, firozi, फिरोजी, டீல், టీల్
blue, neela, neeli, neelam, नीला, ब्लू, आसमानी, நீலம், நீல, ப்ளூ, புளூ, నీలం, నీలి, బ్లూ
purple, violet, baingani, jamuni, ootha, ooda, बैंगनी, जामुनी, पर्पल, ஊதா, பர்பிள், ఊదా, పర్పుల్
brown, bhura, bhuri, भूरा, ब्राउन, பழுப்பு, பிரவுன், గోధుమ, బ్రౌన్
beige, बेज, சந்தன, బేజ్
ivory, cream, क्रीम, கிரீம், క్రీమ్
white, safed, vellai, telupu, tella, सफेद, व्हाइट, வெள்ளை, வெண், ஒயிட், తెలుపు, తెల్ల, వైట్
grey, gray, sleti, sambal, स्लेटी, ग्रे, சாம்பல், கிரே, బూడిద, గ్రే
black, kala, kali, kaala, kaali, karuppu, nalupu, nalla, काला, ब्लैक, கருப்பு, கறுப்பு, பிளாக், నలుపు, నల్ల, బ్లాక్
gold, golden, sunehra, sunehri, thangam, bangaru, सुनहरा, गोल्डन, गोल्ड, தங்கம், தங்க, கோல்டு, బంగారు, గోల్డ్
silver, chandi, velli, vendi, चांदी, सिल्वर, வெள்ளி, சில்வர், వెండి, సిల్వర్
copper, कॉपर, காப்பர், కాపర్, రాగి`;

const OCCASIONS = `
wedding, bridal, bride, marriage, shaadi, shadi, dulhan, kalyanam, kalyana, muhurtham, pelli, शादी, दुल्हन, विवाह, கல்யாணம், கல்யாண, திருமணம், திருமண, முகூர்த்தம், முகூர்த்த, పెళ్లి, పెళ్ళి, వివాహ
festive, festival, tyohar, pandigai, panduga, त्योहार, பண்டிகை, పండుగ, పండగ
party, पार्टी, பார்ட்டி, పార్టీ
office, ऑफिस, ஆபீஸ், ఆఫీస్
daily, everyday, डेली, रोज, தினசரி, రోజువారీ`;

export const GLOSSARY = [GARMENTS, FABRICS, WEAVES, COLOURS, OCCASIONS]
  .flatMap((lines) => lines.trim().split('\n'))
  .map((line) => line.split(', '));

/** What people say around the thing that they want. */
export const FILLERS = `a an and for in of the with to me my i is are any some do you have show want need looking please pls buy
  colour color colours colors coloured shade type wear price cost rate rs rupee rupees inr budget range only online ladies women womens piece bit
  ka ki ke ko me mein wala wali wale rang liye aur hai kya koi mujhe chahiye dikhao dikhaiye
  venum vendum irukka iruka niram nira la ku kavali kaavali unda undha rangu lo kosam chupinchandi
  का की के को में वाला वाली वाले रंग कलर लिए और है क्या कोई मुझे चाहिए दिखाओ दिखाइए दिखाएं रुपये रुपए पीस
  நிறம் நிற நிறத்தில் கலர் கலரில் வண்ண வேண்டும் வேணும் இருக்கா எனக்கு ஒரு காட்டுங்க காட்டு விலை ரூபாய் ரூ உள்ள பீஸ் பிட்
  రంగు రంగులో కలర్ కావాలి ఉందా ఉన్నాయా నాకు ఒక లో కోసం చూపించండి చూపించు ధర రూపాయలు రూపాయల రూ ముక్క పీస్`;

/** One to ten, as they are said before "thousand". */
export const NUMBER_WORDS = [
  'one a ek oru एक ஒரு ఒక',
  'two do rendu irandu दो ரெண்டு இரண்டு రెండు',
  'three teen moonu moodu तीन மூணு மூன்று మూడు',
  'four char chaar naalu nalugu चार நாலு நான்கு నాలుగు',
  'five panch paanch anju aidu पांच पाँच அஞ்சு ஐந்து ఐదు',
  'six chhe aaru छह छः ஆறு ఆరు',
  'seven saat ezhu edu सात ஏழு ఏడు',
  'eight aath ettu enimidi आठ எட்டு ఎనిమిది',
  'nine nau onbadhu tommidi नौ ஒன்பது తొమ్మిది',
  'ten das pathu padi दस பத்து పది',
].map((words) => words.split(' '));
