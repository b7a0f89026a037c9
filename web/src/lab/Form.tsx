import { useRef } from "preact/hooks";
import type { Catalog, ScenarioCard } from "../api/types";
import { ScenarioOptions } from "../home/ScenarioOptions";
import { useLoaded } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Segments } from "../ui/Segments";
import { Changes } from "./Changes";
import { Choice, DialOptions, Field } from "./controls";
import { readSubject } from "./dials";
import { type Question, unchanged } from "./question";

interface Props {
  catalog: Catalog;
  saved: readonly ScenarioCard[];
  question: Question;
  busy: boolean;
  onChange(change: Partial<Question>): void;
  onAsk(): void;
  onEdit(): void;
  onFile(file: File): void;
}

const kinds = [
  { value: "fair", label: "Is it fair?" },
  { value: "sweep", label: "Find the fair setting" },
  { value: "compare", label: "Compare two" },
] as const;

const help = {
  fair: "How often each side wins, how long games last, which units fall, and where.",
  sweep: "Each value is played with the same luck, and the one nearest to even is named.",
  compare: "Both are played with the same luck, so even a small difference shows.",
};

/** Stands in the list of things to vary for a path that is typed. No option or path has this form. */
const byPath = "=";

const hurried = { id: "hard:10", title: "Hard, in a tenth of the time" };

export function Form({
  catalog: { scenarios, levels },
  saved,
  question: q,
  busy,
  onChange,
  onAsk,
  onEdit,
  onFile,
}: Props) {
  // A scenario that cannot be read has nothing to offer, and the study says what is wrong with it.
  const read = useLoaded(() => readSubject(q), q.scenario || q.file?.source).value;
  const head = [...saved, ...scenarios].find(({ id }) => id === q.scenario)?.head ?? read?.head;
  const picker = useRef<HTMLInputElement>(null);
  const dials = read?.dials ?? [];
  const dialAt = (path: string) => dials.find((dial) => dial.path === path);
  const vary = (chosen: string) => {
    const dial = dialAt(chosen);
    const option = dial || chosen === byPath ? "" : chosen;
    onChange({ option, typing: chosen === byPath, path: dial?.path ?? "", values: dial?.around ?? "" });
  };
  const typing = q.typing || (!!read && q.path !== "" && !dialAt(q.path));
  const changed = q.changes.trim() !== "" || Object.keys({ ...q.options, ...q.numbers }).length > 0;
  const withItself = q.kind === "compare" && !q.against;
  const levelOptions = (except?: string) =>
    [...levels, hurried]
      .filter(({ id }) => id !== except)
      .map(({ id, title }) => (
        <option key={id} value={id}>
          {title}
        </option>
      ));
  const seat = (players: [string, string]) =>
    onChange({ players, check: players.every((level) => level === q.check) ? "" : q.check });
  const typed = (key: "path" | "values") => ({
    name: key,
    value: q[key],
    spellcheck: false,
    autocapitalize: "off" as const,
    onInput: (event: { currentTarget: { value: string } }) => onChange({ [key]: event.currentTarget.value }),
  });
  const counted = (key: "games" | "checkGames" | "seed") => ({
    type: "number" as const,
    name: key,
    required: true,
    value: Number.isFinite(q[key]) ? q[key] : "",
    onInput: (event: { currentTarget: HTMLInputElement }) => onChange({ [key]: event.currentTarget.valueAsNumber }),
  });
  const example = dials[0]?.path ?? "turns";
  const equals = q.players[0] === q.players[1];
  return (
    <form
      class="paper lab-form"
      onSubmit={(event) => {
        event.preventDefault();
        onAsk();
      }}
    >
      <Segments label="The question" options={kinds} value={q.kind} onChange={(kind) => onChange({ kind })} />
      <p class="kind">{help[q.kind]}</p>
      <div class="lab-fields">
        <Choice name="Scenario" value={q.scenario} onChange={(scenario) => onChange({ ...unchanged, scenario })}>
          {q.file && <option value="">{q.file.name}</option>}
          <ScenarioOptions scenarios={scenarios} saved={saved} />
        </Choice>
        <Choice name="Level" value={q.players[0]} onChange={(level) => seat([level, level])}>
          {levelOptions()}
        </Choice>
        <Choice name="Check at a second level" value={q.check} onChange={(check) => onChange({ check })}>
          <option value="">No check</option>
          {levelOptions(equals ? q.players[0] : undefined)}
        </Choice>
        <Field name={q.kind === "fair" ? "Games" : "Games of each"}>
          <input {...counted("games")} min={1} max={1e9} />
        </Field>
        {q.check && (
          <Field name="Games at the second level">
            <input {...counted("checkGames")} min={1} max={1e9} />
          </Field>
        )}
      </div>
      {q.kind === "sweep" && (
        <div class="lab-fields">
          <Choice name="Vary" broad required value={typing ? byPath : q.option || q.path} onChange={vary}>
            <option value="">Choose what to vary…</option>
            <optgroup label="The scenario’s terms">
              <DialOptions dials={dials.filter(({ term }) => term)} />
            </optgroup>
            <optgroup label="Options">
              {head?.options.map(({ key, title }) => (
                <option key={key} value={key}>
                  {title}
                </option>
              ))}
            </optgroup>
            <optgroup label="Other values">
              <option value={byPath}>Any value, by its path in the file…</option>
              <DialOptions dials={dials.filter(({ term }) => !term)} />
            </optgroup>
          </Choice>
          {typing && (
            <Field name="Its path">
              <input {...typed("path")} required placeholder={example} />
            </Field>
          )}
          {(typing || q.path) && (
            <Field name="Values to try">
              <input {...typed("values")} required placeholder="4, 5, 6 or 4 to 8" />
            </Field>
          )}
        </div>
      )}
      {q.kind === "compare" && (
        <div class="lab-fields">
          <Choice name="Compare with" broad value={q.against} onChange={(against) => onChange({ against })}>
            <option value="">The same, without the changes below</option>
            <ScenarioOptions scenarios={scenarios} saved={saved} />
          </Choice>
        </div>
      )}
      <details open={withItself || changed || undefined}>
        <summary>Change the scenario</summary>
        <Changes question={q} head={head} dials={dials} required={withItself && !changed} onChange={onChange} />
      </details>
      <details open={!equals || undefined}>
        <summary>Players and seed</summary>
        <div class="lab-fields">
          <Choice
            name={`${head?.sides[1].name ?? "The second side"}’s level`}
            value={q.players[1]}
            onChange={(level) => seat([q.players[0], level])}
          >
            {levelOptions()}
          </Choice>
          {!equals && (
            <Choice name="Sides" value={String(q.swap)} onChange={(swap) => onChange({ swap: swap === "true" })}>
              <option value="false">Each level keeps its side</option>
              <option value="true">Swap, and play each seed twice</option>
            </Choice>
          )}
          <Field name="Seed">
            <input {...counted("seed")} min={0} max={Number.MAX_SAFE_INTEGER} />
          </Field>
        </div>
      </details>
      <footer>
        <button type="submit" class="button primary" disabled={busy}>
          Play the games
        </button>
        <button type="button" class="button" onClick={onEdit}>
          {!q.scenario && q.file?.draft ? "Back to the editor" : "Open in the editor"}
        </button>
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          <Icon name="upload" /> Test a file
        </button>
        <input
          ref={picker}
          type="file"
          accept=".yaml,.yml,.txt"
          hidden
          onChange={({ currentTarget: input }) => {
            if (input.files?.[0]) onFile(input.files[0]);
            input.value = "";
          }}
        />
      </footer>
    </form>
  );
}
