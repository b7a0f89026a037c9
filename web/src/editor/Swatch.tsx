import type { Board, EditorTool } from "../api/types";
import { liveryOf } from "../art/livery";
import { Token } from "../art/Token";
import { hexPath } from "../board/hex/shape";
import { Terrain as HexTerrain } from "../board/hex/Terrain";
import { Terrain as TableTerrain } from "../board/table/Terrain";

interface Props {
  board: Board;
  tool: EditorTool;
}

const patch = Array.from({ length: 12 }, (_, i) => ({
  x: 34 * Math.cos((i * Math.PI) / 6),
  y: 29 * Math.sin((i * Math.PI) / 6),
}));
const course = [-34, -12, 12, 34].map((x, i) => ({ x, y: i % 2 ? -8 : 8 }));

/** What a tool makes, drawn about the origin at the size that it has on the board. */
export function Likeness({ board, tool, edge }: Props & { edge?: string | undefined }) {
  const { legend, side = "", piece, grip } = tool;
  const livery = liveryOf(board.sides, side);
  if (piece) {
    const shown = { id: "", kind: "kind", side, at: "", leader: piece === "leader" };
    return <Token piece={shown} legend={{ kind: legend }} livery={livery} mirrored={side === board.sides[1].id} />;
  }
  return (
    <g class={side ? livery.colour : undefined}>
      {board.table ? (
        <TableTerrain
          legend={legend}
          area={grip === "line" ? { shape: [], line: course, width: 18 } : { shape: patch, line: [], width: 0 }}
        />
      ) : (
        <>
          {!edge && <path class="field-0" d={hexPath()} />}
          <HexTerrain
            legend={{ ...legend, code: legend.code ?? "" }}
            edges={grip === "hexside" ? (edge ? [edge] : ["E", "NE"]) : undefined}
            vast={board.hexes?.counters}
          />
        </>
      )}
    </g>
  );
}

export function Swatch({ board, tool }: Props) {
  const half = tool.piece === "leader" ? 26 : tool.piece || board.table ? 38 : 54;
  return (
    <svg class="swatch" viewBox={`${-half} ${-half} ${2 * half} ${2 * half}`} aria-hidden="true">
      <Likeness board={board} tool={tool} />
    </svg>
  );
}
