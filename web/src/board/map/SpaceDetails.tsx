import type { Board, Piece, Scene, Space } from "../../api/types";
import { Facts, Stats } from "../../game/Details";
import { capital } from "../../ui/words";
import { pieceName } from "../Pieces";
import { CounterPortrait } from "./Counter";

const kinds: Readonly<Record<string, string>> = { city: "Walled city", capital: "Capital", tribe: "Tribal land" };

/** All about a space: who stands there, its markers and its province. */
export function SpaceDetails({ board, scene, space }: { board: Board; scene: Scene; space: Space }) {
  const sideName = (id: string | undefined) => board.sides.find((side) => side.id === id)?.name;
  const province = board.map?.provinces?.find(({ name }) => name === space.province);
  const ruler = sideName(scene.tiles.find((tile) => province && tile.province === province.name)?.side);
  const rule = ruler ? `held by ${ruler}` : "held by neither side";
  const tiles = scene.tiles.filter(({ at }) => at === space.name);
  const markers = tiles.map(({ kind, side, count }) =>
    [capital(board.legend[kind]?.name ?? kind), count, side && `(${sideName(side)})`].filter(Boolean).join(" "),
  );
  const rank = ({ leader, with: chief }: Piece) => (leader ? Number(!!chief) : 2);
  const pieces = scene.pieces
    .filter(({ at }) => at === space.name)
    .toSorted((a, b) => a.side.localeCompare(b.side) || rank(a) - rank(b));
  const leaders = pieces.filter(({ leader }) => leader);
  // Among several generals, a fact about "him" must say who is meant.
  const factsOf = (leader: Piece) =>
    (board.legend[leader.kind]?.facts ?? []).map((fact) =>
      leaders.length > 1 ? { ...fact, text: `${pieceName(board, leader)}: ${fact.text}` } : fact,
    );
  return (
    <>
      <article class="space-details">
        <h3>
          {space.name} <small>{space.province === space.name ? rule : space.province}</small>
        </h3>
        <p class="kind">{[kinds[space.kind], space.port && "Port", ...markers].filter(Boolean).join(" · ")}</p>
        {pieces.map((piece) => (
          <header key={piece.id}>
            <CounterPortrait board={board} piece={piece} count={piece.strength} />
            <p>
              <b>{pieceName(board, piece)}</b>{" "}
              <span class="kind">
                {[piece.inside && "inside the walls", ...(piece.marks ?? []).map((mark) => board.legend[mark]?.name)]
                  .filter(Boolean)
                  .join(", ")}
              </span>
            </p>
            {piece.leader && <Stats legend={board.legend[piece.kind]} />}
          </header>
        ))}
        <Facts
          facts={[
            ...leaders.flatMap(factsOf),
            ...(space.facts ?? []),
            ...tiles.flatMap(({ kind, count }) => (count && board.legend[kind]?.facts) || []),
          ]}
        />
      </article>
      {province && (province.name !== space.name || province.facts) && (
        <article>
          <h3>
            {province.name} <small>{rule}</small>
          </h3>
          <Facts facts={province.facts} />
        </article>
      )}
    </>
  );
}
