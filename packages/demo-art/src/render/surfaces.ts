import type { Scene, Sheet } from '../scenes/scene';
import { buildMesh, type Size, type Vertex } from './mesh';

const BACKDROP = 255;

/** What the camera sees at each pixel, before it is coloured or lit. */
export interface Surfaces extends Size {
  /** The nearest sheet's place in the scene, or `BACKDROP`. */
  sheet: Uint8Array;
  depth: Float32Array;
  facingX: Float32Array;
  facingY: Float32Array;
  along: Float32Array;
  across: Float32Array;
  /** How many layers of cloth lie here, which decides how dense a sheer fabric looks. */
  layers: Uint8Array;
}

function fillTriangle(
  out: Surfaces,
  sheet: Sheet,
  id: number,
  a: Vertex,
  b: Vertex,
  c: Vertex,
): void {
  const area = (b.column - a.column) * (c.row - a.row) - (c.column - a.column) * (b.row - a.row);
  if (!area) return;
  const left = Math.max(0, Math.ceil(Math.min(a.column, b.column, c.column) - 0.5));
  const right = Math.min(out.width, Math.max(a.column, b.column, c.column));
  const top = Math.max(0, Math.ceil(Math.min(a.row, b.row, c.row) - 0.5));
  const bottom = Math.min(out.height, Math.max(a.row, b.row, c.row));
  const layer = typeof sheet.material === 'number' ? 1 : 0;

  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      // Sampling just off the centre keeps pixels from landing exactly on a shared edge.
      const dx = column + 0.5013 - a.column;
      const dy = row + 0.5007 - a.row;
      const wb = (dx * (c.row - a.row) - (c.column - a.column) * dy) / area;
      const wc = ((b.column - a.column) * dy - dx * (b.row - a.row)) / area;
      const wa = 1 - wb - wc;
      if (wa < 0 || wb < 0 || wc < 0) continue;
      if (sheet.keeps) {
        const x = wa * a.point[0] + wb * b.point[0] + wc * c.point[0];
        const y = wa * a.point[1] + wb * b.point[1] + wc * c.point[1];
        if (!sheet.keeps(x, y)) continue;
      }
      const pixel = row * out.width + column;
      const depth = wa * a.point[2] + wb * b.point[2] + wc * c.point[2];
      out.layers[pixel] = (out.layers[pixel] ?? 0) + layer;
      if (depth <= (out.depth[pixel] ?? 0)) continue;
      out.sheet[pixel] = id;
      out.depth[pixel] = depth;
      out.facingX[pixel] = wa * a.facingX + wb * b.facingX + wc * c.facingX;
      out.facingY[pixel] = wa * a.facingY + wb * b.facingY + wc * c.facingY;
      out.along[pixel] = wa * a.along + wb * b.along + wc * c.along;
      out.across[pixel] = wa * a.across + wb * b.across + wc * c.across;
    }
  }
}

export function findSurfaces(scene: Scene, size: Size): Surfaces {
  const pixels = size.width * size.height;
  const out: Surfaces = {
    width: size.width,
    height: size.height,
    sheet: new Uint8Array(pixels).fill(BACKDROP),
    depth: new Float32Array(pixels).fill(scene.backdrop),
    facingX: new Float32Array(pixels),
    facingY: new Float32Array(pixels),
    along: new Float32Array(pixels),
    across: new Float32Array(pixels),
    layers: new Uint8Array(pixels),
  };
  scene.sheets.forEach((sheet, id) => {
    const mesh = buildMesh(sheet, scene.camera, size);
    mesh.forEach((vertices, row) => {
      const below = mesh[row + 1];
      vertices.forEach((a, column) => {
        const b = vertices[column + 1];
        const c = below?.[column];
        const d = below?.[column + 1];
        if (!b || !c || !d) return;
        fillTriangle(out, sheet, id, a, b, c);
        fillTriangle(out, sheet, id, b, d, c);
      });
    });
  });
  return out;
}
