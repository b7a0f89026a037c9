import type { Army, Board, Scene, Track, View } from "../api/types";
import { Picture } from "../art/drawing";
import { standard } from "../art/emblems";
import { liveryOf, SideMark } from "../art/livery";
import { counted, playerName } from "../ui/words";

interface Props {
  board: Board;
  scene: Scene;
  view: View;
  /** The side at the bottom of the board, which is listed last. */
  near: string;
  onCard(card: string): void;
}

/** What each side has off the board. */
export function Armies({ board, scene, view, near, onCard }: Props) {
  const who = (army: Army) => {
    const player = view.players[army.side];
    return army.side === view.seat ? "you" : player === "human" ? "" : playerName(player);
  };
  return (
    <section class="armies" aria-label="The armies">
      {scene.armies
        .toSorted((a, b) => Number(a.side === near) - Number(b.side === near))
        .map((army) => {
          const livery = liveryOf(board.sides, army.side);
          const { played, tracks = [] } = army;
          return (
            <section key={army.side} class={`army ${livery.colour} ${scene.turn.side === army.side ? "moving" : ""}`}>
              <h2>
                <SideMark livery={livery} />
                <span>{board.sides.find((side) => side.id === army.side)?.name}</span>
                <small>{who(army)}</small>
              </h2>
              {tracks.map((track) => (track.goal ? <Slots key={track.name} track={track} goal={track.goal} /> : null))}
              <p>
                <span>{counted(army.held, "card")}</span>
                {tracks.map(({ name, value, goal, rule }) =>
                  goal ? null : (
                    <a key={name} href={`#/rules//${rule}`} data-rule={rule}>
                      {name} {value}
                    </a>
                  ),
                )}
                {played && (
                  <button
                    type="button"
                    class="link last-card"
                    title="The last card played"
                    onClick={() => onCard(played)}
                  >
                    {board.cards?.[played]?.name}
                  </button>
                )}
              </p>
            </section>
          );
        })}
    </section>
  );
}

function Slots({ track, goal }: { track: Track; goal: number }) {
  return (
    <a class="slots" href={`#/rules//${track.rule}`} data-rule={track.rule}>
      <span class="slot-row">
        {Array.from({ length: goal }, (_, i) => (
          <span key={i} class={i < track.value ? "slot won" : "slot"}>
            <Picture drawing={standard} />
          </span>
        ))}
      </span>
      <span class="score">
        <b>{track.value}</b> of {goal} <span>{track.name.toLowerCase()}</span>
      </span>
    </a>
  );
}
