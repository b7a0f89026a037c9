import type { ComponentChildren } from "preact";
import { type Box, type Point, viewBox } from "./geometry";

interface Props {
  bounds: Box;
  /** What the window shows. */
  view: Box;
  onGo(to: Point): void;
  children: ComponentChildren;
}

/** The whole board in small. Pressing or dragging on it takes the window there. */
export function Minimap({ bounds, view, onGo, children }: Props) {
  const go = (event: PointerEvent) => {
    if (event.buttons !== 1) return;
    const map = event.currentTarget as Element;
    const box = map.getBoundingClientRect();
    map.setPointerCapture(event.pointerId);
    onGo({
      x: bounds.x + ((event.clientX - box.x) / box.width) * bounds.width,
      y: bounds.y + ((event.clientY - box.y) / box.height) * bounds.height,
    });
  };
  const share = (part: number, all: number) => `${(100 * part) / all}%`;
  return (
    <div
      class="minimap"
      style={{ "--aspect": String(bounds.width / bounds.height) }}
      onPointerDown={go}
      onPointerMove={go}
    >
      <svg viewBox={viewBox(bounds)} aria-hidden="true">
        {children}
      </svg>
      <i
        style={{
          width: share(view.width, bounds.width),
          height: share(view.height, bounds.height),
          translate: `${share(view.x - bounds.x, view.width)} ${share(view.y - bounds.y, view.height)}`,
        }}
      />
    </div>
  );
}
