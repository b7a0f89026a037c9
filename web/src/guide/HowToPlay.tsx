import { pageOf, RuleText } from "../rules/rulebook";
import { Dialog } from "../ui/Dialog";
import { useLoaded } from "../ui/hooks";

/** A rule set on one screen. `rules` is its id. */
export function HowToPlay({ rules, onClose }: { rules: string; onClose(): void }) {
  const { value: page, error } = useLoaded(() => pageOf(`play-${rules}`), rules);
  if (!page && !error) return null;
  return (
    <Dialog title={page?.title ?? "How to play"} class="how-to-play" onClose={onClose}>
      {page ? <RuleText html={page.html} /> : <p class="problem">{error?.message}</p>}
    </Dialog>
  );
}
