// Written by `npm run generate` from the catalogues.

import hi from '../../catalogues/hi.json' with { type: 'json' };
import ta from '../../catalogues/ta.json' with { type: 'json' };
import te from '../../catalogues/te.json' with { type: 'json' };

export const CATALOGUES: Record<string, Record<string, string>> = { hi, ta, te };
