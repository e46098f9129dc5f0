import type { ColourName } from '@pallu/rules';
import type { Shade } from './oklch';

/** Black cloth shines, and in daylight its shine is the blue of the sky. Navy is more vivid. */
function isBlack({ lightness, hue }: Shade, vividness: number): boolean {
  const most = hue > 200 && hue < 265 ? 0.12 : lightness < 0.36 ? 0.085 : 0.045;
  return lightness < 0.44 && vividness < most;
}

function nameWarm({ lightness, hue }: Shade, vividness: number): ColourName {
  if (hue < (lightness > 0.55 && vividness > 0.19 ? 33 : 36)) {
    if (vividness < 0.12 && lightness < 0.55) return 'brown';
    if (lightness < 0.37) return 'maroon';
    return lightness > 0.6 && vividness < 0.27 ? 'pink' : 'red';
  }
  if (hue < 60) {
    if (lightness > 0.64 && vividness < 0.15) return 'peach';
    return vividness < 0.17 || lightness < 0.38 ? 'brown' : 'orange';
  }
  if (lightness < 0.5) return hue < 91 ? 'brown' : 'green';
  if (vividness < 0.06 && lightness > 0.75) return 'ivory';
  if (vividness < (hue < 83 ? 0.17 : 0.085)) return 'beige';
  // The hue that is lemon when bright is mehndi green when darker.
  return hue < Math.max(91, 52 + 66 * lightness) ? 'yellow' : 'green';
}

function nameCool({ lightness, hue }: Shade, vividness: number): ColourName {
  if (hue >= 286) return 'purple';
  // Teal is strong and of middling depth. Otherwise it is mint, sky blue or bottle green.
  if (lightness > 0.6) {
    // A lamp turns sky blue into a green too faint to be a dye.
    if (hue > 203 || (vividness < 0.04 && hue > 125)) return 'blue';
    return hue < 155 || vividness < 0.08 ? 'green' : 'teal';
  }
  if (hue < (lightness < 0.36 ? 203 : 176)) return 'green';
  return hue < 236 ? 'teal' : 'blue';
}

/** What a shopper would call this shade. Gold, silver and copper are a sheen, so never read. */
export function nameShade(shade: Shade): ColourName {
  const { lightness, chroma, hue } = shade;
  // Unlike chroma, this hardly changes between the crest of a fold and its shadow.
  const vividness = chroma / Math.max(lightness, 0.25);
  if (isBlack(shade, vividness)) return 'black';
  if (vividness < (lightness < 0.7 ? 0.045 : 0.022)) return lightness < 0.78 ? 'grey' : 'white';
  if (hue >= 335 || hue < (lightness > 0.5 ? 18 : 14)) return lightness < 0.42 ? 'maroon' : 'pink';
  return hue < 111 ? nameWarm(shade, vividness) : nameCool(shade, vividness);
}
