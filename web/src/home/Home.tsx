import { useEffect, useState } from "preact/hooks";
import { catalog } from "../api/host";
import { Failure } from "../api/http";
import { hostKey } from "../api/keys";
import type { ScenarioCard } from "../api/types";
import { NewScenario } from "../editor/NewScenario";
import { Welcome } from "../guide/Welcome";
import { LabDoor } from "../lab/LabDoor";
import { openGame } from "../rules/Reference";
import { Visits } from "../together/Visits";
import { useLoaded, useTitle } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Trouble } from "../ui/Trouble";
import { Frieze } from "./Frieze";
import { Games } from "./Games";
import { NewGameDialog } from "./NewGameDialog";
import { Scenarios } from "./Scenarios";
import { useSaved, Workshop } from "./Workshop";

export function Home() {
  const { value, error } = useLoaded(() => (hostKey() ? catalog() : Promise.reject(new Failure("", 401))));
  const [chosen, setChosen] = useState<ScenarioCard>();
  const [making, setMaking] = useState(false);
  const saved = useSaved();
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
        {value && (
          <button type="button" class="make" onClick={() => setMaking(true)}>
            <Icon name="rename" /> Make a scenario
          </button>
        )}
      </header>
      <main>
        {error && (
          <Visits>
            <Trouble error={error} />
          </Visits>
        )}
        {value && saved.loaded && (
          <>
            <Welcome scenarios={value.scenarios} />
            <Games>
              <Workshop {...saved} onPlay={setChosen} onNew={() => setMaking(true)} />
              <Scenarios scenarios={value.scenarios} onPlay={setChosen} />
              <LabDoor />
              <div class="paper lab-door editor-door">
                <p>Make a battle of your own, or change one of these: paint the ground, draw up the armies and play.</p>
                <button type="button" class="button" onClick={() => setMaking(true)}>
                  Open the scenario editor
                </button>
              </div>
            </Games>
            {making && <NewScenario onClose={() => setMaking(false)} />}
            {chosen && (
              <NewGameDialog
                scenario={chosen}
                own={!value.scenarios.includes(chosen)}
                levels={value.levels}
                onClose={() => setChosen(undefined)}
              />
            )}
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
