import type { Head, Real } from "../api/types";

/** The buttons that start a game by link. `own` is the side that the host plays, or empty. */
export function ByLink({ sides, onStart }: { sides: Head["sides"]; onStart(own: string): void }) {
  return (
    <section class="way">
      <h3>Play by link</h3>
      <p class="kind">Live, or a move a day. You get a link to send.</p>
      <div>
        {[...sides.map(({ id, name }) => [id, `I play ${name}`]), ["", "I only host"]].map(([id = "", label]) => (
          <button key={id} type="button" class="button" data-link={id} onClick={() => onStart(id)}>
            {label}
          </button>
        ))}
      </div>
    </section>
  );
}

interface TableProps {
  real: Real;
  onChange(real: Real): void;
  onPrint(): void;
  /** Set if the scenario has a table companion. */
  onAccompany: (() => void) | undefined;
}

/** What a scenario offers to those who play it with figures or a board. */
export function RealTable({ real, onChange, onPrint, onAccompany }: TableProps) {
  const box = (key: keyof Real, label: string, help: string) => (
    <label>
      <input
        type="checkbox"
        name={key}
        checked={!!real[key]}
        onChange={(event) => onChange({ ...real, [key]: event.currentTarget.checked })}
      />
      <span>
        <b>{label}</b> {help}
      </span>
    </label>
  );
  return (
    <section class="way real-table">
      <h3>At a real table</h3>
      <p class="kind">With your own figures or board.</p>
      <div>
        <button type="button" class="button" data-print onClick={onPrint}>
          Print a set-up sheet
          <small>The table, both armies and a quick reference</small>
        </button>
        {onAccompany && (
          <button type="button" class="button" data-mode="companion" onClick={onAccompany}>
            Open the table companion
            <small>It rolls, works out combats and keeps the score</small>
          </button>
        )}
      </div>
      <details>
        <summary>Real dice and cards</summary>
        {box("dice", "Real dice.", "The game asks for each roll, and offers to roll for you.")}
        {box("cards", "Real cards.", "For two people with one deck. Each enters their own draws.")}
        <p class="kind">Tick what you have, and then start with any button above.</p>
      </details>
    </section>
  );
}
