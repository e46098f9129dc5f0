import { msg, say } from '@pallu/messages';

/** Colours in shoppers' words, in the order that swatches are shown. Products store the names. */
export const COLOURS = [
  { name: 'red', label: msg('Red'), swatch: '#b81c25' },
  { name: 'maroon', label: msg('Maroon'), swatch: '#621426' },
  { name: 'pink', label: msg('Pink'), swatch: '#dd5f8d' },
  { name: 'peach', label: msg('Peach'), swatch: '#f2b797' },
  { name: 'orange', label: msg('Orange'), swatch: '#df6a1c' },
  { name: 'yellow', label: msg('Yellow'), swatch: '#e8b923' },
  { name: 'green', label: msg('Green'), swatch: '#2f7a43' },
  { name: 'teal', label: msg('Teal'), swatch: '#17808a' },
  { name: 'blue', label: msg('Blue'), swatch: '#24489c' },
  { name: 'purple', label: msg('Purple'), swatch: '#6a3389' },
  { name: 'brown', label: msg('Brown'), swatch: '#63402b' },
  { name: 'beige', label: msg('Beige'), swatch: '#d3b88e' },
  { name: 'ivory', label: msg('Ivory'), swatch: '#f0e7d0' },
  { name: 'white', label: msg('White'), swatch: '#ffffff' },
  { name: 'grey', label: msg('Grey'), swatch: '#85888d' },
  { name: 'black', label: msg('Black'), swatch: '#1b191a' },
  { name: 'gold', label: msg('Gold'), swatch: '#c9a24b' },
  { name: 'silver', label: msg('Silver'), swatch: '#c9cacc' },
  { name: 'copper', label: msg('Copper'), swatch: '#bb7344' },
] as const;

export type ColourName = (typeof COLOURS)[number]['name'];

/** Nothing for a colour that the seller has named freely. */
export function swatchOf(name: string): string | undefined {
  return COLOURS.find((colour) => colour.name === name)?.swatch;
}

export function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** "red" becomes "Red", in the current language. */
export function colourLabel(name: string): string {
  return say(COLOURS.find((colour) => colour.name === name)?.label ?? capitalised(name));
}

/** A name for a piece that has none, such as "Red and Green Silk Saree". */
export function suggestName(colours: string[], fabric: string, kind: string): string {
  const shades = colours.slice(0, 2).map(capitalised).join(' and ');
  const cloth = fabric.split(/\s+/).map(capitalised).join(' ');
  return [shades, cloth, cloth.toLowerCase().includes(kind.toLowerCase()) ? '' : kind]
    .filter(Boolean)
    .join(' ');
}
