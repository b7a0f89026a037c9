import type { Board, Head, Piece, Scene } from "../api/types";
import { CounterPortrait } from "../board/map/Counter";
import { MapKey } from "../board/map/Key";
import { pieceName } from "../board/Pieces";
import { Paragraphs } from "../home/Paragraphs";
import { RuleLink } from "../rules/RuleLink";
import { Dialog } from "../ui/Dialog";
import { Facts, Portrait, Stats } from "./Details";

interface Props {
  head: Head | undefined;
  /** The briefing of a campaign's battle, which has no head. */
  aims: string[];
  /** The game's own, which also hold in a campaign's battles. */
  houseRules: Head["house_rules"];
  title: string;
  board: Board;
  /** The key covers all that is in any of these. */
  scenes: Scene[];
  onClose(): void;
}

/** What the sides fight for and how they win, where the rules say so. */
export const aimsOf = (...scenes: Scene[]) => [
  ...new Set(scenes.flatMap(({ armies }) => armies.flatMap(({ aim }) => aim ?? []))),
];

/** The scenario's aims and story, and a key to all that is on its board. */
export function Briefing({ head, aims, houseRules, title, board, scenes, onClose }: Props) {
  const rank = (piece: Piece) => (piece.side === board.sides[0].id ? 0 : 2) + (piece.leader ? 1 : 0);
  const kinds = new Map(
    scenes
      .flatMap(({ pieces }) => pieces)
      .toSorted((a, b) => rank(a) - rank(b))
      .map((piece) => [piece.kind, { ...piece, name: piece.leader ? piece.name : undefined, marks: undefined }]),
  );
  const ground = new Set(scenes.flatMap(({ tiles }) => tiles.map(({ kind }) => kind)));
  return (
    <Dialog title={title} class="briefing" onClose={onClose}>
      <Paragraphs title="Briefing" texts={head ? head.briefing : aims} />
      <Paragraphs title="House rules" texts={houseRules?.map(({ name, text }) => `${name}: ${text}`)} />
      <Paragraphs title="History" texts={head?.history} />
      {board.map && (
        <>
          <h3>The map</h3>
          <MapKey board={board} map={board.map} />
        </>
      )}
      <h3>Troops</h3>
      {kinds.size === 0 && <p>They are listed here as they take the field.</p>}
      <div class="key details">
        {[...kinds.values()].map((piece) => (
          <article key={piece.kind}>
            <header>
              {board.map ? <CounterPortrait board={board} piece={piece} /> : <Portrait board={board} piece={piece} />}
              <h4>{pieceName(board, piece)}</h4>
            </header>
            <Stats legend={board.legend[piece.kind]} />
            <Facts facts={board.legend[piece.kind]?.facts} />
          </article>
        ))}
      </div>
      {ground.size > 0 && <h3>{board.map ? "Markers" : "Ground"}</h3>}
      <div class="key details">
        {[...ground].map((kind) => (
          <article key={kind}>
            <h4>{board.legend[kind]?.name}</h4>
            <Facts facts={board.legend[kind]?.facts} />
          </article>
        ))}
      </div>
      {!!head?.options.length && <h3>Options in this game</h3>}
      <ul class="facts">
        {head?.options.map(({ key, title, value, values, rule }) => (
          <li key={key}>
            {title}: <b>{values.find((v) => v.value === value)?.label ?? value}</b> <RuleLink id={rule} />
          </li>
        ))}
      </ul>
      <Paragraphs title="What is reconstructed" texts={head?.reconstructed} />
    </Dialog>
  );
}
