// Written by `npm run generate` from the catalogues.

export const LANGUAGES = ["en","hi","ta","te"];
export const STAFF_LANGUAGES = ["en","hi","ta"];
export const NAMES: Record<string, string> = {"en":"English","hi":"हिन्दी","ta":"தமிழ்","te":"తెలుగు"};
