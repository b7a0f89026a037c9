import { useState } from "preact/hooks";
import type { LabReport, RuleChange, RuleUse, Sample } from "../api/types";
import { RuleLink } from "../rules/RuleLink";
import { Meter } from "./Course";
import { gameCount } from "./words";

/** The change in a share of games at which an ordinary rule is listed beside the special ones. */
const notable = 0.1;

/** How often rules came into play. Their ids are links only where there is a server to open them. */
export function Rules({ report, sample, linked }: { report: LabReport; sample: Sample; linked: boolean }) {
  const [all, setAll] = useState(false);
  const rules: readonly (RuleUse & Partial<RuleChange>)[] = report.rules ?? sample.rules;
  const chief = rules.filter(
    (rule) => rule.special || Math.abs(rule.share - (rule.against_share ?? rule.share)) >= notable,
  );
  const use = (share: number, perGame: number) => (
    <>
      <td>
        <Meter share={share} />
      </td>
      <td class={report.rules && "lab-spare"}>{perGame.toFixed(1)}</td>
    </>
  );
  const often = (
    <th scope="col" class={report.rules && "lab-spare"}>
      Times a game
    </th>
  );
  return (
    <section class="paper lab-wide lab-rules">
      <h2>Rules in play</h2>
      <p class="kind">
        How often the log cites {all ? "each rule" : "each special rule"}
        {report.rules && !all && ", and any other whose use changed much"}, in the first {gameCount(sample.games)}. A
        rule that never came into play is not listed.
      </p>
      <table>
        <thead>
          <tr>
            <th scope="col">Rule</th>
            <th scope="col">Share of games</th>
            {often}
            {report.rules && <th scope="col">In {report.against?.label}</th>}
            {report.rules && often}
          </tr>
        </thead>
        <tbody>
          {(all ? rules : chief).map((rule) => (
            <tr key={`${rule.id} ${rule.title}`}>
              <th scope="row">
                {rule.title} {linked ? <RuleLink id={rule.id} /> : <small>{rule.id}</small>}
              </th>
              {use(rule.share, rule.per_game)}
              {report.rules && use(rule.against_share ?? 0, rule.against_per_game ?? 0)}
            </tr>
          ))}
        </tbody>
      </table>
      {chief.length < rules.length && (
        <button type="button" class="link" onClick={() => setAll(!all)}>
          {all ? "Show only the special rules" : `Show all ${rules.length} rules`}
        </button>
      )}
    </section>
  );
}
