import { useMemo, useState } from "preact/hooks";
import type { Dossier } from "../api/types";
import { Segments } from "../ui/Segments";
import { Balance, Sweep } from "./Balance";
import { Endings, Lengths } from "./Course";
import { Heat } from "./Heat";
import { Losses } from "./Losses";
import { changesInWords, inWords } from "./labels";
import { Examples } from "./Replay";
import { Rules } from "./Rules";
import { exact, gameCount, levelsOf, shareOf, span } from "./words";

interface Props {
  dossier: Dossier;
  /** Set where there is a server, to open a game file at its table. */
  onOpen?: (file: File) => void;
}

/** All that a study found. The lab's page and the report that stands alone both draw this. */
export function Findings({ dossier, onOpen }: Props) {
  const { examples } = dossier;
  const report = useMemo(() => inWords(dossier.report), [dossier.report]);
  const { against, check, settings } = report;
  const [chosen, setChosen] = useState("ours");
  const ours = report.label ?? [report.title, report.changes].filter(Boolean).join(" ");
  const [figures, scene] = against && chosen === "theirs" ? [against, dossier.against_scene] : [report, dossier.scene];
  const { sample } = figures;
  const [headline, ...others] = report.findings;
  if (report.games === 0) return null;
  return (
    <div class="lab-findings">
      <section class="paper lab-wide lab-verdict">
        <p class="lab-headline">{headline}</p>
        <ul>
          {others.map((finding) => (
            <li key={finding}>{finding}</li>
          ))}
        </ul>
        <Balance figures={report} caption={(settings || against || check) && ours} />
        {against && <Balance figures={against} caption={`Compared with ${against.label}`} />}
        {check && <Balance figures={check} caption={`At ${levelsOf(check)}`} />}
        {report.swap && report.players[0] !== report.players[1] && (
          <p>
            With the sides swapped:{" "}
            {([0, 1] as const)
              .map(
                (i) =>
                  `${report.players[i]} wins ${exact(shareOf(report, report.player_wins[i]))} (${span(report.player_interval[i])})`,
              )
              .join(", and ")}
            .
          </p>
        )}
      </section>
      {settings && <Sweep report={report} settings={settings} />}
      {against && report.sample && <Rules report={report} sample={report.sample} linked={Boolean(onOpen)} />}
      {(against || settings) && (
        <div class="lab-wide lab-closer">
          <h2>In detail{!against && `: ${ours}`}</h2>
          {against && (
            <Segments
              label="Which scenario"
              options={[
                { value: "ours", label: ours },
                { value: "theirs", label: against.label ?? against.title },
              ]}
              value={chosen}
              onChange={setChosen}
            />
          )}
        </div>
      )}
      <Lengths figures={figures} />
      <Endings figures={figures} />
      {sample && scene?.board && (
        <Heat key={chosen} board={scene.board} scene={scene} figures={figures} sample={sample} />
      )}
      {sample && figures.sides.map((army) => <Losses key={army.id} figures={figures} sample={sample} army={army} />)}
      {!against && sample && <Rules report={report} sample={sample} linked={Boolean(onOpen)} />}
      {examples && figures === report && (
        <Examples title={report.title} board={dossier.scene.board} examples={examples} onOpen={onOpen} />
      )}
    </div>
  );
}

/** The report as a file of its own. */
export function LabReport({ dossier }: { dossier: Dossier }) {
  const { report, seed } = dossier;
  return (
    <div class="lab">
      <header class="lab-head">
        <div>
          <p>Balance report</p>
          <h1>{report.title}</h1>
          <p>
            {[changesInWords(report), gameCount(report.played), `seed ${seed}`, report.interrupted && "stopped early"]
              .filter(Boolean)
              .join(" · ")}
          </p>
        </div>
      </header>
      <main>
        <Findings dossier={dossier} />
      </main>
      <footer>
        Played by Punica’s computer players, not by people. Ranges are 95% intervals. Drawn with Cinzel and Source Sans
        (SIL Open Font License), and a coastline from Natural Earth.
      </footer>
    </div>
  );
}
