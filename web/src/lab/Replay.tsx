import { useEffect, useMemo, useState } from "preact/hooks";
import type { Board, Event, Example, Scene } from "../api/types";
import { BoardPicture } from "../board/BoardPicture";
import { extended } from "../game/chronicle";
import { download } from "../ui/download";
import { Icon, IconButton } from "../ui/Icon";
import { Segments } from "../ui/Segments";
import { fileName } from "./words";

/** The part of a game file that a spectator needs. */
interface GameFile {
  openings: Record<string, Scene>;
  events: (Event & { to: Record<string, number> })[];
}

interface Props {
  title: string;
  /** A game file leaves the board out. */
  board: Board | undefined;
  examples: readonly Example[];
  /** Opens a game file at the game's own table, where there is a server. */
  onOpen?: ((file: File) => void) | undefined;
}

const stepTime = 350;

export function Examples({ title, board, examples, onOpen }: Props) {
  const [kind, setKind] = useState("typical");
  const example = examples.find((other) => other.kind === kind) ?? examples[0];
  if (!example) return null;
  const file = () => new File([example.file], `${fileName(title)}-${example.kind}.punica.json`);
  return (
    <section class="paper lab-wide lab-examples">
      <header>
        <div>
          <h2>Games to replay</h2>
          <p class="kind">
            Game {example.number}. {example.why}
          </p>
        </div>
        <Segments
          label="Which game"
          options={examples.map((other) => ({
            value: other.kind,
            label: other.kind === "typical" ? "Typical" : "Extreme",
          }))}
          value={example.kind}
          onChange={setKind}
        />
      </header>
      <Replay key={example.number} text={example.file} board={board} />
      <footer>
        {onOpen && (
          <button type="button" class="button" onClick={() => onOpen(file())}>
            <Icon name="eye" /> Open at the table
          </button>
        )}
        <button type="button" class="button" onClick={() => download(file(), file().name)}>
          <Icon name="download" /> Save the game file
        </button>
      </footer>
    </section>
  );
}

function Replay({ text, board }: { text: string; board: Board | undefined }) {
  const game = useMemo(() => {
    const { openings, events }: GameFile = JSON.parse(text);
    return extended(undefined, {
      from: 0,
      opening: openings.spectator,
      events: events.filter(({ to }) => to.spectator),
    });
  }, [text]);
  const events = game?.events ?? [];
  const [shown, setShown] = useState(events.length);
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (!playing) return;
    if (shown >= events.length) return setPlaying(false);
    const timer = setTimeout(() => setShown(shown + 1), stepTime);
    return () => clearTimeout(timer);
  }, [playing, shown, events.length]);

  const whole = game?.frames[shown];
  const scene = whole?.battle?.scene ?? (whole && { ...whole, board });
  const turns = [0, ...events.flatMap(({ kind }, i) => (kind === "turn" ? i + 1 : [])), events.length];
  const told = events.slice(0, shown).filter((event) => event.text);
  const play = () => {
    if (shown === events.length) setShown(0);
    setPlaying(!playing);
  };
  return (
    <div class="lab-replay">
      {scene?.board && (
        <BoardPicture board={scene.board} scene={scene} label={`The board in turn ${scene.turn.number}`} />
      )}
      <div class="lab-transport">
        <IconButton
          name="earlier"
          label="Back a turn"
          onClick={() => setShown(turns.findLast((at) => at < shown) ?? 0)}
        />
        <IconButton name={playing ? "pause" : "play"} label={playing ? "Pause" : "Play"} onClick={play} />
        <IconButton name="later" label="On a turn" onClick={() => setShown(turns.find((at) => at > shown) ?? shown)} />
        <input
          type="range"
          aria-label="Place in the game"
          max={events.length}
          value={shown}
          onInput={(event) => setShown(event.currentTarget.valueAsNumber)}
        />
        <span>Turn {whole?.turn.number}</span>
      </div>
      <ol>
        {told.slice(-14).map((event) => (
          <li key={events.indexOf(event)} class={event.kind === "turn" || event.kind === "end" ? "lab-heading" : ""}>
            {event.text} {event.result && <span class="kind">{event.result}</span>}
          </li>
        ))}
      </ol>
    </div>
  );
}
