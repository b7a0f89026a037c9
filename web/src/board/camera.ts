import { type Box, centre, type Point } from "./geometry";

/** Which point of the board is in the middle of the window, and how many pixels a unit of the board takes. */
export interface Camera extends Point {
  scale: number;
}

export interface Size {
  width: number;
  height: number;
}

/** The smallest scale at which a finger can pick a piece, one at which it is easy, and the largest of any use. */
export interface Scales {
  touchable: number;
  comfortable: number;
  closest: number;
  /** The board is so large that a small window shows only part of it either way, at the comfortable scale. */
  vast?: boolean;
  /** The smallest to which the camera zooms out unasked. */
  legible?: number;
}

export const usualScales: Scales = { touchable: 0.5, comfortable: 0.7, closest: 2.6 };

const scaleToFit = (box: Box, size: Size) => Math.min(size.width / box.width, size.height / box.height);

export const whole = (bounds: Box, size: Size): Camera => ({ ...centre(bounds), scale: scaleToFit(bounds, size) });

/** The scale below which a view closes in on its frame, and the most that it then takes. */
const [small, framed] = [0.7, 1.2];

/** The whole board, or the frame if that is much larger on the screen, unless pieces would be too small to touch. */
export function opening(bounds: Box, size: Size, { touchable, comfortable, vast }: Scales, frame?: Box): Camera {
  const filling = vast ? comfortable : Math.max(size.width / bounds.width, size.height / bounds.height);
  const box = frame && scaleToFit(bounds, size) < small ? frame : bounds;
  const scale = box === bounds ? scaleToFit(box, size) : Math.min(framed, scaleToFit(box, size));
  return { ...centre(box), scale: scale < touchable ? Math.min(comfortable, filling) : scale };
}

/** The nearest camera that keeps the board in the window. */
export function confined(camera: Camera, bounds: Box, size: Size, { closest }: Scales): Camera {
  const scale = Math.max(scaleToFit(bounds, size), Math.min(closest, camera.scale));
  const middle = centre(bounds);
  const keep = (at: number, mid: number, extent: number, window: number) => {
    const slack = Math.max(0, (extent - window / scale) / 2);
    return Math.max(mid - slack, Math.min(mid + slack, at));
  };
  return {
    x: keep(camera.x, middle.x, bounds.width, size.width),
    y: keep(camera.y, middle.y, bounds.height, size.height),
    scale,
  };
}

/** The point of the board at an offset, in pixels, from the middle of the window. */
export const pointAt = (camera: Camera, offset: Point): Point => ({
  x: camera.x + offset.x / camera.scale,
  y: camera.y + offset.y / camera.scale,
});

/** The part of the board that a window shows. */
export const viewOf = (camera: Camera, { width, height }: Size): Box => ({
  ...pointAt(camera, { x: -width / 2, y: -height / 2 }),
  width: width / camera.scale,
  height: height / camera.scale,
});

/** Scales the view, and carries what was at one offset to another. */
export function moved(camera: Camera, from: Point, to: Point, factor: number, { closest }: Scales): Camera {
  const held = pointAt(camera, from);
  const scale = Math.min(closest, camera.scale * factor);
  return { x: held.x - to.x / scale, y: held.y - to.y / scale, scale };
}

/** The least move that shows a box, at the scale wanted or as near to it as the box and `least` allow. */
export function showing(camera: Camera, box: Box, size: Size, wanted: number, least = 0): Camera {
  const scale = Math.min(wanted, Math.max(least, scaleToFit(box, size)));
  const slide = (at: number, start: number, extent: number, window: number) =>
    extent > window / scale
      ? start + extent / 2
      : Math.min(start + window / scale / 2, Math.max(start + extent - window / scale / 2, at));
  return {
    x: slide(camera.x, box.x, box.width, size.width),
    y: slide(camera.y, box.y, box.height, size.height),
    scale,
  };
}
