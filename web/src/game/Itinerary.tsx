import type { Choice } from "../api/types";

/** A march that is being considered on a map: its route, and what it costs or risks. */
export function Itinerary({ choice: { label, path = [], hint }, place }: { choice: Choice; place: string }) {
  return (
    <div class={`itinerary paper ${place}`} aria-hidden="true">
      <b>{label}</b>
      {path.length > 2 && <p class="kind">By {path.slice(1, -1).join(", ")}</p>}
      {hint && <p>{hint}</p>}
    </div>
  );
}
