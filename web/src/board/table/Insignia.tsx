import { Badge } from "../../art/Token";
import { inverted, type Shown } from "./Element";

/** What a base bears besides its troops: its command, a short name, its strength or gauges, and its marks. */
export function Insignia({ afloat, command, ...shown }: Shown & { afloat: boolean; command: number }) {
  const { board, piece, width, depth, angle } = shown;
  const size = Math.min(afloat ? 0.7 : 0.85, depth / 36);
  const marks = piece.leader && !piece.marks?.some((mark) => board.legend[mark]?.icon === "general") ? ["general"] : [];
  return (
    <>
      {command >= 0 && <Command {...shown} place={command} afloat={afloat} />}
      {piece.gauges ? <Gauges {...shown} /> : !!piece.full && <Strength {...shown} full={piece.full} />}
      {piece.name && piece.name.length <= 3 && (
        <text
          class="base-name"
          transform={`translate(${afloat ? "0 11" : `${11 - width / 2} ${11 - depth / 2}`}) rotate(${-angle})`}
        >
          {piece.name}
        </text>
      )}
      {[...marks, ...(piece.marks ?? [])].map((mark, i) => {
        const along = i * 17 * size + 8 * size;
        const [x, y] = afloat ? [width / 2 - 1, along - depth / 2] : [width / 2 - along, 8 * size - depth / 2];
        return (
          <g key={mark} transform={`translate(${x} ${y}) rotate(${-angle}) scale(${size})`}>
            <Badge name={board.legend[mark]?.icon || mark} code={board.legend[mark]?.code} x={0} y={0} family="mark" />
          </g>
        );
      })}
    </>
  );
}

/** A command is a flash at the rear, told from the others by its colour and by how many parts it has. */
function Command({ place, width, depth, afloat }: Shown & { place: number; afloat: boolean }) {
  const [parts, length] = [(place % 4) + 1, afloat ? 12 : width * 0.55];
  return (
    <path
      class={`command command-${place % 5}`}
      d={`M${-length / 2} ${depth / 2 - 1.6}h${length}`}
      stroke-dasharray={`${(length - 2 * (parts - 1)) / parts} 2`}
    />
  );
}

function Strength({ piece: { strength = 0 }, full, width, depth, angle }: Shown & { full: number }) {
  const length = width - 26;
  return (
    <g class="strength" transform={`translate(0 ${depth / 2 - 8}) rotate(${inverted(angle) ? 180 : 0})`}>
      <path class="gauge-track" d={`M${20 - width / 2} 0h${length}`} />
      <path
        class={strength * 3 <= full ? "gauge-level low" : "gauge-level"}
        d={`M${20 - width / 2} 0h${(length * strength) / full}`}
      />
      <text x={11 - width / 2}>{strength}</text>
    </g>
  );
}

/** A row of numbers astern, upright at any heading. One that has fallen is red and underlined by what is left. */
function Gauges({ board, piece: { gauges = [] }, depth, angle }: Shown) {
  const pitch = 10;
  const across = Math.abs(Math.sin((angle * Math.PI) / 180));
  const astern = depth / 2 + 5 + across * ((gauges.length * pitch) / 2 - 9);
  return (
    <g
      class="gauges"
      transform={`translate(0 ${astern}) rotate(${-angle}) translate(${(-gauges.length * pitch) / 2} -6.5)`}
    >
      {gauges.map(({ name, value, full }, i) => (
        <g
          key={name}
          class={`gauge gauge-${board.legend[name]?.icon} ${value < full ? "fallen-short" : ""}`}
          transform={`translate(${i * pitch} 0)`}
        >
          <rect width={pitch} height="13" />
          <rect class="left" y="11.5" width={full && (pitch * value) / full} height="1.5" />
          <text x={pitch / 2} y="5.9">
            {value}
          </text>
        </g>
      ))}
    </g>
  );
}
