// A game told in pictures, from one viewer's log.
import { useMemo, useState } from "preact/hooks";
import type { Board, Event, Report, Scene, Sheet } from "../api/types";
import { liveryOf, SideMark } from "../art/livery";
import { BoardPicture } from "../board/BoardPicture";
import { battleBoard } from "../game/battles";
import { type Chronicle, extended } from "../game/chronicle";
import { Entry } from "../game/Log";
import { SheetTables } from "../game/Sheet";
import { Paragraphs } from "../home/Paragraphs";
import { Dialog } from "../ui/Dialog";

/** The events from `from` up to `to`, and the scene that they end in. */
interface Chapter {
  title: string;
  from: number;
  to: number;
  scene: Scene;
}

const mostChapters = 16;
const mostHighlights = 14;
const telling = ["loss", "score", "verdict", "end"];

/** Cuts a game at its turns, several to a chapter if it is long. Each battle of a campaign ends a chapter on its own table. */
function chaptersOf({ events, frames }: Chronicle, from: number): Chapter[] {
  const turnAt = (i: number) => frames[i + 1]?.turn;
  const opens = events.flatMap(({ kind }, i) => (i >= from && kind === "turn" && !frames[i + 1]?.battle ? i : []));
  const turns = opens.filter((i, n) => n === 0 || turnAt(i)?.number !== turnAt(opens[n - 1] ?? 0)?.number);
  const step = Math.ceil(turns.length / mostChapters);
  const verdicts = events.flatMap(({ kind }, i) => (kind === "verdict" && frames[i + 1]?.battle ? i + 1 : []));
  const cuts = new Set([...turns.filter((_, n) => n > 0 && n % step === 0), ...verdicts, events.length]);
  const chapters: Chapter[] = [];
  for (const to of [...cuts].sort((a, b) => a - b)) {
    const [first, scene] = [turnAt(from), frames[to]];
    if (to <= from || !first || !scene) continue;
    const [a, b] = [first, scene.turn].map(({ name, number }) => name ?? `Turn ${number}`);
    chapters.push({
      title:
        scene.battle?.title ?? (a === b ? `${a}` : `${a?.replace("Turn ", "Turns ")} to ${b?.replace("Turn ", "")}`),
      from,
      to,
      scene,
    });
    from = to;
  }
  return chapters;
}

export function BattleReport({ report: { title, head, players, log } }: { report: Report }) {
  const chronicle = useMemo(() => extended(undefined, log), [log]);
  const [sheet, setSheet] = useState<Sheet>();
  const board = log.opening?.board;
  if (!chronicle || !board) return null;
  const { events, frames } = chronicle;
  const begun = events.findIndex(({ kind }) => kind === "turn");
  const [opening, last] = [frames[begun < 0 ? events.length : begun], frames.at(-1)];
  const first = opening && {
    title: "The armies are drawn up",
    from: 0,
    to: begun < 0 ? events.length : begun,
    scene: opening,
  };
  const chapters = first ? [first, ...chaptersOf(chronicle, first.to)] : [];
  return (
    <main class="battle-report">
      <header>
        <p class="kind">{[head.date, "A battle report"].filter(Boolean).join(" · ")}</p>
        <h1>{title}</h1>
        <p class="outcome">{events.findLast(({ kind }) => kind === "end")?.text ?? "The story so far"}</p>
        <div class="foes">
          {board.sides.map(({ id, name }) => (
            <section key={id} class={liveryOf(board.sides, id).colour}>
              <h2>
                <SideMark livery={liveryOf(board.sides, id)} /> {name}
              </h2>
              <p class="kind">{players[id] === "human" ? "A person" : `The computer (${players[id]})`}</p>
              <p>{last && standing(last, id)}</p>
            </section>
          ))}
        </div>
        <Paragraphs texts={head.history?.slice(0, 1)} />
      </header>
      {chapters.map((chapter) => (
        <Told
          key={`${chapter.from} ${chapter.to}`}
          board={board}
          chapter={chapter}
          events={events.slice(chapter.from, chapter.to).filter(({ text }) => text)}
          onSheet={setSheet}
        />
      ))}
      <footer class="kind">Played with Punica.</footer>
      {sheet && (
        <Dialog title={sheet.title} onClose={() => setSheet(undefined)}>
          <SheetTables board={board} sheet={sheet} />
        </Dialog>
      )}
    </main>
  );
}

const standing = (scene: Scene, side: string) =>
  scene.armies
    .find((army) => army.side === side)
    ?.tracks?.map(({ name, value, goal }) => `${name}\u00a0${value}${goal ? `\u00a0of\u00a0${goal}` : ""}`)
    .join(" · ");

interface ToldProps {
  board: Board;
  chapter: Chapter;
  events: Event[];
  onSheet(sheet: Sheet): void;
}

function Told({ board, chapter: { title, scene }, events, onSheet }: ToldProps) {
  const [whole, setWhole] = useState(false);
  const shown = scene.battle?.scene ?? scene;
  // On a map every town that changes hands is a score, and so many would crowd out the story.
  const scores = events.filter(({ kind }) => kind === "score");
  const crowd = new Set(board.map && !scene.battle && scores.length > mostHighlights / 2 ? scores.slice(0, -1) : []);
  const story = events.filter((event) => !crowd.has(event));
  const least = crowd.size > 0 ? [...telling, "card"] : telling;
  const ranked = [least, [...telling, "card"], [...telling, "card", "attack", "fire", "move", "note"]].map((kinds) =>
    story.filter(({ kind }) => kinds.includes(kind)),
  );
  // The fullest account that fits beside the picture, or else the last of the weightiest events.
  const fitting = ranked.findLast((some) => some.length > 0 && some.length <= mostHighlights);
  const highlights = fitting ?? ranked.find((some) => some.length > 0)?.slice(-mostHighlights) ?? [];
  return (
    <section class="chapter">
      <h2>{title}</h2>
      <figure>
        <BoardPicture board={battleBoard(board, scene) ?? board} scene={shown} label={title} />
        <figcaption class="kind">
          {board.sides.map(({ id, name }) => (
            <span key={id}>
              <b>{name}</b> {standing(shown, id)}
            </span>
          ))}
        </figcaption>
      </figure>
      <div class={whole ? "narrative whole" : "narrative"}>
        {events.length > highlights.length && (
          <button type="button" class="link" aria-expanded={whole} onClick={() => setWhole(!whole)}>
            {whole ? "Show the highlights" : `Read all ${events.length} entries`}
          </button>
        )}
        {(whole ? events : highlights).map((event) => (
          <Entry key={event.id} board={board} event={whole ? event : { ...event, modifiers: [] }} onSheet={onSheet} />
        ))}
      </div>
    </section>
  );
}
