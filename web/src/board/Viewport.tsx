import { type ComponentChildren, createContext } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../ui/Icon";
import {
  type Camera,
  confined,
  moved,
  opening,
  pointAt,
  type Scales,
  type Size,
  showing,
  usualScales,
  whole,
} from "./camera";
import type { Box, Point } from "./geometry";
import { type Gestures, useGestures } from "./gestures";

interface Props {
  bounds: Box;
  scales: Scales | undefined;
  /** The part of a large board that matters. Until the player steers, the view closes in on it. */
  frame: Box | undefined;
  /** A part of the board to bring into view whenever it changes. */
  interest: Box | undefined;
  gestures: Gestures;
  children: ComponentChildren;
}

/** The length of one pixel on the board, for what must keep its size at any zoom. */
export const Pixel = createContext(1);

const middle = { x: 0, y: 0 };

/** A window on the board, with pan and zoom. Its children are not rendered again when it moves. */
export function Viewport({ bounds, scales = usualScales, frame, interest, gestures, children }: Props) {
  const svg = useRef<SVGSVGElement>(null);
  const [size, setSize] = useState<Size>();
  const [state, setState] = useState<{ camera?: Camera; chosenScale?: number; glide?: boolean }>({});

  useLayoutEffect(() => {
    const measure = () => {
      const box = svg.current?.getBoundingClientRect();
      if (box?.width && box.height) setSize({ width: box.width, height: box.height });
    };
    const observer = new ResizeObserver(measure);
    if (svg.current) observer.observe(svg.current);
    measure();
    return () => observer.disconnect();
  }, []);

  const settled = (camera: Camera | undefined, window: Size) =>
    confined(camera ?? opening(bounds, window, scales, frame), bounds, window, scales);
  const camera = size && settled(state.camera, size);

  const steer = (change: (camera: Camera, size: Size) => Camera, glide = false) =>
    setState((old) => {
      if (!size) return old;
      const next = settled(change(settled(old.camera, size), size), size);
      return { camera: next, chosenScale: next.scale, glide };
    });

  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs because the frame changed.
  useLayoutEffect(() => setState((old) => (old.chosenScale ? old : { glide: true })), [frame]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the camera follows the box's place, not its identity.
  useEffect(() => {
    if (!size || !interest) return;
    setState((old) => {
      const wanted = old.chosenScale ?? opening(bounds, size, scales, frame).scale;
      return { ...old, camera: showing(settled(old.camera, size), interest, size, wanted), glide: true };
    });
  }, [interest?.x, interest?.y, interest?.width, interest?.height, size]);
  // Until the player zooms, a new window size gets the scale that suits it.
  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs because the size changed.
  useLayoutEffect(() => setState((old) => (old.chosenScale ? old : {})), [size]);

  const handlers = useGestures(gestures, {
    showsAll: !!size && !!camera && camera.scale <= whole(bounds, size).scale,
    toBoard: (offset: Point) => (camera ? pointAt(camera, offset) : offset),
    move: (from, to, factor) => steer((old) => moved(old, from, to, factor, scales)),
  });
  const zoom = (factor: number) => steer((old) => moved(old, middle, middle, factor, scales), true);

  return (
    <div class="viewport">
      {/* biome-ignore lint/a11y/useSemanticElements: no HTML element can stand in for an SVG. */}
      <svg ref={svg} role="group" aria-label="The board" {...handlers}>
        {size && camera && (
          <g
            class={state.glide ? "camera glide" : "camera"}
            style={{
              transform: `translate(${size.width / 2 - camera.x * camera.scale}px, ${size.height / 2 - camera.y * camera.scale}px) scale(${camera.scale})`,
            }}
          >
            <Pixel.Provider value={1 / camera.scale}>{children}</Pixel.Provider>
          </g>
        )}
      </svg>
      <div class="zoom">
        <IconButton name="plus" label="Zoom in" onClick={() => zoom(1.35)} />
        <IconButton name="minus" label="Zoom out" onClick={() => zoom(1 / 1.35)} />
        <IconButton
          name="fit"
          label="Show the whole board"
          onClick={() => steer((_, window) => whole(bounds, window), true)}
        />
      </div>
    </div>
  );
}
