import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Army, Board, Scene, Track, View } from "../api/types";
import { Picture } from "../art/drawing";
import { standard } from "../art/emblems";
import { liveryOf, SideMark } from "../art/livery";
import { useNarrow } from "../ui/hooks";
import { counted, playerName } from "../ui/words";

interface Props {
  board: Board;
  scene: Scene;
  view: View;
  /** The side at the bottom of the board, which is listed last. */
  near: string;
  /** The game has hands of cards. */
  cards: boolean;
  onCard(card: string): void;
  children: ComponentChildren;
}

/** What each side has off the board. */
export function Armies({ board, scene, view, near, cards, onCard, children }: Props) {
  // On a phone the board lies below, and would jump each time that a track came or went.
  const panel = useRef<HTMLElement>(null);
  const narrow = useNarrow();
  // biome-ignore lint/correctness/useExhaustiveDependencies: another board has other tracks.
  useEffect(() => {
    const armies = panel.current;
    if (!armies || !narrow) return;
    const observer = new ResizeObserver(() =>
      armies.style.setProperty("--tallest", `${Math.floor(armies.getBoundingClientRect().height)}px`),
    );
    observer.observe(armies);
    return () => {
      observer.disconnect();
      armies.style.removeProperty("--tallest");
    };
  }, [board, narrow]);
  const who = (army: Army) => {
    const player = view.players[army.side];
    return army.side === view.seat ? "you" : player === "human" ? "" : playerName(player);
  };
  return (
    <section ref={panel} class="armies" aria-label="The armies">
      {scene.armies
        .toSorted((a, b) => Number(a.side === near) - Number(b.side === near))
        .map((army) => {
          const livery = liveryOf(board.sides, army.side);
          const { played, tracks = [] } = army;
          // Several rows of slots would crowd out the board on a phone.
          const goals = tracks.filter(({ goal }) => goal);
          const main = goals.length === 1 ? goals[0] : undefined;
          return (
            <section key={army.side} class={`army ${livery.colour} ${scene.turn.side === army.side ? "moving" : ""}`}>
              <h2>
                <SideMark livery={livery} />
                <span>{board.sides.find((side) => side.id === army.side)?.name}</span>
                <small class={army.side === view.seat ? "own" : ""}>{who(army)}</small>
              </h2>
              {main?.goal && <Slots track={main} goal={main.goal} />}
              <p class="tracks">
                {tracks.map((track, i) =>
                  track === main ? null : (
                    <a key={track.name} class={track.warning ? "warned" : ""} {...ruleLink(track)}>
                      {nameAfter(track, tracks[i - 1])} <b>{track.value}</b>
                      {!passed(track) && track.goal && `/${track.goal}`}
                    </a>
                  ),
                )}
                {cards && <span>{counted(army.held, "card")}</span>}
                {army.hands?.map(({ name, count }) => (
                  <span key={name}>
                    {name} <b>{count}</b>
                  </span>
                ))}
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
              {tracks.map(
                ({ name, warning }) =>
                  warning && (
                    <p key={name} class="warning">
                      {warning}
                    </p>
                  ),
              )}
            </section>
          );
        })}
      {children}
    </section>
  );
}

/** A track that has gone past its goal gives its number alone, never "6 of 2". */
export const passed = ({ value, goal = value }: Track) => value > goal;

/** Tracks in a row that share a heading, as in "PIPs: Mago", give it once. */
function nameAfter({ name }: Track, before: Track | undefined): string {
  const [heading, own] = name.split(": ");
  return own && before?.name.startsWith(`${heading}: `) ? own : name;
}

const ruleLink = ({ rule }: Track) => (rule ? { href: `#/rules//${rule}`, "data-rule": rule } : {});

/** The most slots that can be counted at a glance. A longer track is a bar. */
const mostSlots = 10;

function Slots({ track, goal }: { track: Track; goal: number }) {
  return (
    <a class={`slots ${track.warning ? "warned" : ""}`} {...ruleLink(track)}>
      {goal > mostSlots ? (
        <span class="bar">
          <span style={{ width: `${Math.min(100, (100 * track.value) / goal)}%` }} />
        </span>
      ) : (
        <span class="slot-row">
          {Array.from({ length: goal }, (_, i) => (
            <span key={i} class={i < track.value ? "slot won" : "slot"}>
              <Picture drawing={standard} />
            </span>
          ))}
        </span>
      )}
      <span class="score">
        <b>{track.value}</b> {!passed(track) && `of ${goal}`} <span>{inSentence(track.name)}</span>
      </span>
    </a>
  );
}

/** A name without its first capital, unless it is an abbreviation. */
const inSentence = (name: string) => name.replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase());
