// The lab's routes, which need the host key.
import { json, request } from "../api/http";
import { hostKey } from "../api/keys";
import type { LabState, NewStudy } from "../api/types";

export const latestStudy = () => json<LabState>("lab", { token: hostKey() });
export const beginStudy = (study: NewStudy) => json<LabState>("lab", { token: hostKey(), body: study });
export const stopStudy = () => json<LabState>("lab/stop", { token: hostKey(), method: "POST" });
export const reportFile = async () => (await request("lab/report", { token: hostKey() })).blob();
export const rowsFile = async () => (await request("lab/csv", { token: hostKey() })).blob();
