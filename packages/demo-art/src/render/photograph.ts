import sharp, { type Sharp } from 'sharp';
import type { Look } from '../look';
import { type Fabric, weaveFabric } from '../fabric';
import { mix } from '../maths';
import { noise } from '../noise';
import type { Prop, Scene } from '../scenes/scene';
import { expose, linearColour, type Rgb } from './colour';
import { type Focus, throughLens } from './lens';
import { lightCloth, lightProp, type Spot } from './lighting';
import type { Size } from './mesh';
import { castShadows } from './shadows';
import { findSurfaces } from './surfaces';

/** Drawn this much larger and then reduced, to smooth the edges. */
const OVERSAMPLING = 1.5;

export interface Shot {
  scene: Scene;
  looks: readonly Look[];
  size: Size;
  wall: string;
  focus?: Focus;
  /** Brightness over the frame, with `x` and `y` from 0 to 1. */
  exposure?: (x: number, y: number) => number;
}

type Painter = (spot: Spot, into: Rgb) => void;

function windowLight(x: number, y: number): number {
  return 1.32 - 0.18 * x - 0.14 * y;
}

function propPainter(prop: Prop, wall: string): Painter {
  const props: Record<Prop, [hex: string, polish: number]> = {
    wall: [wall, 0],
    brass: ['#c79a4b', 1],
    wood: ['#5d3a22', 0.4],
    linen: ['#dcc9ab', 0],
  };
  const [hex, polish] = props[prop];
  const colour = linearColour(hex);
  return (spot, into) => {
    // A wall stands well back, where the room's light fills its shadows in.
    if (prop === 'wall') spot.ambient = mix(spot.ambient, 1, 0.6);
    lightProp(spot, colour, polish, into);
  };
}

function clothPainter(fabric: Fabric, wall: string): Painter {
  // The wall shows through sheer cloth, tinted by the dye it passes.
  const { red, green, blue } = linearColour(wall);
  const { body } = fabric.colours;
  const behind = {
    red: red * body.red ** 0.4,
    green: green * body.green ** 0.4,
    blue: blue * body.blue ** 0.4,
  };
  return (spot, into) => {
    lightCloth(spot, fabric, behind, into);
  };
}

export async function photograph(shot: Shot): Promise<Sharp> {
  const { scene, looks, size, wall, focus, exposure = windowLight } = shot;
  const width = Math.round(size.width * OVERSAMPLING);
  const height = Math.round(size.height * OVERSAMPLING);
  const pixelsPerCm = width / scene.camera.span;
  const fabrics = await Promise.all(looks.map((look) => weaveFabric(look, pixelsPerCm)));
  const painters = scene.sheets.map(({ material }) => {
    if (typeof material === 'string') return propPainter(material, wall);
    const fabric = fabrics[material];
    if (!fabric) throw new Error(`The scene needs a fabric number ${material}.`);
    return clothPainter(fabric, wall);
  });
  const paintBackdrop = propPainter('wall', wall);

  const surfaces = findSurfaces(scene, { width, height });
  const shadows = castShadows(surfaces, pixelsPerCm);
  const pixels = Buffer.alloc(width * height * 3);
  const spot: Spot = {
    along: 0,
    across: 0,
    facingX: 0,
    facingY: 0,
    layers: 0,
    direct: 0,
    ambient: 0,
  };
  const light: Rgb = { red: 0, green: 0, blue: 0 };
  for (let pixel = 0; pixel < width * height; pixel++) {
    spot.along = surfaces.along[pixel] ?? 0;
    spot.across = surfaces.across[pixel] ?? 0;
    spot.facingX = surfaces.facingX[pixel] ?? 0;
    spot.facingY = surfaces.facingY[pixel] ?? 0;
    spot.layers = surfaces.layers[pixel] ?? 0;
    spot.direct = shadows.direct[pixel] ?? 0;
    spot.ambient = shadows.ambient[pixel] ?? 0;
    const painter = painters[surfaces.sheet[pixel] ?? 0];
    (painter ?? paintBackdrop)(spot, light);
    const x = (pixel % width) / width;
    const y = pixel / (width * height);
    const plaster = painter ? 1 : 0.93 + 0.018 * noise(x * 9, y * 13);
    expose(light, exposure(x, y) * plaster, pixels, pixel);
  }
  const sharpPixels = await sharp(pixels, { raw: { width, height, channels: 3 } })
    .resize(size.width, size.height, { kernel: 'mitchell' })
    .toBuffer();
  return throughLens(sharpPixels, size, focus);
}
