import type { ColourName } from '@pallu/rules';
import type { Shade } from './oklch';

function nameNeutral({ lightness }: Shade): ColourName {
  if (lightness < 0.36) return 'black';
  return lightness < 0.78 ? 'grey' : 'white';
}

function nameWarm({ lightness, hue }: Shade, vividness: number): ColourName {
  if (hue < (lightness > 0.6 && vividness > 0.19 ? 33 : 36)) {
    if (vividness < 0.12 && lightness < 0.55) return 'brown';
    if (lightness < 0.37) return 'maroon';
    return lightness > 0.6 && vividness < 0.27 ? 'pink' : 'red';
  }
  if (hue < 64) {
    if (lightness > 0.68 && vividness < 0.15) return 'peach';
    return vividness < 0.17 || lightness < 0.38 ? 'brown' : 'orange';
  }
  if (lightness < 0.5) return hue < 95 ? 'brown' : 'green';
  if (vividness < 0.06 && lightness > 0.75) return 'ivory';
  return vividness < (hue < 83 ? 0.17 : 0.085) ? 'beige' : 'yellow';
}

/** What a shopper would call this shade. Gold, silver and copper are a sheen, so never read. */
export function nameShade(shade: Shade): ColourName {
  const { lightness, chroma, hue } = shade;
  // Unlike chroma, this hardly changes between the crest of a fold and its shadow.
  const vividness = chroma / Math.max(lightness, 0.25);
  if (vividness < (lightness < 0.36 ? 0.085 : lightness < 0.7 ? 0.045 : 0.022))
    return nameNeutral(shade);
  if (hue >= 340 || hue < 14) return lightness < 0.42 ? 'maroon' : 'pink';
  if (hue < 108) return nameWarm(shade, vividness);
  // A lamp turns sky blue into a green too faint to be a dye.
  if (vividness < 0.04 && lightness > 0.6 && hue > 125 && hue < 292) return 'blue';
  // Teal is a strong colour: a pale one is called mint or sky blue.
  if (vividness < 0.08 && lightness > 0.6)
    return hue < 195 ? 'green' : hue < 292 ? 'blue' : 'purple';
  if (hue < (lightness > 0.6 ? 155 : 176)) return 'green';
  if (hue < 236) return 'teal';
  return hue < 292 ? 'blue' : 'purple';
}
