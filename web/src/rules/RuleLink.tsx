/** A rule's id, which opens the rule. The reference finds the page, so the link leaves it blank. */
export function RuleLink({ id }: { id: string | undefined }) {
  if (!id) return null;
  return (
    <a class="rule-link" href={`#/rules//${id}`} data-rule={id}>
      {id}
    </a>
  );
}
