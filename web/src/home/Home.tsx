import { useEffect, useState } from "preact/hooks";
import { catalog } from "../api/host";
import { Failure } from "../api/http";
import { hostKey } from "../api/keys";
import type { ScenarioCard } from "../api/types";
import { BoardPicture } from "../board/BoardPicture";
import { openGame } from "../rules/Reference";
import { useLoaded, useTitle } from "../ui/hooks";
import { Trouble } from "../ui/Trouble";
import { Frieze } from "./Frieze";
import { Games } from "./Games";
import { NewGameDialog } from "./NewGameDialog";
import { Paragraphs } from "./Paragraphs";

export function Home() {
  const { value, error } = useLoaded(() => (hostKey() ? catalog() : Promise.reject(new Failure("", 401))));
  const [chosen, setChosen] = useState<ScenarioCard>();
  useTitle(undefined);
  useEffect(() => openGame.clear(), []);
  return (
    <div class="home">
      <header class="hero">
        <Frieze side="left" />
        <div>
          <h1>Punica</h1>
          <p>The wars of Carthage, with every rule enforced</p>
        </div>
        <Frieze side="right" />
      </header>
      <main>
        {error && <Trouble error={error} />}
        {value && (
          <>
            <Games>
              <h2>Battles</h2>
              {value.scenarios.map((scenario) => (
                <Scenario key={scenario.id} scenario={scenario} onPlay={() => setChosen(scenario)} />
              ))}
            </Games>
            {chosen && <NewGameDialog scenario={chosen} levels={value.levels} onClose={() => setChosen(undefined)} />}
          </>
        )}
      </main>
      <footer>
        <a href="#/rules">Rulebook and credits</a>
        <p>
          Punica names published games only to say which rules it follows. It is not affiliated with their designers or
          publishers.
        </p>
      </footer>
    </div>
  );
}

function Scenario({ scenario, onPlay }: { scenario: ScenarioCard; onPlay(): void }) {
  const { head, scene } = scenario;
  return (
    <article class="scenario paper" data-scenario={scenario.id}>
      {scene.board && (
        <BoardPicture board={scene.board} scene={scene} label={`The opening position of ${head.title}`} />
      )}
      <div>
        <p class="kind">{[head.date, head.length].filter(Boolean).join(" · ")}</p>
        <h3>{head.title}</h3>
        <p class="summary">{head.summary}</p>
        <p class="play">
          <button type="button" class="button primary large" onClick={onPlay}>
            Play
          </button>
          <span class="kind">Rules: {scenario.rules_title}</span>
        </p>
        <Paragraphs texts={head.history?.slice(0, 1)} />
        {!!head.history?.[1] && (
          <details>
            <summary>The rest of the story</summary>
            <Paragraphs texts={head.history.slice(1)} />
          </details>
        )}
        {head.reconstructed && (
          <details>
            <summary>What is reconstructed</summary>
            <Paragraphs texts={head.reconstructed} />
          </details>
        )}
      </div>
    </article>
  );
}
