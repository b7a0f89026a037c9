import type { ComponentChildren } from "preact";
import { useKeys } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import type { Chronicle } from "./chronicle";
import type { Playback } from "./playback";

/** The controls for stepping through a game. */
export function Transport({
  playback,
  chronicle: { events, frames },
  leave,
  since,
}: {
  playback: Playback;
  chronicle: Chronicle;
  leave: string;
  /** Set for someone who has come back: it counts off what they missed. */
  since: ComponentChildren;
}) {
  const { shown, total, playing, seek, step } = playback;
  // From the map, a battle's own turns are passed over.
  const turns = events.flatMap(({ kind }, i) =>
    kind === "battle" || kind === "verdict" || (kind === "turn" && (frames[shown]?.battle || !frames[i + 1]?.battle))
      ? i + 1
      : [],
  );
  useKeys(({ key }) => {
    if (key === "ArrowLeft") step(-1);
    if (key === "ArrowRight") step(1);
  });
  return (
    <section class="transport" aria-label="History">
      <input
        type="range"
        aria-label="Moment of the game"
        min={0}
        max={total}
        value={shown}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      {since}
      <div>
        <IconButton
          name="earlier"
          label="Previous turn"
          disabled={shown === 0}
          onClick={() => seek(turns.findLast((at) => at < shown) ?? 0)}
        />
        <IconButton name="back" label="Step back" disabled={shown === 0} onClick={() => step(-1)} />
        <IconButton
          name={playing ? "pause" : "play"}
          label={playing ? "Pause" : "Play"}
          onClick={() => playback.setPlaying(!playing)}
        />
        <IconButton name="next" label="Step forward" disabled={shown === total} onClick={() => step(1)} />
        <IconButton
          name="later"
          label="Next turn"
          disabled={shown === total}
          onClick={() => seek(turns.find((at) => at > shown) ?? total)}
        />
      </div>
      <button type="button" class={since ? "button leave" : "button primary leave"} onClick={playback.catchUp}>
        {leave}
      </button>
    </section>
  );
}
