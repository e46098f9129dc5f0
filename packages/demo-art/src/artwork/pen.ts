import { times } from '../maths';

// Artwork is drawn as a mask: each colour channel says where one dye goes, and black is the body.
export const PATTERN = '#f00';
export const ACCENT = '#0f0';
export const BORDER = '#00f';
/** Whichever dye lies behind the motif. */
export const GROUND = 'currentColor';

export function shape(path: string, fill = PATTERN): string {
  return `<path d="${path}" fill="${fill}"/>`;
}

export function line(path: string, width: number, stroke = PATTERN): string {
  return `<path d="${path}" fill="none" stroke="${stroke}" stroke-width="${width}" stroke-linecap="round"/>`;
}

export function beadedLine(path: string, size: number, stroke = PATTERN): string {
  return `<g stroke-dasharray="0.01 ${size * 1.4}">${line(path, size, stroke)}</g>`;
}

export function dot(x: number, y: number, radius: number, fill = PATTERN): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
}

export function box(x: number, y: number, width: number, height: number, fill = PATTERN): string {
  return shape(`M${x} ${y}h${width}v${height}h${-width}z`, fill);
}

export function put(art: string, x: number, y: number, scale = 1, degrees = 0): string {
  return `<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale})">${art}</g>`;
}

export function flipped(art: string): string {
  return `<g transform="scale(-1 1)">${art}</g>`;
}

export function mirrored(art: string): string {
  return art + flipped(art);
}

export function repeat(count: number, draw: (index: number) => string): string {
  return times(count, draw).join('');
}

export function around(count: number, art: string, offset = 0): string {
  return repeat(count, (index) => put(art, 0, 0, 1, ((index + offset) * 360) / count));
}

/** A pointed petal or leaf growing upwards from the origin. */
export function petal(length: number, width: number, fill = PATTERN): string {
  const curve = `${width} ${-length * 0.3} ${width * 0.7} ${-length * 0.7} 0 ${-length}`;
  const back = `${-width * 0.7} ${-length * 0.7} ${-width} ${-length * 0.3} 0 0`;
  return shape(`M0 0C${curve}C${back}`, fill);
}

export function rhombus(radius: number, fill = PATTERN): string {
  return shape(`M0 ${-radius}L${radius} 0L0 ${radius}L${-radius} 0z`, fill);
}
