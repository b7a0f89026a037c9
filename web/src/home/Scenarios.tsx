import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ScenarioCard } from "../api/types";
import { BoardPicture } from "../board/BoardPicture";
import { counted } from "../ui/words";
import { ShelfIndex, yearOf } from "./ShelfIndex";

interface Props {
  scenarios: readonly ScenarioCard[];
  onPlay(scenario: ScenarioCard): void;
}

/** A battle before a war, and a small board before a large one. */
const weight = ({ scene: { board } }: ScenarioCard) =>
  board?.map ? 2 + board.map.spaces.length : board?.table ? 1 : 0;

const hexes = ({ scene: { board } }: ScenarioCard) => board?.hexes?.cells.length ?? 0;

const groundOf = ({ scene: { board } }: ScenarioCard) =>
  board?.map
    ? "a campaign"
    : board?.hexes
      ? "on hexes"
      : board?.table?.ground === "sea"
        ? "at sea"
        : "on a measured table";

/** The scenarios to begin with, and then the others under their rule sets. */
export function Scenarios({ scenarios, onPlay }: Props) {
  const sorted = scenarios.toSorted((a, b) => weight(a) - weight(b) || hexes(a) - hexes(b) || yearOf(a) - yearOf(b));
  const others = sorted.filter(({ invitation }) => !invitation);
  const cards = (some: ScenarioCard[]) =>
    some.map((scenario) => <Scenario key={scenario.id} scenario={scenario} onPlay={() => onPlay(scenario)} />);
  return (
    <>
      <h2>Begin here</h2>
      <div class="scenarios first">{cards(sorted.filter(({ invitation }) => invitation))}</div>
      {others.length > 0 && <h2>More to play</h2>}
      <ShelfIndex scenarios={others} />
      <div class="shelves">
        {[...new Set(others.map((scenario) => scenario.rules_title))].map((title) => {
          const some = others.filter((scenario) => scenario.rules_title === title);
          return (
            <section key={title} data-shelf={title} style={{ "--count": String(Math.min(4, some.length)) }}>
              <h3>{title}</h3>
              <p class="kind">
                {counted(some.length, "scenario")}, {some[0] && groundOf(some[0])}
              </p>
              <div class="scenarios">{cards(some)}</div>
            </section>
          );
        })}
      </div>
    </>
  );
}

function Scenario({ scenario, onPlay }: { scenario: ScenarioCard; onPlay(): void }) {
  const { head, invitation } = scenario;
  const Title = invitation ? "h3" : "h4";
  return (
    <article class="scenario paper" data-scenario={scenario.id}>
      <Opening scenario={scenario} />
      <div>
        {invitation && <p class="invitation">{invitation}</p>}
        <Title>{head.title}</Title>
        <p class="summary">{head.summary}</p>
        <p class="play">
          <span class="kind">{[head.date, head.length].filter(Boolean).join(" · ")}</span>
          <button
            type="button"
            class={invitation ? "button primary" : "button"}
            aria-label={`Play ${head.title}`}
            onClick={onPlay}
          >
            Play
          </button>
        </p>
      </div>
    </article>
  );
}

/** A scenario's opening position. It is drawn only once it is near the window, which keeps the page quick. */
export function Opening({ scenario: { head, scene } }: { scenario: ScenarioCard }) {
  const ref = useRef<HTMLDivElement>(null);
  const [near, setNear] = useState(false);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((seen) => seen.some((entry) => entry.isIntersecting) && setNear(true), {
      rootMargin: "200px",
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={ref} class="opening">
      {near && scene.board && (
        <BoardPicture board={scene.board} scene={scene} label={`The opening position of ${head.title}`} />
      )}
    </div>
  );
}
