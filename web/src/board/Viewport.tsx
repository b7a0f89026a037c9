import { type ComponentChildren, createContext } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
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
  viewOf,
  whole,
} from "./camera";
import { type Box, centre, type Point, within } from "./geometry";
import { type Gestures, useGestures } from "./gestures";
import { Minimap } from "./Minimap";

interface Props {
  bounds: Box;
  scales: Scales | undefined;
  /** The part of a large board that matters. Until the player steers, the view closes in on it. */
  frame: Box | undefined;
  /** A part of the board to bring into view whenever it changes. */
  interest: Box | undefined;
  /** A point to put in the middle of the window, each time that one is given. */
  sought?: Point | undefined;
  /** The board in small, if it is large enough to need a minimap. */
  overview?: ComponentChildren;
  gestures: Gestures;
  children: ComponentChildren;
}

/** The length of one pixel on the board, for what must keep its size at any zoom. */
export const Pixel = createContext(1);

/** The part of a vast board in and about the window, as it was when the camera last stopped. */
export const Sight = createContext<Box | undefined>(undefined);

/** A part of a vast board that holds the window wherever the camera is going. It shifts only when the window leaves it. */
export const Vicinity = createContext<Box | undefined>(undefined);

const middle = { x: 0, y: 0 };

/** A window on the board, with pan and zoom. Its children are not rendered again when it moves. */
export function Viewport({
  bounds,
  scales = usualScales,
  frame,
  interest,
  sought,
  overview,
  gestures,
  children,
}: Props) {
  const pane = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>();
  const [state, setState] = useState<{ camera?: Camera; chosenScale?: number; glide?: boolean }>({});

  useLayoutEffect(() => {
    const measure = () => {
      const box = pane.current?.getBoundingClientRect();
      if (box?.width && box.height) setSize({ width: box.width, height: box.height });
    };
    const observer = new ResizeObserver(measure);
    if (pane.current) observer.observe(pane.current);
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
  // Until the player zooms, a new window size gets the scale that suits it.
  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs because the size changed.
  useLayoutEffect(() => setState((old) => (old.chosenScale ? old : {})), [size]);
  const width = useRef(0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the camera follows the box's place, not its identity.
  useLayoutEffect(() => {
    // When a sheet takes part of the window, the least move would leave what it tells of at the very edge.
    const narrowed = !!size && size.width < width.current;
    width.current = size?.width ?? 0;
    if (!size || !interest) return;
    setState((old) => {
      const wanted = old.chosenScale ?? opening(bounds, size, scales, frame).scale;
      const from = { ...settled(old.camera, size), ...(narrowed && centre(interest)) };
      return { ...old, camera: showing(from, interest, size, wanted, scales.legible), glide: true };
    });
  }, [interest?.x, interest?.y, interest?.width, interest?.height, size]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs because a point was given.
  useEffect(() => sought && steer((old) => ({ ...old, ...sought }), true), [sought]);

  // A vast board is painted for the camera at rest. While that moves, the browser only slides and scales the picture.
  const [rested, setRested] = useState<Camera>();
  const painted = overview ? (rested ?? camera) : camera;
  // biome-ignore lint/correctness/useExhaustiveDependencies: it follows the camera's place, not its identity.
  useEffect(() => {
    if (!overview) return;
    const rest = () => {
      setRested(camera);
      setState((old) => ({ ...old, glide: false }));
    };
    const timer = setTimeout(rest, !rested ? 0 : state.glide ? 550 : 180);
    return () => clearTimeout(timer);
  }, [camera?.x, camera?.y, camera?.scale]);
  const sight = useMemo(
    () => rested && size && viewOf({ ...rested, scale: rested.scale / 1.15 }, size),
    [rested, size],
  );
  const vicinity = useRef<Box>(undefined);
  if (overview && camera && size) {
    const [view, old] = [viewOf(camera, size), vicinity.current];
    const ends = [view, { x: view.x + view.width, y: view.y + view.height }];
    if (!old || old.width > 2 * view.width || !ends.every((end) => within(old, end)))
      vicinity.current = viewOf({ ...camera, scale: camera.scale / 1.25 }, size);
  }
  const showsAll = !!size && !!camera && camera.scale <= whole(bounds, size).scale;

  const handlers = useGestures(gestures, {
    showsAll,
    toBoard: (offset: Point) => (camera ? pointAt(camera, offset) : offset),
    move: (from, to, factor) => steer((old) => moved(old, from, to, factor, scales)),
  });
  const zoom = (factor: number) => steer((old) => moved(old, middle, middle, factor, scales), true);

  const shift =
    size &&
    camera &&
    `translate(${size.width / 2 - camera.x * camera.scale}px, ${size.height / 2 - camera.y * camera.scale}px)`;
  const glide = state.glide ? "glide" : "";

  return (
    <div class="viewport">
      <div ref={pane} class="window" {...handlers}>
        {camera && painted && (
          // biome-ignore lint/a11y/useSemanticElements: no HTML element can stand in for an SVG.
          <svg
            role="group"
            aria-label="The board"
            class={overview ? `layer ${glide}` : undefined}
            style={overview ? { transform: `${shift} scale(${camera.scale / painted.scale})` } : undefined}
          >
            <g
              class={overview ? "camera" : `camera ${glide}`}
              style={{ transform: `${overview ? "" : shift} scale(${painted.scale})` }}
            >
              <Pixel.Provider value={1 / painted.scale}>
                <Sight.Provider value={sight}>
                  <Vicinity.Provider value={vicinity.current}>{children}</Vicinity.Provider>
                </Sight.Provider>
              </Pixel.Provider>
            </g>
          </svg>
        )}
      </div>
      <div class="instruments">
        {overview && size && camera && whole(bounds, size).scale < 0.8 * camera.scale && (
          <Minimap bounds={bounds} view={viewOf(camera, size)} onGo={(to) => steer((old) => ({ ...old, ...to }))}>
            {overview}
          </Minimap>
        )}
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
    </div>
  );
}
