// What free handling draws on the board: ghosts, courses, handles and the ruler.
import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { Board, Piece } from "../../api/types";
import {
  ahead,
  bearing,
  between,
  boxAround,
  distance,
  minus,
  type Point,
  plus,
  polygon,
  polyline,
  translate,
} from "../../board/geometry";
import { area } from "../../board/hex/shape";
import { Pieces } from "../../board/Pieces";
import type { Surface } from "../../board/surface";
import { Arrow } from "../../board/Targets";
import { corners } from "../../board/table/measure";
import { Pixel } from "../../board/Viewport";
import type { Grasp } from "./grasp";
import { aimHandle, type Band, ghostHandle, headingHandle } from "./hands";
import type { Places } from "./places";

export function Ghosts({ board, surface, pieces }: { board: Board; surface: Surface; pieces: Piece[] | undefined }) {
  const Army = surface.Pieces ?? Pieces;
  return <g class="ghosts">{pieces && <Army board={board} surface={surface} pieces={pieces} />}</g>;
}

export function Sketch({ grasp, places, band }: { grasp: Grasp | undefined; places: Places; band: Band | undefined }) {
  return (
    <g class="sketch">
      {grasp?.plan && <Course grasp={grasp} places={places} />}
      {grasp && (!grasp.plan || (!places.surface.measure && grasp.stage === "shown")) && (
        <Handles grasp={grasp} places={places} />
      )}
      {band?.kind === "box" && <rect class="selecting" {...boxAround([band.from, band.to], 0)} />}
      {band?.kind === "ruler" && (
        <>
          <path class="ruler-edge" d={polyline([band.from, band.to])} />
          <path class="ruler" d={polyline([band.from, band.to])} />
          <Tag
            at={between(band.from, band.to, 0.5)}
            text={places.surface.measure?.words(distance(band.from, band.to))}
          />
        </>
      )}
    </g>
  );
}

interface Props {
  grasp: Grasp;
  places: Places;
}

function Handles({ grasp, places }: Props) {
  const pixel = useContext(Pixel);
  const lead = places.find(grasp.selection[0]);
  const angle = places.angleOf(lead);
  return (
    <>
      {grasp.tools.map((tool) => {
        if (tool.form !== "turn" && !(tool.form === "handle" && tool.handle)) return null;
        // A knob stands off on a stalk, clear of the bases however small they are on the screen.
        const foot = tool.handle ? places.gripOf(grasp, tool) : ahead(places.pointOf(lead), angle, 30);
        const at = ahead(foot, angle, 20 * pixel);
        return (
          <g key={tool.key} class={tool === grasp.tool ? "picked" : ""}>
            <path class="stalk" d={polyline([foot, at])} />
            <Knob at={at} angle={angle} handle={tool.key} label={tool.label}>
              {tool.form === "turn" ? turning : wheeling(bearing(places.pointOf(lead), foot) - angle)}
            </Knob>
          </g>
        );
      })}
    </>
  );
}

const turning = <path d="M-6 2A6.3 6.3 0 0 1 6 2M-7.5 -2L-6 3L-1.5 1M7.5 -2L6 3L1.5 1" />;

/** An arrow that curves forward and inward, from the side of the selection that it is on. */
const wheeling = (side: number) => (
  <path
    transform={Math.sin((side * Math.PI) / 180) < 0 ? "scale(-1 1)" : undefined}
    d="M4 6Q5 -3 -4 -4M-1 -7.5L-5 -4L-1.5 0"
  />
);

function Course({ grasp, places }: Props) {
  const pixel = useContext(Pixel);
  const { plan, draft, stage } = grasp;
  const { surface } = places;
  const { measure } = surface;
  const ghost = places.ghostOf(grasp);
  const lead = places.find(grasp.selection[0]);
  const dragged = grasp.toolFor(plan?.tool)?.form === "drag";
  const ghosts = draft?.ghosts ?? [];
  const outline = (piece: Piece | undefined, by: Point = { x: 0, y: 0 }) => {
    const base = piece && measure?.footprint(piece);
    return base ? polygon(corners({ ...base, ...plus(base, by) })) : "";
  };
  const trails =
    draft?.trails?.map((trail) => trail.map((p) => measure?.toBoard(p) ?? p)) ??
    (measure && ghost ? [[places.pointOf(lead), places.pointOf(ghost)]] : []);
  const refused = !!draft && !draft.actions?.length;
  const shift = plan?.at && dragged ? minus(plan.at, places.pointOf(lead)) : undefined;
  const box = ghosts.length > 0 ? boxAround(ghosts.map(places.pointOf), 0) : undefined;
  const [end, facing] = [places.pointOf(ghost), places.angleOf(ghost)];
  const reach = ghost && (measure?.footprint(ghost)?.depth ?? 70) / 2;
  const aims = stage === "held" && dragged && reach;
  return (
    <>
      <path class="trail" d={trails.map(polyline).join("")} />
      {!measure && draft?.path && <Arrow points={draft.path.map((cell) => surface.point(cell))} look="move" />}
      {refused && shift && ghosts.length === 0 && (
        <path class="ghost-edge refused" d={grasp.selection.map((id) => outline(places.find(id), shift)).join("")} />
      )}
      <path
        class={refused ? "ghost-edge refused" : "ghost-edge"}
        data-handle={stage === "held" ? ghostHandle : undefined}
        d={
          ghosts.map((piece) => outline(piece)).join("") ||
          area(ghosts.flatMap(({ at, also }) => (also ? [at, also] : at || [])).map((cell) => surface.point(cell)))
        }
      />
      {measure && plan?.at && stage === "held" && !(ghost && distance(plan.at, end) < 8) && (
        <circle class="aimed" cx={plan.at.x} cy={plan.at.y} r={4 * pixel} />
      )}
      {box && (
        <Tag
          at={{ x: box.x + box.width / 2, y: box.y - (reach ?? 12) - (aims ? 34 * pixel + (measure ? 0 : 8) : 0) }}
          text={draft?.costs?.map(({ name, value }) => worded(name, value)).join(" · ")}
        />
      )}
      {aims && measure && grasp.tools.some(({ form }) => form === "turn") && (
        <Knob at={ahead(end, facing, reach + 18 * pixel)} angle={facing} handle={aimHandle} label="Turn">
          {turning}
        </Knob>
      )}
      {aims &&
        draft?.headings?.map((heading) => {
          const angle = heading / 100 + places.upright;
          return (
            <Knob
              key={heading}
              at={ahead(end, angle, reach + (ghost?.also ? 40 : 8) + 14 * pixel)}
              angle={angle}
              handle={headingHandle + angle}
              label="Face this way"
            >
              <path d="M-5 3L0 -4L5 3" />
            </Knob>
          );
        })}
    </>
  );
}

/** A cost in the fewest words: "200 paces" needs no name, but "2" does. */
const worded = (name: string, value: string) =>
  /[a-z]{3}/i.test(value.replace(" of ", "")) ? value : `${name} ${value}`;

interface KnobProps {
  at: Point;
  angle: number;
  handle: string;
  label: string;
  children: ComponentChildren;
}

function Knob({ at, angle, handle, label, children }: KnobProps) {
  return (
    <g class="knob" data-handle={handle} transform={`${translate(at)} scale(${useContext(Pixel)}) rotate(${angle})`}>
      <title>{label}</title>
      <circle r="12" />
      {children}
    </g>
  );
}

function Tag({ at, text }: { at: Point; text: string | undefined }) {
  return (
    <text class="tag" y="-12" transform={`${translate(at)} scale(${useContext(Pixel)})`}>
      {text}
    </text>
  );
}
