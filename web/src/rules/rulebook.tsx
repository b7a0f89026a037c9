import { json } from "../api/http";
import { hostKey } from "../api/keys";
import type { Rule, RulesEntry, RulesPage } from "../api/types";

const read = <T,>(path: string) => json<T>(path, { token: hostKey() });

export const contents = () => read<RulesEntry[]>("rules");
export const pageOf = (slug: string) => read<RulesPage>(`rules/pages/${slug}`);
export const ruleOf = (id: string) => read<Rule>(`rules/${id}`);

export function RuleText({ html }: { html: string }) {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: the server renders it from the rulebook in the binary.
  return <div class="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}
