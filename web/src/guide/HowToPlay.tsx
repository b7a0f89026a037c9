import { useState } from "preact/hooks";
import { pageOf, RuleText } from "../rules/rulebook";
import { Dialog } from "../ui/Dialog";
import { useLoaded } from "../ui/hooks";

const primer = "#/rules/play-";

/** A rule set, by its id, or the keys, on one screen. A link to another such page opens in its place. */
export function HowToPlay({ topic, onClose }: { topic: string; onClose(): void }) {
  const [shown, setShown] = useState(topic);
  const { value: page, error } = useLoaded(() => pageOf(`play-${shown}`), shown);
  if (!page && !error) return null;
  const follow = (event: MouseEvent) => {
    const link = (event.target as Element).closest("a")?.hash;
    if (!link?.startsWith(primer)) return;
    event.preventDefault();
    setShown(link.slice(primer.length));
  };
  return (
    <Dialog title={page?.title ?? "How to play"} class="how-to-play" onClose={onClose}>
      <div onClickCapture={follow}>
        {page ? <RuleText html={page.html} /> : <p class="problem">{error?.message}</p>}
      </div>
    </Dialog>
  );
}
