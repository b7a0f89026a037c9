import { json, request } from "../api/http";
import { hostKey } from "../api/keys";
import type { Blank, Edit, Manuscript, SavedScenario, ScenarioText } from "../api/types";
import type { Schema } from "./schema";

const at = (id: string) => `scenarios/${encodeURIComponent(id)}`;

export const blanks = () => json<Blank[]>("editor", { token: hostKey() });
export const savedScenarios = () => json<SavedScenario[]>("saved", { token: hostKey() });
export const scenarioText = (id: string) => json<ScenarioText>(at(id), { token: hostKey() });
export const deleteScenario = (id: string) => request(at(id), { token: hostKey(), method: "DELETE" });
export const schemas = () => json<{ definitions: Record<string, Schema> }>("schema", { token: hostKey() });

export const revise = (source: string, edits?: readonly Edit[]) =>
  json<Manuscript>("editor", { token: hostKey(), body: { source, edits } });

/** Without the version that it replaces, it only makes a new scenario. */
export const saveScenario = (id: string, source: string, version?: string) =>
  json<ScenarioText>(at(id), { token: hostKey(), method: "PUT", body: { source, version } });
