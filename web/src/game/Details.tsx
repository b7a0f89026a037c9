import type { Board, Fact, Gesture, Legend, Piece, Scene, Stat, Tile } from "../api/types";
import { liveryOf } from "../art/livery";
import { Token } from "../art/Token";
import { pieceName } from "../board/Pieces";
import { RuleLink } from "../rules/RuleLink";
import { capital } from "../ui/words";

/** A measured table has no cells, so there a tile goes by its ID. */
const cellOf = (thing: Piece | Tile) => thing.at || thing.id;

/** Whether there is anything to say about what was pointed at. */
export const hasDetails = (scene: Scene, { card, piece, cell }: Gesture) =>
  !!card ||
  scene.pieces.some(({ id }) => id === piece) ||
  [...scene.pieces, ...scene.tiles].some((thing) => cellOf(thing) === cell);

/** All about a card, or a cell and what stands on it. */
export function Details({ board, scene, subject }: { board: Board; scene: Scene; subject: Gesture }) {
  const card = board.cards?.[subject.card ?? ""];
  if (card) {
    return (
      <article>
        <h3>{card.name}</h3>
        <p class="kind">{capital(card.group)} card</p>
        <p>
          {card.text} <RuleLink id={card.rule} />
        </p>
      </article>
    );
  }
  const cell = scene.pieces.find((piece) => piece.id === subject.piece)?.at ?? subject.cell;
  const rank = (piece: Piece) => (piece.id === subject.piece ? 0 : piece.leader ? 2 : 1);
  const pieces = scene.pieces.filter((piece) => piece.at === cell).sort((a, b) => rank(a) - rank(b));
  return (
    <>
      {pieces.map((piece) => (
        <PieceDetails key={piece.id} board={board} piece={piece} />
      ))}
      {scene.tiles
        .filter((tile) => cellOf(tile) === cell)
        .map((tile) => (
          <article key={tile.id}>
            <h3>
              {board.legend[tile.kind]?.name} <small>{tile.at}</small>
            </h3>
            <Facts facts={board.legend[tile.kind]?.facts} />
          </article>
        ))}
    </>
  );
}

function PieceDetails({ board, piece }: { board: Board; piece: Piece }) {
  const legend = board.legend[piece.kind];
  const marks = piece.marks?.flatMap((mark) => board.legend[mark] ?? []) ?? [];
  const kind = [
    board.sides.find((side) => side.id === piece.side)?.name,
    piece.name ? legend?.name : legend?.class,
    board.legend[piece.group ?? ""]?.name,
    piece.full && `${piece.strength ?? 0} of ${piece.full}`,
  ];
  return (
    <article>
      <header>
        <Portrait board={board} piece={piece} />
        <div>
          <h3>
            {pieceName(board, piece)} <small>{board.table ? !piece.name && legend?.code : piece.at}</small>
          </h3>
          <p class="kind">{kind.filter(Boolean).join(" · ")}</p>
        </div>
      </header>
      <Figures
        stats={piece.gauges?.map(({ name, value, full }) => ({
          name: capital(board.legend[name]?.name ?? name),
          value: `${value} of ${full}`,
        }))}
      />
      <Stats legend={legend} />
      <Facts
        facts={[
          ...marks.map(({ name, facts }) => ({ ...facts?.[0], text: `${capital(name)}. ${facts?.[0]?.text ?? ""}` })),
          ...(legend?.facts ?? []),
        ]}
      />
    </article>
  );
}

export function Portrait({ board, piece }: { board: Board; piece: Piece }) {
  return (
    <svg class="portrait" viewBox={piece.leader ? "-24 -24 48 48" : "-39 -37 74 74"} aria-hidden="true">
      <Token piece={piece} legend={board.legend} livery={liveryOf(board.sides, piece.side)} />
    </svg>
  );
}

export const Stats = ({ legend }: { legend: Legend | undefined }) => <Figures stats={legend?.stats} />;

function Figures({ stats }: { stats: readonly Stat[] | undefined }) {
  if (!stats) return null;
  return (
    <dl class="stats">
      {stats.map(({ name, value }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Facts({ facts }: { facts: readonly Fact[] | undefined }) {
  return (
    <ul class="facts">
      {facts?.map(({ text, rule }) => (
        <li key={text}>
          {text} <RuleLink id={rule} />
        </li>
      ))}
    </ul>
  );
}
