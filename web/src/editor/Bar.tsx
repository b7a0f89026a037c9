// The editor's top bar: history, the file, and the ways to try the scenario.
import { useEffect, useState } from "preact/hooks";
import { catalog, createGame } from "../api/host";
import { stored } from "../api/storage";
import type { ScenarioCard } from "../api/types";
import { NewGameDialog } from "../home/NewGameDialog";
import { testInLab } from "../lab/question";
import { SheetsDialog, scenarioSheets } from "../print/Sheets";
import { Confirm, Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { useLoaded } from "../ui/hooks";
import { Icon, IconButton, type IconName } from "../ui/Icon";
import { deleteScenario, saveScenario } from "./api";
import { discard, unsaved } from "./drafts";
import { NewScenario } from "./NewScenario";
import { SaveDialog, slug } from "./SaveDialog";
import type { Session } from "./session";

type Open = "menu" | "save" | "retry" | "new" | "delete" | "ways" | "print";

export function Bar({ session, fail }: { session: Session; fail(error: unknown): void }) {
  const { draft, shown } = session;
  const { id = "", version } = draft.origin;
  const [open, setOpen] = useState<Open>();
  const close = () => setOpen(undefined);
  const { head, scene, rules_title = "" } = shown ?? {};
  const sound = !!head && shown?.mistakes.length === 0;
  // A copy of a built-in scenario cannot have its id.
  const name = version ? id : slug(slug(draft.title) === id ? `My ${id}` : draft.title);
  const withText = (use: (source: string) => unknown) => () => void session.settled().then(use).catch(fail);

  const save = withText((source) =>
    version
      ? saveScenario(id, source, version).then(
          (text) => session.saved(text),
          () => setOpen("retry"),
        )
      : setOpen("save"),
  );
  const play = withText(async (source) => {
    const near = scene?.board?.sides.find(({ edge }) => edge === "bottom") ?? head?.sides[0];
    const level = stored<string>("level").get() ?? "normal";
    const seats = Object.fromEntries(
      head?.sides.map((side) => [side.id, side.id === near?.id ? "human" : level]) ?? [],
    );
    location.assign(`#/game/${(await createGame({ source, seats })).id}`);
  });
  const remove = async () => {
    if (version) await deleteScenario(id);
    discard(session.key);
    location.assign("#/");
  };
  useEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      // A field gives up what was typed when it is left.
      if (document.activeElement instanceof HTMLElement && document.activeElement.closest(".datum"))
        document.activeElement.blur();
      save();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });

  const item = (icon: IconName, label: string, act: Open | (() => void), enabled = true) => (
    <button
      type="button"
      class="button"
      disabled={!enabled}
      onClick={() => {
        setOpen(typeof act === "string" ? act : undefined);
        if (typeof act !== "string") act();
      }}
    >
      <Icon name={icon} /> {label}
    </button>
  );
  const why = sound ? undefined : "Mend the mistakes first";
  return (
    <header class="editor-bar">
      <a class="icon-button" href="#/" aria-label="Home" title="Home">
        <Icon name="back" />
      </a>
      <div class="naming">
        <h1>{draft.title || "Untitled"}</h1>
        <p data-saved={!!version && !unsaved(draft)}>
          {version ? (unsaved(draft) ? "Unsaved changes" : "Saved") : "Not saved yet"}
          {rules_title && ` · ${rules_title}`}
        </p>
      </div>
      <IconButton name="undo" label="Undo (Ctrl+Z)" disabled={!draft.past.length} onClick={session.undo} />
      <IconButton name="redo" label="Redo (Ctrl+Shift+Z)" disabled={!draft.future.length} onClick={session.redo} />
      <IconButton name="menu" label="More" onClick={() => setOpen("menu")} />
      <div class="deeds">
        <button type="button" class="button" data-deed="save" onClick={save}>
          Save
        </button>
        <button
          type="button"
          class="button"
          data-deed="test"
          disabled={!sound}
          title={why ?? "Have the computer play it many times"}
          onClick={withText((source) =>
            testInLab({ scenario: "", file: { name: `${draft.title} (draft)`, source, draft: session.key } }),
          )}
        >
          Test
        </button>
        <button
          type="button"
          class="button primary"
          data-deed="play"
          disabled={!sound}
          title={why ?? "Play the near side against the computer"}
          onClick={play}
        >
          <Icon name="play" /> Play
        </button>
      </div>
      {open === "menu" && (
        <Dialog title="This scenario" class="narrow editor-menu" onClose={close}>
          {item("play", "Play another side, or with a friend", "ways", sound)}
          {item("print", "Print a set-up sheet", "print", sound)}
          {item("rename", "Save under another name", "save")}
          {item(
            "download",
            "Download the file",
            withText((source) => download(new Blob([source], { type: "application/yaml" }), `${name}.yaml`)),
          )}
          {item("upload", "Start or open another", "new")}
          {item("remove", version ? "Delete" : "Discard this draft", "delete")}
        </Dialog>
      )}
      {(open === "save" || open === "retry") && (
        <SaveDialog session={session} name={name} retry={open === "retry"} onClose={close} />
      )}
      {open === "new" && <NewScenario onClose={close} />}
      {open === "print" && <SheetsDialog load={scenarioSheets({ source: draft.source })} onClose={close} />}
      {open === "ways" && head && scene && (
        <Ways card={{ id: "", head, scene, rules_title }} source={draft.source} onClose={close} />
      )}
      {open === "delete" && (
        <Confirm
          title={version ? "Delete this scenario?" : "Discard this draft?"}
          verb={version ? "Delete" : "Discard"}
          onConfirm={() => void remove().catch(fail)}
          onClose={close}
        >
          {draft.title || "It"} will be gone for good. Games that began from it are not affected.
        </Confirm>
      )}
    </header>
  );
}

function Ways({ card, source, onClose }: { card: ScenarioCard; source: string; onClose(): void }) {
  const { value } = useLoaded(catalog);
  return value ? <NewGameDialog scenario={card} source={source} levels={value.levels} onClose={onClose} /> : null;
}
