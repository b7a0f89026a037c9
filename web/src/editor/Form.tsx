// One form for every rule set, made from the schema.
import type { ComponentChildren } from "preact";
import { useContext, useId, useLayoutEffect, useState } from "preact/hooks";
import { RuleLink } from "../rules/RuleLink";
import { Icon, IconButton } from "../ui/Icon";
import { spoken } from "../ui/words";
import { Prose, Single, Singles, Typed, useWriter } from "./controls";
import { Desk, useKept } from "./desk";
import { plainly } from "./Mistakes";
import {
  below,
  choicesOf,
  isSingle,
  itemsOf,
  kindOf,
  neededKeys,
  type Place,
  type Schema,
  startsWith,
  stubOf,
} from "./schema";

/** Whether a value takes one control, and not a group of them. */
const isPlain = (schema: Schema) => isSingle(schema) || (kindOf(schema) === "list" && isSingle(schema.items));

/** The keys of a mapping: first those with one control each, and then the groups. */
export function Fields({ place, keys }: { place: Place; keys?: readonly string[] }) {
  const places = (keys ?? Object.keys(place.schema.properties ?? {})).map((key) => below(place, key));
  return (
    <>
      {[...places.filter(({ schema }) => isPlain(schema)), ...places.filter(({ schema }) => !isPlain(schema))].map(
        (one) => (
          <Field key={one.path.join(".")} place={one} fresh={one.path.at(-1) === "when"} />
        ),
      )}
    </>
  );
}

/** All that a place holds, without a heading. */
export function Contents({ place }: { place: Place }) {
  if (isPlain(place.schema)) return <Field place={place} />;
  const short = place.schema["x-short"];
  const brief = !place.written?.kind;
  const standing = place.written ?? { text: String(place.schema.default ?? "") };
  return (
    <>
      {(short === "switch" || short === "choice") && (
        <Field
          title={short === "switch" ? "In use" : "Or simply"}
          place={{
            ...place,
            schema: { ...place.schema, "x-kind": short, description: undefined },
            inForce: brief ? standing : { text: short === "switch" ? "on" : "" },
          }}
        />
      )}
      {kindOf(place.schema) === "keys" && <Fields place={place} />}
      {kindOf(place.schema) === "entries" && <Entries place={place} />}
      {kindOf(place.schema) === "list" && !(short && brief && place.written) && <Items place={place} />}
    </>
  );
}

interface FieldProps {
  place: Place;
  title?: string;
  /** It is an item or an entry, which the designer has added and may remove. */
  loose?: boolean;
  /** If it is a group, it starts open. */
  fresh?: boolean;
}

export function Field({
  place,
  title = place.schema.title ?? spoken(place.path.at(-1) ?? ""),
  loose,
  fresh,
}: FieldProps) {
  const { schema, path, written } = place;
  const { set, rename, unset } = useWriter(place);
  const id = useId();
  const desk = useContext(Desk);
  const mistakes = desk.mistakes.filter((mistake) => startsWith(mistake.path, path));
  const problems = mistakes
    .filter((mistake) => isPlain(schema) || mistake.path?.length === path.length)
    .map(({ message }) => (
      <p key={message} class="problem">
        {plainly(message, desk.troops)}
      </p>
    ));
  const optional = written && (loose || !schema["x-needed"]);
  const help = schema.description && (
    <p class="help">
      {schema.description} <RuleLink id={schema["x-rule"]} />
    </p>
  );
  if (!isPlain(schema)) {
    const lacking = !written && kindOf(schema) === "keys" && neededKeys(schema).length > 0;
    return (
      <Group title={title} path={path} count={countOf(place)} faulty={mistakes.length > 0} fresh={fresh}>
        {help}
        {problems}
        {loose && path[0] === "house_rules" && (
          <div class="datum broad">
            <label for={id}>Name</label>
            <Typed id={id} label="Name" text={path.at(-1) ?? ""} onDone={rename} />
          </div>
        )}
        {lacking ? (
          <Add label={`Add ${title.toLowerCase()}`} onClick={() => set(stubOf(place))} />
        ) : (
          <Contents place={place} />
        )}
        {optional && (loose || kindOf(schema) === "keys") && (
          <button type="button" class="link" onClick={unset}>
            {loose || neededKeys(schema).length > 0 ? "Remove" : "Reset"} {title}
          </button>
        )}
      </Group>
    );
  }
  const Control = isSingle(schema) ? Single : kindOf(schema.items) === "text" ? Prose : Singles;
  const wide = !isSingle(schema) || kindOf(schema) === "text";
  return (
    <div class={`datum ${wide ? "broad" : ""}`} data-path={path.join(".")}>
      <label for={id}>{title}</label>
      {optional && (
        <IconButton name={loose ? "close" : "undo"} label={`${loose ? "Remove" : "Reset"} ${title}`} onClick={unset} />
      )}
      <Control place={place} label={title} id={id} />
      {help}
      {problems}
    </div>
  );
}

/** How many things a group holds. One that lists hexes by troop type holds units, and not types. */
function countOf({ schema, written }: Place) {
  if (kindOf(schema) === "keys") return 0;
  const listed = kindOf(schema.additionalProperties || undefined) === "list";
  return (listed ? written?.items?.flatMap(itemsOf) : written?.items)?.length;
}

interface GroupProps {
  title: string;
  /** What it shows of the file. */
  path: readonly string[];
  count?: number | undefined;
  faulty?: boolean;
  /** It starts open. */
  fresh?: boolean | undefined;
  children: ComponentChildren;
}

/** A fold, whose contents are made only while it is open. A mistake inside opens it. */
export function Group({ title, path, count, faulty, fresh, children }: GroupProps) {
  const [open, setOpen] = useKept([...path, title].join("."), !!fresh);
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new mistake opens it.
  useLayoutEffect(() => void (faulty && setOpen(true)), [faulty]);
  return (
    <details
      class={faulty ? "group faulty" : "group"}
      data-group={path.join(".")}
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        {title} {!!count && <small>{count}</small>} {faulty && <b title="It has a mistake">!</b>}
      </summary>
      {open && children}
    </details>
  );
}

function Add({ label, onClick }: { label: string; onClick(): void }) {
  return (
    <button type="button" class="button add" onClick={onClick}>
      <Icon name="plus" /> {label}
    </button>
  );
}

function Items({ place }: { place: Place }) {
  const { add } = useWriter(place);
  const items = itemsOf(place.written);
  const [old] = useState(items.length);
  return (
    <>
      {items.map((item, i) => {
        const name = (
          item.items?.find(({ key }) => key === "name") ??
          item.items?.find(({ key, text }) => key && text) ??
          item
        ).text;
        return (
          <Field key={i} loose fresh={i >= old} place={below(place, String(i + 1))} title={name ?? `Number ${i + 1}`} />
        );
      })}
      {items.length < (place.schema.maxItems ?? Number.POSITIVE_INFINITY) && (
        <Add label="Add" onClick={() => add(stubOf(below(place, String(items.length + 1))))} />
      )}
    </>
  );
}

function Entries({ place }: { place: Place }) {
  const { set } = useWriter(place);
  const { troops } = useContext(Desk);
  const [key, setKey] = useState("");
  const list = useId();
  const keys = place.written?.items?.map((item) => item.key ?? "") ?? [];
  const [old] = useState(keys);
  const add = (event: Event) => {
    event.preventDefault();
    const entry = below(place, key.trim());
    if (!entry.written) set(stubOf(entry), key.trim());
    setKey("");
  };
  return (
    <>
      {keys.map((one) => (
        <Field key={one} loose fresh={!old.includes(one)} place={below(place, one)} title={troops.get(one) ?? one} />
      ))}
      <form class="row" onSubmit={add}>
        <input
          type="text"
          required
          list={list}
          placeholder="Name a new one"
          aria-label={`The name or code to add to ${place.schema.title ?? "these"}`}
          value={key}
          onInput={(event) => setKey(event.currentTarget.value)}
        />
        <datalist id={list}>
          {choicesOf(place).map(
            (name) => !keys.includes(name) && <option key={name} value={name} label={troops.get(name)} />,
          )}
        </datalist>
        <button type="submit" class="button add">
          <Icon name="plus" /> Add
        </button>
      </form>
    </>
  );
}
