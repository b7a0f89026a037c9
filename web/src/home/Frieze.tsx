import { Strokes } from "../art/drawing";
import { troops } from "../art/index";

const fromLeft = [
  "javelins",
  "hoplites",
  "heavy-infantry",
  "medium-infantry",
  "bows",
  "heavy-cavalry",
  "peltasts",
  "medium-cavalry",
];
const fromRight = [
  "slings",
  "sacred-band",
  "warriors",
  "elephants",
  "tribesmen",
  "light-chariots",
  "light-cavalry",
  "heavy-chariots",
];

/** Two armies marching on the title, as on the shoulder of a vase. */
export function Frieze({ side }: { side: "left" | "right" }) {
  const left = side === "left";
  return (
    <svg
      class="frieze"
      viewBox="0 -4 880 104"
      preserveAspectRatio={left ? "xMaxYMax slice" : "xMinYMax slice"}
      aria-hidden="true"
    >
      <g transform={left ? undefined : "translate(880 0) scale(-1 1)"}>
        {(left ? fromLeft : fromRight).map((name, i) => (
          <g key={name} transform={`translate(${775 - i * 108} 0)`}>
            <Strokes drawing={troops[name] ?? []} />
          </g>
        ))}
      </g>
    </svg>
  );
}
