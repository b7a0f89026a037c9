// The controls for single values, and for lists of them.
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { EditorValue } from "../api/types";
import { IconButton } from "../ui/Icon";
import { spoken } from "../ui/words";
import { Desk } from "./desk";
import { below, choicesOf, fold, itemsOf, kindOf, type Place } from "./schema";

/** The ways to change what stands at a place. */
export function useWriter({ path, prelude }: Place) {
  const { edit } = useContext(Desk);
  return {
    set: (value: EditorValue, ...more: string[]) => edit([...prelude, { do: "set", path: [...path, ...more], value }]),
    add: (value: EditorValue) => edit([...prelude, { do: "add", path, value }]),
    rename: (text: string) => edit([...prelude, { do: "rename", path, value: { text } }]),
    unset: () => edit([...prelude, { do: "unset", path }]),
  };
}

/** Whether a place is within a house rule's conditions, where no value means any. */
const isCondition = ({ path }: Place) => path.includes("when");

/** What may be chosen at a place, and the words for each. */
function useChoices(place: Place) {
  const { troops } = useContext(Desk);
  const known = choicesOf(place);
  // The schema's examples lack the scenario's own troop types.
  const own = isCondition(place) && known.some((choice) => troops.has(choice)) ? troops.keys() : [];
  return {
    choices: [...new Set([...own, ...known])],
    worded: (choice: string) =>
      place.schema["x-labels"]?.find(({ value }) => value === choice)?.label ?? troops.get(choice) ?? spoken(choice),
  };
}

interface ControlProps {
  place: Place;
  label: string;
  id?: string;
}

const textOf = ({ written, inForce, schema }: Place) => inForce?.text ?? written?.text ?? String(schema.default ?? "");

interface TypedProps {
  text: string;
  label: string;
  id?: string | undefined;
  long?: boolean;
  onDone(text: string): void;
}

/** A field that keeps what is typed to itself until Enter, or until the focus leaves it. */
function useTyped({ text, label, id, onDone }: TypedProps) {
  const [typed, setTyped] = useState(text);
  // A plain effect waits for the next frame, and would wipe out what was typed by then.
  useLayoutEffect(() => setTyped(text), [text]);
  const read = (event: Event) => (event.currentTarget as HTMLInputElement).value;
  return {
    id,
    "aria-label": label,
    value: typed,
    onInput: (event: Event) => setTyped(read(event)),
    onChange: (event: Event) => onDone(read(event).trim()),
  };
}

export function Typed(props: TypedProps) {
  const field = useTyped(props);
  return props.long ? <textarea rows={3} {...field} /> : <input type="text" {...field} />;
}

function Figure({ place, label, id, onDone }: ControlProps & Pick<TypedProps, "onDone">) {
  const { minimum, maximum } = place.schema;
  const field = useTyped({ text: textOf(place), label, id, onDone });
  return (
    <input type="number" min={minimum} max={maximum} step={kindOf(place.schema) === "number" ? 0.5 : 1} {...field} />
  );
}

export function Single({ place, label, id, onSet }: ControlProps & { onSet?(text: string): void }) {
  const { set, unset } = useWriter(place);
  const [kind, text] = [kindOf(place.schema), textOf(place)];
  const { choices, worded } = useChoices(place);
  const onDone = onSet ?? ((text: string) => (text ? set({ text }) : unset()));
  const on = ["on", "true", "yes"].includes(fold(text));
  // A condition holds one way, the other, or does not matter.
  if (kind === "switch" && isCondition(place)) {
    return (
      <select
        id={id}
        aria-label={label}
        value={text && (on ? "yes" : "no")}
        onChange={(event) => onDone(event.currentTarget.value)}
      >
        <option value="">Either way</option>
        <option value="yes">Yes</option>
        <option value="no">No</option>
      </select>
    );
  }
  if (kind === "switch") {
    return (
      <input
        id={id}
        type="checkbox"
        aria-label={label}
        checked={on}
        onChange={(event) => onDone(event.currentTarget.checked ? "on" : "off")}
      />
    );
  }
  if (kind === "integer" || kind === "number") return <Figure place={place} label={label} id={id} onDone={onDone} />;
  if (choices.length === 0)
    return <Typed text={text} label={label} id={id} long={(place.schema.maxLength ?? 0) > 80} onDone={onDone} />;
  const chosen = choices.find((choice) => fold(choice) === fold(text));
  return (
    <select id={id} aria-label={label} value={chosen ?? text} onChange={(event) => onDone(event.currentTarget.value)}>
      {isCondition(place) && <option value="">Any</option>}
      {chosen === undefined && (text || !isCondition(place)) && <option value={text}>{text || "—"}</option>}
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {worded(choice)}
        </option>
      ))}
    </select>
  );
}

/** A list of single values: a row if it has a fixed length, chips if they are chosen, and otherwise one line of text. */
export function Singles({ place, label, id }: ControlProps) {
  const { set, unset } = useWriter(place);
  const texts = itemsOf(place.inForce ?? place.written).map(({ text = "" }) => text);
  const write = (list: string[]) =>
    list.length > 0 ? set({ kind: "list", items: list.map((text) => ({ text })) }) : unset();
  const { minItems, maxItems } = place.schema;
  const { choices, worded } = useChoices(below(place, "1"));
  if (minItems && minItems === maxItems && texts.length === minItems) {
    return (
      <div class="row">
        {texts.map((_, i) => (
          <Single
            key={i}
            id={i === 0 ? id : undefined}
            place={below(place, String(i + 1))}
            label={`${label}, ${i + 1} of ${minItems}`}
            onSet={(text) => write(texts.with(i, text))}
          />
        ))}
      </div>
    );
  }
  if (choices.length === 0) {
    const split = (text: string) => text.split(",").flatMap((item) => item.trim() || []);
    return <Typed text={texts.join(", ")} label={label} id={id} onDone={(text) => write(split(text))} />;
  }
  return (
    <div class="tags">
      {texts.map((text, i) => (
        <span key={i}>
          {worded(text)}
          <IconButton name="close" label={`Remove ${text}`} onClick={() => write(texts.toSpliced(i, 1))} />
        </span>
      ))}
      <select
        id={id}
        aria-label={`Add to ${label}`}
        onChange={({ currentTarget: select }) => {
          write([...texts, select.value]);
          select.value = "";
        }}
      >
        <option value="">{isCondition(place) && texts.length === 0 ? "Any" : "Add…"}</option>
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {worded(choice)}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Paragraphs in one box, with an empty line between them. */
export function Prose({ place, label, id }: ControlProps) {
  const { set, unset } = useWriter(place);
  const done = (all: string) => {
    const items = all.split(/\n\s*\n/).map((text) => ({ text: text.replace(/\s+/g, " ").trim() }));
    return all ? set({ kind: "list", items }) : unset();
  };
  const text = itemsOf(place.written).map(({ text }) => text?.trim());
  return <Typed long text={text.join("\n\n")} label={label} id={id} onDone={done} />;
}
