// The parts of the lab's form.
import type { ComponentChildren } from "preact";
import { type Dial, nameOf } from "./dials";

interface FieldProps {
  name: string;
  /** It takes two columns. */
  broad?: boolean | undefined;
  children: ComponentChildren;
}

export function Field({ name, broad, children }: FieldProps) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child.
    <label class={broad ? "broad-field" : undefined}>
      <span>{name}</span>
      {children}
    </label>
  );
}

interface ChoiceProps extends FieldProps {
  value: string;
  required?: boolean;
  onChange(value: string): void;
}

export function Choice({ name, broad, value, required, children, onChange }: ChoiceProps) {
  return (
    <Field name={name} broad={broad}>
      <select value={value} required={required} onChange={(event) => onChange(event.currentTarget.value)}>
        {children}
      </select>
    </Field>
  );
}

/** A closed list shows no heading, so each number names its owner too. */
export const DialOptions = ({ dials }: { dials: readonly Dial[] }) =>
  dials.map((dial) => (
    <option key={dial.path} value={dial.path}>
      {nameOf(dial)} (now {dial.value})
    </option>
  ));
