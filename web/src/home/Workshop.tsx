// The host's own scenarios: those saved in the data folder, and the drafts in this browser.
import { useState } from "preact/hooks";
import { hostKey } from "../api/keys";
import type { SavedScenario, ScenarioCard } from "../api/types";
import { deleteScenario, savedScenarios } from "../editor/api";
import { discard, drafts, editScenario, messageOf, unsaved } from "../editor/drafts";
import { testInLab } from "../lab/question";
import { SheetsDialog, scenarioSheets } from "../print/Sheets";
import { Confirm } from "../ui/Dialog";
import { useLoaded } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { capital, counted } from "../ui/words";
import { Opening } from "./Scenarios";

export function useSaved() {
  const { value, error } = useLoaded(async () => (hostKey() ? savedScenarios() : []));
  return { saved: value, problem: error?.message, loaded: !!(value ?? error) };
}

interface Props extends ReturnType<typeof useSaved> {
  onPlay(scenario: ScenarioCard): void;
  onNew(): void;
}

export function Workshop({ saved = [], problem: first, onPlay, onNew }: Props) {
  const [gone, setGone] = useState<string[]>([]);
  const [doomed, setDoomed] = useState<{ title: string; key: string; remove(): unknown }>();
  const [printed, setPrinted] = useState<string>();
  const [problem, setProblem] = useState(first);
  const attempt = (act: () => unknown) =>
    void Promise.resolve()
      .then(act)
      .catch((error) => setProblem(messageOf(error)));
  const files = saved.filter(({ file }) => !gone.includes(file));
  const open = drafts().filter(unsaved);
  if (!files.length && !open.length && !problem) return null;

  const entry = ({ id, file, card, mistakes = [] }: SavedScenario) => {
    const title = card?.head.title ?? file;
    const button = (label: string, act: () => unknown, look = "") => (
      <button type="button" class={`button ${look}`} aria-label={`${label} ${title}`} onClick={() => attempt(act)}>
        {label}
      </button>
    );
    return (
      <article key={file} class="scenario paper own" data-saved={id}>
        {card ? (
          <Opening scenario={card} />
        ) : (
          <ul class="opening flaws">
            {mistakes.slice(0, 3).map((mistake, i) => (
              <li key={i}>
                {mistake.line && (
                  <b>
                    {mistake.file === id ? "Line" : `In ${mistake.file}, line`} {mistake.line}:{" "}
                  </b>
                )}
                {capital(mistake.message)}
              </li>
            ))}
          </ul>
        )}
        <div>
          <header>
            <h3>{title}</h3>
            <IconButton
              name="remove"
              label={`Delete ${title}`}
              onClick={() => setDoomed({ title, key: file, remove: () => deleteScenario(id) })}
            />
          </header>
          <p class={card ? "summary kind" : "summary problem"}>
            {card ? `${card.rules_title} · ${file}` : `${counted(mistakes.length, "thing")} to mend`}
          </p>
          <p class="doings">
            {card && button("Play", () => onPlay(card), "primary")}
            {button("Edit", () => editScenario(id))}
            {card && button("Test", () => testInLab({ scenario: id }))}
            {card && button("Print", () => setPrinted(id))}
          </p>
        </div>
      </article>
    );
  };
  return (
    <>
      <h2>Your scenarios</h2>
      {open.length > 0 && (
        <ul class="games drafts">
          {open.map(({ key, title, origin }) => (
            <li key={key} class="paper">
              <a href={`#/edit/${key}`}>
                <strong>{title || "Untitled"}</strong>
                <span class="kind">
                  {origin.version ? "Unsaved changes" : "A draft, not saved yet"} · Go on editing
                </span>
              </a>
              <IconButton
                name="remove"
                label={`Discard the draft of ${title}`}
                onClick={() => setDoomed({ title: `The draft of ${title}`, key, remove: () => discard(key) })}
              />
            </li>
          ))}
        </ul>
      )}
      <div class="scenarios saved">{files.map(entry)}</div>
      <p class="import">
        <button type="button" class="button" onClick={onNew}>
          Make another
        </button>
        <span class="problem" role="alert">
          {problem}
        </span>
      </p>
      {printed && <SheetsDialog load={scenarioSheets({ scenario: printed })} onClose={() => setPrinted(undefined)} />}
      {doomed && (
        <Confirm
          title="Delete this for good?"
          verb="Delete"
          onConfirm={() =>
            attempt(async () => {
              await doomed.remove();
              setGone((keys) => [...keys, doomed.key]);
            })
          }
          onClose={() => setDoomed(undefined)}
        >
          {doomed.title} will be gone. Games that began from it are not affected, but a scenario that extends it will
          need mending.
        </Confirm>
      )}
    </>
  );
}
