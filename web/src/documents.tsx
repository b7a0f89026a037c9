// Pages that stand alone as one HTML file, which web.Document writes. They have no server to call.
import type { ComponentChildren } from "preact";
import { LabReport } from "./lab/Findings";
import { BattleReport } from "./print/Report";
import { SheetsPage } from "./print/Sheets";

/** Each kind of document, drawn from its data. */
const documents: Record<string, (data: never) => ComponentChildren> = {
  lab: (dossier) => <LabReport dossier={dossier} />,
  report: (report) => <BattleReport report={report} />,
  sheets: (sheets) => <SheetsPage sheets={sheets} />,
};

/** What this file holds, if it is a document and not the game. */
export function heldDocument(): ComponentChildren {
  const text = document.getElementById("document")?.textContent;
  if (!text) return undefined;
  const { kind, data }: { kind: string; data: never } = JSON.parse(text);
  return documents[kind]?.(data);
}
