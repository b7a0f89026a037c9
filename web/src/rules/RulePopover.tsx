import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { useLoaded } from "../ui/hooks";
import { RuleText, ruleOf } from "./rulebook";

/** Opens any link to a rule in place, so that looking one up never leaves the game. */
export function RulePopover() {
  const [id, setId] = useState<string>();
  useEffect(() => {
    const open = (event: MouseEvent) => {
      const rule = event.target instanceof Element && event.target.closest("a[data-rule]")?.getAttribute("data-rule");
      if (!rule || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      setId(rule);
    };
    addEventListener("click", open);
    return () => removeEventListener("click", open);
  }, []);
  return id ? <OneRule id={id} onClose={() => setId(undefined)} /> : null;
}

function OneRule({ id, onClose }: { id: string; onClose(): void }) {
  const { value: rule, error } = useLoaded(() => ruleOf(id), id);
  return (
    <Dialog title={rule ? `${id} · ${rule.title}` : id} class="rule" onClose={onClose}>
      {error && <p role="alert">{error.message}</p>}
      {rule && (
        <>
          <RuleText html={rule.html} />
          <footer>
            <a href={`#/rules/${rule.page}/${rule.id}`}>Read it in the rulebook</a>
          </footer>
        </>
      )}
    </Dialog>
  );
}
