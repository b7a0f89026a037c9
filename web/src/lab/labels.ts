// A report names its settings as the command takes them. A page says them in words.
import type { Figures, LabReport } from "../api/types";
import { capital } from "../ui/words";

/** An option or a path: sides.rome.banners is "Rome’s banners". */
export function keyInWords(key: string, { sides }: Figures): string {
  const steps = key.split(".");
  const side = steps[0] === "sides" && sides.find(({ id }, i) => id === steps[1] || String(i + 1) === steps[1]);
  const rest = steps
    .slice(side ? 2 : 0)
    .join(" › ")
    .replaceAll("_", " ");
  return side ? `${side.name}’s ${rest}` : capital(rest);
}

/** The changes that all of a report's settings share: "with Rome’s banners = 6". */
export const changesInWords = (report: LabReport) =>
  report.changes?.replace(
    / ([^\s=]+)=/g,
    (_, key, at) => `${at > "with".length ? "," : ""} ${keyInWords(key, report)} = `,
  );

/** The report with its settings, and what it is compared with, named for a reader. */
export function inWords(report: LabReport): LabReport {
  const { settings, against } = report;
  const said = (text: string) =>
    (report.values ?? []).reduce(
      (so, { key }) => so.replaceAll(`${key}=`, () => `${keyInWords(key, report)} = `),
      text,
    );
  const label = (figures: Figures) => figures.label && said(figures.label);
  // Only its id tells a scenario from another with the same title.
  const other = against?.label?.replace(/^.*?(?= with \S+=|$)/, (id) =>
    against.title === report.title ? id : against.title,
  );
  return {
    ...report,
    changes: changesInWords(report),
    label: label(report),
    settings: settings?.map((setting) => ({ ...setting, label: label(setting) })),
    against: against && { ...against, label: other },
    findings: report.findings.map((finding) =>
      said(finding).replace(`with ${against?.label},`, () => `with ${other},`),
    ),
  };
}
