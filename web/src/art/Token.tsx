import type { Legend, Piece } from "../api/types";
import { Strokes } from "./drawing";
import { faces, marks, troops } from "./index";
import type { Livery } from "./livery";

interface Props {
  piece: Piece;
  legend: Readonly<Record<string, Legend>>;
  livery: Livery;
  /** Turns the figure to face left. */
  mirrored?: boolean;
}

/** The outline of a piece, about its centre. */
export const outline = (piece: Piece, livery: Livery) => (piece.leader ? livery.medallion : livery.block);

/** A piece, drawn about the origin: a unit is 58 units wide, and a leader 36. */
export function Token({ piece, legend, livery, mirrored }: Props) {
  const kind = legend[piece.kind];
  const figure = troops[kind?.icon ?? ""];
  const shape = outline(piece, livery);
  const frame = piece.leader ? "translate(-13 -13) scale(.26)" : "translate(-22 -26) scale(.44)";
  return (
    <g class={`token ${livery.colour} ${piece.leader ? "leader" : "unit"}`}>
      <path class="token-shadow" d={shape} transform="translate(1 3.5)" />
      <path class="token-face" d={shape} />
      {figure ? (
        <g transform={`${mirrored ? "scale(-1 1)" : ""} ${frame}`}>
          <Strokes drawing={figure} />
        </g>
      ) : (
        <text class="token-code">{kind?.code ?? piece.kind}</text>
      )}
      {piece.full ? <Pips strength={piece.strength ?? 0} full={piece.full} /> : null}
      {kind?.class && <Badge name={kind.class} x={-24} y={-22} family="face" />}
      {piece.marks?.map((mark, i) => (
        <Badge
          key={mark}
          name={legend[mark]?.icon || mark}
          code={legend[mark]?.code}
          x={piece.leader ? 15 : -29}
          y={(piece.leader ? 13 : 19) - i * 17}
          family="mark"
        />
      ))}
    </g>
  );
}

function Pips({ strength, full }: { strength: number; full: number }) {
  const pitch = Math.min(10.5, 46 / full);
  return (
    <g transform={`translate(${(-pitch * (full - 1)) / 2} 24)`}>
      {Array.from({ length: full }, (_, i) => (
        <circle key={i} class={i < strength ? "pip" : "pip lost"} cx={i * pitch} r={pitch * 0.35} />
      ))}
    </g>
  );
}

interface BadgeProps {
  name: string;
  /** Shown if there is no picture of that name. */
  code?: string | undefined;
  x: number;
  y: number;
  family: "face" | "mark";
}

export function Badge({ name, code = name.charAt(0), x, y, family }: BadgeProps) {
  const drawing = (family === "face" ? faces : marks)[name];
  return (
    <g class={`badge ${family}-${name}`} transform={`translate(${x} ${y})`}>
      <circle r="9" />
      {drawing ? (
        <g transform="translate(-6.5 -6.8) scale(.13)">
          <Strokes drawing={drawing} />
        </g>
      ) : (
        <text font-size={code.length > 1 ? 22 / code.length : undefined}>{code}</text>
      )}
    </g>
  );
}
