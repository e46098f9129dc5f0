/** Colours in shoppers' words, in the order that swatches are shown. Products store the names. */
export const COLOURS = [
  { name: 'red', swatch: '#b81c25' },
  { name: 'maroon', swatch: '#621426' },
  { name: 'pink', swatch: '#dd5f8d' },
  { name: 'peach', swatch: '#f2b797' },
  { name: 'orange', swatch: '#df6a1c' },
  { name: 'yellow', swatch: '#e8b923' },
  { name: 'green', swatch: '#2f7a43' },
  { name: 'teal', swatch: '#17808a' },
  { name: 'blue', swatch: '#24489c' },
  { name: 'purple', swatch: '#6a3389' },
  { name: 'brown', swatch: '#63402b' },
  { name: 'beige', swatch: '#d3b88e' },
  { name: 'ivory', swatch: '#f0e7d0' },
  { name: 'white', swatch: '#ffffff' },
  { name: 'grey', swatch: '#85888d' },
  { name: 'black', swatch: '#1b191a' },
  { name: 'gold', swatch: '#c9a24b' },
  { name: 'silver', swatch: '#c9cacc' },
  { name: 'copper', swatch: '#bb7344' },
] as const;

export type ColourName = (typeof COLOURS)[number]['name'];

/** Nothing for a colour that the seller has named freely. */
export function swatchOf(name: string): string | undefined {
  return COLOURS.find((colour) => colour.name === name)?.swatch;
}

/** "red" becomes "Red". */
export function colourLabel(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** A name for a piece that has none, such as "Red and Green Silk Saree". */
export function suggestName(colours: string[], fabric: string, kind: string): string {
  const shades = colours.slice(0, 2).map(colourLabel).join(' and ');
  const cloth = fabric.split(/\s+/).map(colourLabel).join(' ');
  return [shades, cloth, cloth.toLowerCase().includes(kind.toLowerCase()) ? '' : kind]
    .filter(Boolean)
    .join(' ');
}
