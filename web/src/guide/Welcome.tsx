import { useState } from "preact/hooks";
import { createGame } from "../api/host";
import { failureOf } from "../api/http";
import type { ScenarioCard } from "../api/types";
import { Picture } from "../art/drawing";
import { helmet } from "../art/emblems";
import { usePreference } from "../ui/hooks";
import { IconButton } from "../ui/Icon";

/** Offers a newcomer the first scenario that has a guide, until he has begun it or declined. */
export function Welcome({ scenarios }: { scenarios: readonly ScenarioCard[] }) {
  const [welcomed, setWelcomed] = usePreference("welcomed", false);
  const [starting, setStarting] = useState(false);
  const [problem, setProblem] = useState<string>();
  const lesson = scenarios.find(({ head }) => head.guide);
  if (welcomed || !lesson) return null;

  const { id, head } = lesson;
  const start = () => {
    const seats = Object.fromEntries(head.sides.map(({ id }) => [id, id === head.guide?.side ? "human" : "easy"]));
    setStarting(true);
    createGame({ scenario: id, seats }).then(
      (game) => {
        setWelcomed(true);
        location.assign(`#/game/${game.id}`);
      },
      (error) => {
        setStarting(false);
        setProblem(failureOf(error).message);
      },
    );
  };
  return (
    <section class="welcome">
      <Picture drawing={helmet} />
      <div>
        <h2>New here? Learn by playing</h2>
        <p>
          {head.length && `${head.length}. `}
          {head.summary}
        </p>
        {problem && <p role="alert">{problem}</p>}
      </div>
      <button type="button" class="button large" disabled={starting} onClick={start}>
        Fight a first battle
      </button>
      <IconButton name="close" label="No, thank you" onClick={() => setWelcomed(true)} />
    </section>
  );
}
