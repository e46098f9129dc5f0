import { type Dye, DYES, type Look } from './look';
import { borderArtwork, palluArtwork } from './artwork/bands';
import { CRAFTS } from './artwork/crafts';
import { FIELDS } from './artwork/fields';
import { MOTIFS } from './artwork/motifs';
import { type Coverage, rasterise } from './artwork/tile';
import { linearColour, type Rgb } from './render/colour';
import { type Finish, FINISHES } from './weaves';

/** From selvedge to selvedge, in centimetres. Narrower than life, so that both borders show. */
export const LOOM_WIDTH = 84;

/** From here on the cloth is drawn as a skirt: one border, with the motifs standing on it. */
export const SKIRT = 300;

/** Fields are enlarged so that their motifs still read on a small card. */
const FIELD_SCALE = 1.25;

const METALS: readonly Dye[] = ['gold', 'silver', 'copper'];

export interface Fabric {
  finish: Finish;
  colours: Record<'body' | keyof Coverage, Rgb>;
  patternIsMetal: boolean;
  accentIsMetal: boolean;
  /** Reads the cloth `along` centimetres from the pallu's end and `across` from a selvedge. */
  read(along: number, across: number, into: Coverage): void;
}

function colourOf(dye: Dye): Rgb {
  return linearColour(DYES[dye][0]);
}

export async function weaveFabric(look: Look, pixelsPerCm: number): Promise<Fabric> {
  const motif = MOTIFS[look.motif];
  const [field, border, pallu] = await Promise.all([
    rasterise(FIELDS[look.field](motif), pixelsPerCm * FIELD_SCALE),
    rasterise(borderArtwork(look.border, motif), pixelsPerCm),
    rasterise(palluArtwork(look.pallu, motif), pixelsPerCm),
  ]);
  const craft = CRAFTS[look.craft];
  // A field starts between two rows of motifs, so that no band cuts through one.
  const aboveBand = (distance: number): number => distance / FIELD_SCALE + field.height / 4;
  const [bodyDye, borderDye, patternDye, accentDye] = look.dyes;

  return {
    finish: FINISHES[look.weave],
    colours: {
      body: colourOf(bodyDye),
      border: colourOf(borderDye),
      pattern: colourOf(patternDye),
      accent: colourOf(accentDye),
    },
    patternIsMetal: METALS.includes(patternDye),
    accentIsMetal: METALS.includes(accentDye),
    read(along, across, into) {
      const fromEdge = along < SKIRT ? Math.min(across, LOOM_WIDTH - across) : across;
      const fromMiddle = across - LOOM_WIDTH / 2;
      if (fromEdge < border.height) craft(border, along, fromEdge, into);
      else if (along < pallu.height) craft(pallu, fromMiddle, along, into);
      else if (along < SKIRT)
        craft(field, fromMiddle / FIELD_SCALE, aboveBand(along - pallu.height), into);
      else craft(field, along / FIELD_SCALE, aboveBand(across - border.height), into);
    },
  };
}
