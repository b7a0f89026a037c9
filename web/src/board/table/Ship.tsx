import { isGeneral, type Shown } from "./Element";

/** The beam and the oars a side of each kind of ship, on a base 30 wide and 60 long. */
const builds: Readonly<Record<string, { beam: number; oars: number; towers?: number }>> = {
  "light-galley": { beam: 6.5, oars: 5 },
  trireme: { beam: 7.6, oars: 7 },
  quadrireme: { beam: 8.6, oars: 8, towers: 1 },
  quinquereme: { beam: 9.8, oars: 10, towers: 2 },
  flagship: { beam: 10.6, oars: 11, towers: 2 },
  transport: { beam: 12.5, oars: 0 },
};

/** A ship from above, filling its base. */
export function Ship({ board, piece, width, depth }: Shown) {
  const { beam = 7, oars = 7, towers = 0 } = builds[board.legend[piece.kind]?.icon ?? ""] ?? {};
  const hull = `M0 -26Q${beam} -19 ${beam} -6V12Q${beam} 24 0 30Q${-beam} 24 ${-beam} 12V-6Q${-beam} -19 0 -26Z`;
  const strokes = Array.from({ length: oars }, (_, i) => -13 + (i * 29) / (oars - 1));
  return (
    <g class={`ship ${isGeneral(board, piece) ? "general" : ""}`} transform={`scale(${width / 30} ${depth / 60})`}>
      <rect class="berth" x="-15" y="-30" width="30" height="60" rx={piece.side === board.sides[1].id ? 7 : 0} />
      <path class="oars" d={strokes.map((y) => `M-14.5 ${y + 4}L0 ${y - 2}L14.5 ${y + 4}`).join("")} />
      {oars > 0 && <path class="ram" d="M-3 -22L-1.5 -30H1.5L3 -22Z" />}
      <path class="token-face" d={hull} />
      <path class="deck" d="M0 -19V23" stroke-width={beam * 0.3} />
      {[-12, 21].slice(0, towers).map((y) => (
        <rect key={y} class="tower" x="-3.2" y={y - 3} width="6.4" height="6" />
      ))}
      <path class="sail" d={oars > 0 ? "M-10 2Q0 -8 10 2Q0 -1 -10 2Z" : "M-14 3Q0 -17 14 3Q0 -2 -14 3Z"} />
    </g>
  );
}
