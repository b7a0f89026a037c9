import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { type Point, translate } from "../../board/geometry";
import { Pixel } from "../../board/Viewport";

/** The glass's radius, and how far above the finger it floats, in pixels. */
const [radius, lift] = [58, 100];

/** Draws its children and, while a finger drags, a glass above it that shows what the finger hides. */
export function Loupe({ at, children }: { at: Point | undefined; children: ComponentChildren }) {
  const pixel = useContext(Pixel);
  return (
    <>
      <g id="magnified">{children}</g>
      {at && (
        <g class="loupe" transform={`${translate(at)} scale(${pixel}) translate(0 ${-lift})`}>
          <clipPath id="glass">
            <circle r={radius} />
          </clipPath>
          <g clip-path="url(#glass)">
            <use href="#magnified" transform={`scale(${1.15 / pixel}) translate(${-at.x} ${-at.y})`} />
          </g>
          <circle class="loupe-rim" r={radius} />
        </g>
      )}
    </>
  );
}
