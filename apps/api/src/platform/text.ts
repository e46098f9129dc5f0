/** At most so many characters. It never cuts one in half, which PostgreSQL and JSON readers refuse. */
export function shorten(text: string, longest: number): string {
  const characters = Array.from(text);
  return characters.length > longest ? `${characters.slice(0, longest - 1).join('')}…` : text;
}
