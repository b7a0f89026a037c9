import { useRef, useState } from "preact/hooks";
import { catalog } from "../api/host";
import type { Blank } from "../api/types";
import { BoardPicture } from "../board/BoardPicture";
import { ScenarioOptions } from "../home/ScenarioOptions";
import { Dialog } from "../ui/Dialog";
import { useLoaded } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { blanks } from "./api";
import { begin, editFile, editScenario, messageOf } from "./drafts";

function groundOf({ scene: { board } }: Blank) {
  if (board?.hexes)
    return board.hexes.counters ? "Counters on a hex map of any size" : "Blocks and cards. The easiest start";
  return board?.table?.ground === "sea" ? "Fleets at sea" : `Bases on a table, in ${board?.table?.measure}`;
}

/** The ways to begin: a blank, a copy of a built-in scenario, or a file. */
export function NewScenario({ onClose }: { onClose(): void }) {
  const { value: empties, error } = useLoaded(blanks);
  const scenarios = useLoaded(catalog).value?.scenarios ?? [];
  const [problem, setProblem] = useState<string>();
  const [copied, setCopied] = useState("");
  const picker = useRef<HTMLInputElement>(null);
  const open = (how: () => unknown) =>
    void Promise.resolve()
      .then(how)
      .catch((error) => setProblem(messageOf(error)));
  return (
    <Dialog title="A new scenario" class="new-scenario" onClose={onClose}>
      <h3>Start with an empty field</h3>
      <div class="blanks">
        {empties?.map((blank) => (
          <button
            key={blank.rules}
            type="button"
            class="paper"
            data-blank={blank.rules}
            onClick={() => open(() => begin({ source: blank.source }))}
          >
            <span class="opening">
              {blank.scene.board && (
                <BoardPicture board={blank.scene.board} scene={blank.scene} label="An empty field" />
              )}
            </span>
            <strong>{blank.title}</strong>
            <span class="kind">{groundOf(blank)}</span>
          </button>
        ))}
      </div>
      <h3>Or change one that exists</h3>
      <div class="row">
        <select
          aria-label="The scenario to copy"
          value={copied}
          onChange={(event) => setCopied(event.currentTarget.value)}
        >
          <option value="">Choose a scenario…</option>
          <ScenarioOptions scenarios={scenarios} />
        </select>
        <button
          type="button"
          class="button"
          data-copy
          disabled={!copied}
          onClick={() => open(() => editScenario(copied))}
        >
          Edit a copy
        </button>
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          <Icon name="upload" /> Open a file
        </button>
        <input
          ref={picker}
          type="file"
          accept=".yaml,.yml,.txt"
          hidden
          onChange={({ currentTarget: { files } }) => open(() => files?.[0] && editFile(files[0]))}
        />
      </div>
      <p class="problem" role="alert">
        {problem ?? error?.message}
      </p>
    </Dialog>
  );
}
