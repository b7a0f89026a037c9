import type { ComponentChildren } from "preact";
import type { Catalog, ScenarioCard } from "../api/types";
import { Segments } from "../ui/Segments";
import { type Question, unchanged } from "./question";

interface Props {
  catalog: Catalog;
  question: Question;
  busy: boolean;
  onChange(change: Partial<Question>): void;
  onAsk(): void;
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

function Field({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child.
    <label>
      <span>{name}</span>
      {children}
    </label>
  );
}

interface ChoiceProps {
  name: string;
  value: string;
  children: ComponentChildren;
  onChange(value: string): void;
}

function Choice({ name, value, children, onChange }: ChoiceProps) {
  return (
    <Field name={name}>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {children}
      </select>
    </Field>
  );
}

function ScenarioOptions({ scenarios }: { scenarios: readonly ScenarioCard[] }) {
  return [...new Set(scenarios.map((scenario) => scenario.rules_title))].map((title) => (
    <optgroup key={title} label={title}>
      {scenarios
        .filter((scenario) => scenario.rules_title === title)
        .map(({ id, head }) => (
          <option key={id} value={id}>
            {head.title}
          </option>
        ))}
    </optgroup>
  ));
}

export function Form({ catalog: { scenarios, levels }, question: q, busy, onChange, onAsk }: Props) {
  const head = scenarios.find(({ id }) => id === q.scenario)?.head;
  const levelOptions = (except?: string) =>
    levels
      .filter(({ id }) => id !== except)
      .map(({ id, title }) => (
        <option key={id} value={id}>
          {title}
        </option>
      ));
  const seat = (players: [string, string]) =>
    onChange({ players, check: players.every((level) => level === q.check) ? "" : q.check });
  const typed = (key: "path" | "values" | "changes") => ({
    name: key,
    value: q[key],
    spellcheck: false,
    autocapitalize: "off" as const,
    onInput: (event: { currentTarget: { value: string } }) => onChange({ [key]: event.currentTarget.value }),
  });
  const counted = (key: "games" | "seed") => ({
    type: "number" as const,
    name: key,
    required: true,
    value: Number.isFinite(q[key]) ? q[key] : "",
    onInput: (event: { currentTarget: HTMLInputElement }) => onChange({ [key]: event.currentTarget.valueAsNumber }),
  });
  const take = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) onChange({ ...unchanged, scenario: "", file: { name: file.name, source: await file.text() } });
    input.value = "";
  };
  const example = `sides.${head?.sides[0].id ?? "rome"}.banners`;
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
          <ScenarioOptions scenarios={scenarios} />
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
      </div>
      {q.kind === "sweep" && (
        <div class="lab-fields">
          <Choice name="Vary" value={q.option} onChange={(option) => onChange({ option })}>
            <option value="">A value in the scenario’s file</option>
            {head?.options.map(({ key, title }) => (
              <option key={key} value={key}>
                {title}
              </option>
            ))}
          </Choice>
          {!q.option && (
            <>
              <Field name="Its path">
                <input {...typed("path")} required placeholder={example} />
              </Field>
              <Field name="Values to try">
                <input {...typed("values")} required placeholder="4, 5, 6 or 4..8" />
              </Field>
            </>
          )}
        </div>
      )}
      {q.kind === "compare" && (
        <div class="lab-fields">
          <Choice name="Compare with" value={q.against} onChange={(against) => onChange({ against })}>
            <option value="">The same, without the changes below</option>
            <ScenarioOptions scenarios={scenarios} />
          </Choice>
        </div>
      )}
      <details open={q.kind === "compare" || q.changes !== "" || Object.keys(q.options).length > 0 || undefined}>
        <summary>Change the scenario</summary>
        <div class="lab-fields">
          {head?.options.map(({ key, title, values, value }) => (
            <Choice
              key={key}
              name={title}
              value={q.options[key] ?? value}
              onChange={(chosen) => {
                const { [key]: _, ...others } = q.options;
                onChange({ options: chosen === value ? others : { ...others, [key]: chosen } });
              }}
            >
              {values.map((one) => (
                <option key={one.value} value={one.value}>
                  {one.label}
                </option>
              ))}
            </Choice>
          ))}
          <Field name="Other values, one on each line">
            <textarea {...typed("changes")} rows={2} placeholder={`${example}=6`} />
          </Field>
          <Field name="Or use a scenario file of your own">
            <input type="file" accept=".yaml,.yml" onChange={(event) => take(event.currentTarget)} />
          </Field>
        </div>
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
      <button type="submit" class="button primary" disabled={busy}>
        Play the games
      </button>
    </form>
  );
}
