import { useEffect, useState } from "preact/hooks";
import { catalog } from "../api/host";
import { Failure } from "../api/http";
import { hostKey } from "../api/keys";
import type { ScenarioCard } from "../api/types";
import { Welcome } from "../guide/Welcome";
import { LabDoor } from "../lab/LabDoor";
import { openGame } from "../rules/Reference";
import { Visits } from "../together/Visits";
import { useLoaded, useTitle } from "../ui/hooks";
import { Trouble } from "../ui/Trouble";
import { Frieze } from "./Frieze";
import { Games } from "./Games";
import { NewGameDialog } from "./NewGameDialog";
import { Scenarios } from "./Scenarios";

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
        {error && (
          <Visits>
            <Trouble error={error} />
          </Visits>
        )}
        {value && (
          <>
            <Welcome scenarios={value.scenarios} />
            <Games>
              <Scenarios scenarios={value.scenarios} onPlay={setChosen} />
              <LabDoor />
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
