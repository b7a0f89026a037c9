import type { Head, Real } from "../api/types";

/** The buttons that start a game by link. `own` is the side that the host plays, or empty. */
export function ByLink({ sides, onStart }: { sides: Head["sides"]; onStart(own: string): void }) {
  return (
    <section class="by-link">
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

/** Whether a new game asks for real dice and cards. */
export function RealTable({ real, onChange }: { real: Real; onChange(real: Real): void }) {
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
    <details class="real-table">
      <summary>Real dice and cards</summary>
      {box("dice", "Real dice.", "The game asks for each roll, and offers to roll for you.")}
      {box("cards", "Real cards.", "For two people with one deck. Each enters their own draws.")}
    </details>
  );
}
