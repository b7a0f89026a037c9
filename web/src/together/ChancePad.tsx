import { useEffect, useRef, useState } from "preact/hooks";
import type { Board, Chance } from "../api/types";
import { Dice } from "../game/Dice";
import { IconButton } from "../ui/Icon";

interface Props {
  board: Board;
  chance: Chance;
  /** The last line of the log, which says what this is for, or why it is asked again. */
  latest: string | undefined;
  act(actions: string[]): void;
}

/** The most faces that get a button each. A die with more is only typed. */
const mostFaces = 20;

/** The faces that a text names: in full, by an unambiguous beginning, or as digits run together. */
function facesIn(text: string, faces: readonly string[]): (string | undefined)[] {
  const words = text.toLowerCase().match(faces.every((face) => face.length === 1) ? /[^\s,]/g : /[^\s,]+/g) ?? [];
  return words.map((word) => {
    const begun = faces.filter((face) => face.startsWith(word));
    return faces.find((face) => face === word || Number(face) === Number(word)) ?? (begun[1] ? undefined : begun[0]);
  });
}

/** Takes a real roll or draw, by taps or typing. */
export function ChancePad({ board, chance: { verb, count, outcomes }, latest, act }: Props) {
  const [text, setText] = useState("");
  const [tapped, setTapped] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  // On a touch screen the keyboard would cover the buttons.
  const focus = () => void (matchMedia("(pointer: fine)").matches && field.current?.focus());
  // biome-ignore lint/correctness/useExhaustiveDependencies: each roll has a pad of its own.
  useEffect(() => void (document.querySelector(".chat input:focus") ?? focus()), []);
  const fill = (words: readonly (string | undefined)[]) => {
    setText(words.map((word) => `${word ?? "?"} `).join(""));
    focus();
  };

  // Pips suit only a die of six faces.
  const shown = (face: string) =>
    outcomes.length > 6 && !Number.isNaN(Number(face)) ? (
      <span class="dice">
        <b class="die numeral">{face}</b>
      </span>
    ) : (
      <Dice dice={[{ face }]} />
    );
  const drawing = verb === "draw";
  const nameOf = (card: string) => board.cards?.[card]?.name ?? card;
  const sought = text.trim().toLowerCase();
  const deck = outcomes.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), "en", { numeric: true }));
  const cards = deck.filter((card) => nameOf(card).toLowerCase().includes(sought));
  const exact = cards.filter((card) => nameOf(card).toLowerCase() === sought);
  const picked = drawing ? (exact.length > 0 ? exact.slice(0, 1) : cards) : facesIn(text, outcomes);
  const ready = picked.length === count && !picked.includes(undefined);

  return (
    <form
      class="chance-pad paper"
      aria-label={drawing ? "Enter a card" : "Enter the dice"}
      onSubmit={(event) => {
        event.preventDefault();
        if (ready) act([[verb, ...picked].join(" ")]);
      }}
    >
      {latest && <p class="latest">{latest}</p>}
      {drawing ? (
        <div class="deck">
          {/* A tapped card stays under the finger, among the others. */}
          {(exact.length > 0 && tapped ? deck : cards).map((card) => (
            <button
              key={card}
              type="button"
              data-outcome={card}
              aria-pressed={ready && picked[0] === card}
              onClick={() => {
                setTapped(cards.length === deck.length || tapped);
                fill([nameOf(card)]);
              }}
            >
              {nameOf(card)}
            </button>
          ))}
        </div>
      ) : (
        <>
          <div class="thrown" role="status" aria-label={`${picked.length} of ${count} dice`}>
            {Array.from({ length: Math.max(count, picked.length) }, (_, i) => (
              <span key={i} class={i >= count || (i < picked.length && !picked[i]) ? "wrong" : ""}>
                {picked[i] && shown(picked[i])}
              </span>
            ))}
          </div>
          {outcomes.length <= mostFaces && (
            <div class="faces">
              {outcomes.map((face) => (
                <button
                  key={face}
                  type="button"
                  data-outcome={face}
                  onClick={() => fill([...picked.slice(0, count - 1), face])}
                >
                  {shown(face)}
                  {Number.isNaN(Number(face)) && <small aria-hidden="true">{face}</small>}
                </button>
              ))}
            </div>
          )}
        </>
      )}
      <div class="entry-line">
        <input
          ref={field}
          aria-label={drawing ? "The card's name" : "The faces"}
          placeholder={
            outcomes.length > mostFaces && !drawing ? `${outcomes[0]} to ${outcomes.at(-1)}` : "Tap, or type"
          }
          autocomplete="off"
          autocapitalize="off"
          value={text}
          onInput={(event) => {
            setTapped(false);
            setText(event.currentTarget.value);
          }}
        />
        <IconButton
          name="undo"
          label={drawing ? "Clear" : "Remove the last die"}
          disabled={!text}
          onClick={() => fill(drawing ? [] : picked.slice(0, -1))}
        />
        <button type="submit" class="button primary" disabled={!ready}>
          Enter
        </button>
      </div>
    </form>
  );
}
