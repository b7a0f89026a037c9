import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { stored } from "../api/storage";
import type { Event } from "../api/types";
import type { Playback } from "../game/playback";

/** How long a tab must have been hidden for its return to count as coming back, in milliseconds. */
const absence = 30_000;

/**
 * Takes someone who comes back to a game to the last thing that they saw, and returns the control that steps on from there.
 * `key` names the game and the viewer. With none, nothing is done.
 */
export function useSince(key: string | undefined, events: readonly Event[], playback: Playback) {
  const [from, setFrom] = useState<number>();
  const looked = stored<number>(`looked.${key}`);
  const { shown, total, reviewing } = playback;

  const comeBack = useRef(() => {});
  comeBack.current = () => {
    const last = key ? looked.get() : undefined;
    const first = last === undefined ? -1 : events.findIndex(({ id, text }) => id > last && text);
    if (first < 0) return;
    setFrom(first);
    playback.seek(first);
  };
  useLayoutEffect(() => comeBack.current(), []);
  const [hiddenAt, setHiddenAt] = useState(() => (document.hidden ? Date.now() : undefined));
  useEffect(() => {
    const follow = () => {
      if (!document.hidden && hiddenAt && Date.now() - hiddenAt > absence) comeBack.current();
      setHiddenAt(document.hidden ? Date.now() : undefined);
    };
    document.addEventListener("visibilitychange", follow);
    return () => document.removeEventListener("visibilitychange", follow);
  }, [hiddenAt]);

  const reached = events[shown - 1]?.id ?? 0;
  const wasReviewing = useRef(false);
  useEffect(() => {
    if (wasReviewing.current && !reviewing) setFrom(undefined);
    wasReviewing.current = reviewing;
    if (key && !hiddenAt && playback.current && !reviewing && from === undefined) looked.set(reached);
  });

  if (from === undefined || !reviewing) return undefined;
  const steps = (to: number) => events.slice(from, to).filter(({ text }) => text).length;
  const done = steps(shown) === steps(total);
  return (
    <section class={done ? "since seen" : "since"} aria-label="Since you last looked">
      <p>
        <b>Since you last looked</b>
        <span>
          Step {steps(shown)} of {steps(total)}
        </span>
      </p>
      <button type="button" class="button primary" onClick={done ? playback.catchUp : () => playback.step(1)}>
        {done ? "To the game" : "Next"}
      </button>
    </section>
  );
}
