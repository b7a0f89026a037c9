import { useEffect, useState } from "preact/hooks";
import { failureOf } from "../api/http";
import type { Refusal } from "../api/types";
import { RuleLink } from "../rules/RuleLink";
import { IconButton } from "../ui/Icon";

const lifetime = 9000;

/** A passing message over the board: why something is not allowed, or what went wrong. */
export function useNotice() {
  const [notice, tell] = useState<Refusal>();
  useEffect(() => {
    const timer = notice && setTimeout(() => tell(undefined), lifetime);
    return () => clearTimeout(timer);
  }, [notice]);
  return {
    tell,
    fail(error: unknown) {
      const { status, message, rule } = failureOf(error);
      tell(
        status === 409
          ? { reason: "The game had moved on, so that was not played. This is how it stands now." }
          : { reason: message, rule },
      );
    },
    element: notice && (
      <div class="notice" role="alert">
        <p>
          {notice.reason} <RuleLink id={notice.rule} />
        </p>
        <IconButton name="close" label="Dismiss" onClick={() => tell(undefined)} />
      </div>
    ),
  };
}
