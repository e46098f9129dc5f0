import { times } from '../maths';
import type { Camera, Point, Sheet } from '../scenes/scene';

export interface Size {
  width: number;
  height: number;
}

export interface Vertex {
  /** Position in the picture, in pixels. */
  column: number;
  row: number;
  point: Point;
  /** The direction it faces; the third part, towards the viewer, follows from these two. */
  facingX: number;
  facingY: number;
  along: number;
  across: number;
}

const FINE_MESH = [280, 150] as const;
const ORIGIN: Point = [0, 0, 0];

function difference(a: Point = ORIGIN, b: Point = ORIGIN): Point {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

function lengthOf([x, y, z]: Point): number {
  return Math.sqrt(x * x + y * y + z * z);
}

function facing([ax, ay, az]: Point, [bx, by, bz]: Point): [number, number] {
  const normal: Point = [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx];
  const scale = (normal[2] < 0 ? -1 : 1) / (lengthOf(normal) || 1);
  return [normal[0] * scale, normal[1] * scale];
}

/** How far along the row each point lies, from 0 to 1, measured over its folds. */
function tapeMeasure(points: Point[]): number[] {
  let total = 0;
  const distances = points.map((point, index) => {
    total += lengthOf(difference(point, points[index - 1] ?? point));
    return total;
  });
  return distances.map((distance) => distance / (total || 1));
}

/** Samples a sheet into rows of vertices, as the camera sees them. */
export function buildMesh(sheet: Sheet, camera: Camera, size: Size): Vertex[][] {
  const [columns, rows] = sheet.mesh ?? FINE_MESH;
  const { span, centre, roll = 0, pitch = 0 } = camera;
  const [cos, sin] = [Math.cos(roll), Math.sin(roll)];
  const scale = size.width / span;
  const grid = times(rows + 1, (row) =>
    times(columns + 1, (column) => sheet.place(column / columns, row / rows)),
  );

  return grid.map((points, row) => {
    const tape = tapeMeasure(points);
    const above = grid[row - 1] ?? points;
    const below = grid[row + 1] ?? points;
    return points.map((point, column) => {
      const sideways = difference(points[column + 1] ?? point, points[column - 1] ?? point);
      const [faceX, faceY] = facing(sideways, difference(below[column], above[column]));
      const [along, across] = sheet.cut?.(tape[column] ?? 0, row / rows, point) ?? point;
      const x = point[0] - centre[0];
      const y = point[1] - centre[1] + point[2] * pitch;
      return {
        column: size.width / 2 + (x * cos - y * sin) * scale,
        row: size.height / 2 + (x * sin + y * cos) * scale,
        point,
        facingX: faceX * cos - faceY * sin,
        facingY: faceX * sin + faceY * cos,
        along,
        across,
      };
    });
  });
}
