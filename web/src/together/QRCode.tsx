import { json } from "../api/http";
import { hostKey } from "../api/keys";
import type { QRCode as Code, Text } from "../api/types";
import { useLoaded } from "../ui/hooks";

/** The light margin that a camera needs, in modules. */
const quiet = 4;

export function QRCode({ text, label }: { text: string; label: string }) {
  const { value } = useLoaded(() => json<Code>("qr", { token: hostKey(), body: { text } satisfies Text }), text);
  const rows = value?.rows ?? [];
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`),
  );
  const side = rows.length + 2 * quiet;
  return (
    <svg class="qr" role="img" aria-label={label} viewBox={`${-quiet} ${-quiet} ${side} ${side}`}>
      <path d={runs.join("")} />
    </svg>
  );
}
