import type { Head } from "../api/types";
import { IconButton } from "../ui/Icon";
import { Choice, DialOptions, Field } from "./controls";
import { type Dial, nameOf } from "./dials";
import type { Question } from "./question";

interface Props {
  question: Question;
  head: Head | undefined;
  dials: readonly Dial[];
  /** The study makes no sense until something is changed. */
  required: boolean;
  onChange(change: Partial<Question>): void;
}

const without = (values: Record<string, string>, key: string) =>
  Object.fromEntries(Object.entries(values).filter(([other]) => other !== key));

/** What a study changes in its scenario: options, numbers by name, and anything else by its path. */
export function Changes({ question: { options, numbers, changes }, head, dials, required, onChange }: Props) {
  const dialAt = (path: string) => dials.find((dial) => dial.path === path);
  const set = (path: string, value: string) => onChange({ numbers: { ...numbers, [path]: value } });
  return (
    <>
      <div class="lab-fields">
        {head?.options.map(({ key, title, values, value }) => (
          <Choice
            key={key}
            name={title}
            value={options[key] ?? value}
            onChange={(chosen) =>
              onChange({ options: chosen === value ? without(options, key) : { ...options, [key]: chosen } })
            }
          >
            {values.map((one) => (
              <option key={one.value} value={one.value}>
                {one.label}
              </option>
            ))}
          </Choice>
        ))}
      </div>
      <div class="lab-fields">
        {Object.entries(numbers).map(([path, value]) => {
          const dial = dialAt(path);
          const name = dial ? nameOf(dial) : path;
          return (
            <div key={path} class="lab-number">
              <Field name={dial ? `${name} (was ${dial.value})` : name}>
                <input type="number" required value={value} onInput={(event) => set(path, event.currentTarget.value)} />
              </Field>
              <IconButton
                name="close"
                label={`Leave ${name} as it was`}
                onClick={() => onChange({ numbers: without(numbers, path) })}
              />
            </div>
          );
        })}
        <Choice
          name="A number"
          value=""
          required={required}
          onChange={(path) => set(path, String(dialAt(path)?.value))}
        >
          <option value="">Choose one to change…</option>
          <DialOptions dials={dials.filter(({ path }) => !(path in numbers))} />
        </Choice>
      </div>
      <details open={changes !== "" || undefined}>
        <summary>Anything else, by its path in the file</summary>
        <div class="lab-fields">
          <Field name="One change on each line" broad>
            <textarea
              name="changes"
              rows={2}
              spellcheck={false}
              autocapitalize="off"
              placeholder={`${dials[0]?.path ?? "turns"}=6`}
              value={changes}
              onInput={(event) => onChange({ changes: event.currentTarget.value })}
            />
          </Field>
        </div>
      </details>
    </>
  );
}
