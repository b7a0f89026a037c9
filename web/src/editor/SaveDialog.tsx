import { useEffect, useState } from "preact/hooks";
import { failureOf } from "../api/http";
import { Dialog } from "../ui/Dialog";
import { saveScenario, scenarioText } from "./api";
import type { Session } from "./session";

/** A title as a file's name. */
export const slug = (title: string) =>
  title
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .match(/[a-z0-9_]+/g)
    ?.join("-")
    .slice(0, 60) ?? "scenario";

interface Props {
  session: Session;
  name: string;
  /** A plain save has failed. It is tried once more here, where its failure can be explained and mended. */
  retry: boolean;
  onClose(): void;
}

/** Asks for a title, which names the file too unless it is left as it is. It replaces another scenario only when told to. */
export function SaveDialog({ session, name: first, retry, onClose }: Props) {
  const { origin } = session.draft;
  const [title] = useState(session.draft.title);
  const [name, setName] = useState(title);
  const [problem, setProblem] = useState<{ text: string; version?: string | undefined }>();
  const id = name === title ? first : slug(name);
  const save = async (version: string | undefined) => {
    if (name !== session.draft.title)
      await session.edit([{ do: "set", path: ["title"], value: { text: name.trim() } }]);
    try {
      session.saved(await saveScenario(id, await session.settled(), version));
      onClose();
    } catch (error) {
      const { message, status } = failureOf(error);
      const other = status === 409 ? await scenarioText(id).catch(() => undefined) : undefined;
      if (status === 409 && version && !other) await save(undefined);
      else
        setProblem({
          text: status === 409 ? `${message} Choose another title${other?.version ? ", or replace it" : ""}.` : message,
          version: other?.version,
        });
    }
  };
  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs as the dialog opens.
  useEffect(() => void (retry && save(origin.version)), []);
  return (
    <Dialog title="Save this scenario" class="narrow save-scenario" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void save(id === origin.id ? origin.version : undefined);
        }}
      >
        <label>
          Title
          <input
            type="text"
            required
            autofocus
            maxLength={80}
            onFocus={(event) => event.currentTarget.select()}
            value={name}
            onInput={(event) => {
              setName(event.currentTarget.value);
              setProblem(undefined);
            }}
          />
        </label>
        <p class="kind">
          It will be on the home page, and in the data folder as <code>scenarios/{id}.yaml</code>.
        </p>
        {problem && (
          <p class="problem" role="alert">
            {problem.text}
          </p>
        )}
        <footer>
          {problem?.version && (
            <button type="button" class="button" onClick={() => void save(problem.version)}>
              Replace it
            </button>
          )}
          <button type="submit" class="button primary">
            Save
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
