import type { Flaw } from "../api/types";
import { capital, counted } from "../ui/words";
import type { Troops } from "./desk";

interface Props {
  mistakes: readonly Flaw[];
  troops: Troops;
  onShow(mistake: Flaw): void;
  onLine(mistake: Flaw): void;
}

/** A mistake without the line that it cites, and with its troops named, for those who are not looking at the text. */
export const plainly = (message: string, troops: Troops) =>
  capital(message.replace(/ \(see [^)]*\)$/, "").replace(/^\S+/, (word) => troops.get(word) ?? word));

export function Mistakes({ mistakes, troops, onShow, onLine }: Props) {
  return (
    <section class={mistakes.length ? "mistakes some" : "mistakes"} aria-label="Mistakes">
      <h2 aria-live="polite">{mistakes.length ? `${counted(mistakes.length, "thing")} to mend` : "✓ Ready to play"}</h2>
      <ul>
        {mistakes.map((mistake, i) => (
          <li key={i}>
            <button type="button" onClick={() => onShow(mistake)}>
              {plainly(mistake.message, troops)}
            </button>
            {mistake.inherited ? (
              <small>in {mistake.file}</small>
            ) : (
              <button type="button" class="link" onClick={() => onLine(mistake)}>
                line {mistake.line ?? 1}
              </button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
