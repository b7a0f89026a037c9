import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { catalog, importGame } from "../api/host";
import type { Catalog, LabState, ScenarioCard } from "../api/types";
import { savedScenarios } from "../editor/api";
import { draftOf, editFile, editScenario, messageOf, readScenario } from "../editor/drafts";
import { download } from "../ui/download";
import { useLoaded, useTitle } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Trouble } from "../ui/Trouble";
import { beginStudy, latestStudy, reportFile, rowsFile, stopStudy } from "./api";
import { Findings } from "./Findings";
import { Form } from "./Form";
import { changesInWords } from "./labels";
import { firstLook, keepQuestion, lastQuestion, type Question, studyOf, unchanged } from "./question";
import { fileName, gameCount, many } from "./words";

interface Props {
  /** The scenario to offer, in place of the last one. */
  scenario?: string | undefined;
  /** Begins the study at once. */
  go?: boolean;
}

/** How often a running study is asked for its figures. */
const pulse = 400;

export function Lab(props: Props) {
  const { value, error } = useLoaded(() => Promise.all([catalog(), latestStudy(), savedScenarios()]));
  useTitle("Balance lab");
  return (
    <div class="lab">
      <header class="lab-head">
        <div>
          <a href="#/">
            <Icon name="back" /> Punica
          </a>
          <h1>Balance lab</h1>
          <p>The computer plays a scenario against itself, and tells you how it goes.</p>
        </div>
      </header>
      <main>
        {error && <Trouble error={error} />}
        {value && (
          <Bench {...props} catalog={value[0]} latest={value[1]} saved={value[2].flatMap(({ card }) => card ?? [])} />
        )}
      </main>
    </div>
  );
}

function firstQuestion(scenarios: readonly ScenarioCard[], wanted: string | undefined): Question {
  const last = lastQuestion();
  const known = (id: string | undefined) => scenarios.find((scenario) => scenario.id === id)?.id;
  if (!known(wanted) && (known(last.scenario) || (!last.scenario && last.file))) return last;
  const scenario =
    known(wanted) ?? (scenarios.find((one) => one.invitation && !one.scene.board?.map) ?? scenarios[0])?.id;
  return scenario === last.scenario ? last : { ...last, ...unchanged, scenario: scenario ?? "" };
}

/** Keeps the boards of the state before if they are the same, so that they are not drawn again at each pulse. */
function following(old: LabState, next: LabState): LabState {
  const [was, is] = [old.dossier, next.dossier];
  if (!was || !is || old.id !== next.id || was.report.label !== is.report.label) return next;
  return { ...next, dossier: { ...is, scene: was.scene, against_scene: was.against_scene } };
}

interface BenchProps extends Props {
  catalog: Catalog;
  saved: readonly ScenarioCard[];
  latest: LabState;
}

function Bench({ scenario, go, catalog, saved, latest }: BenchProps) {
  const [question, setQuestion] = useState(() => firstQuestion([...catalog.scenarios, ...saved], scenario));
  const [study, setStudy] = useState(latest);
  const [problem, setProblem] = useState<string>();
  const status = useRef<HTMLElement>(null);
  const busy = study.state === "running" || study.state === "stopping";
  const fail = (error: unknown) => setProblem(messageOf(error));
  const follow = (next: LabState) => {
    setProblem(undefined);
    setStudy((old) => following(old, next));
  };
  const [glimpse, setGlimpse] = useState<number>();
  const ask = (seconds?: number) =>
    beginStudy({ ...studyOf(question), seconds }).then((begun) => {
      if (seconds) setGlimpse(begun.id);
      follow(begun);
    }, fail);
  const edit = () => {
    const { file, scenario } = question;
    if (scenario) editScenario(scenario).catch(fail);
    else if (file?.draft && draftOf(file.draft).get()) location.assign(`#/edit/${file.draft}`);
    else if (file) editFile(new File([file.source], file.name)).catch(fail);
  };

  // The page is too short to scroll there until it has some findings. It moves as they are drawn, and not under a click.
  const found = !!study.dossier?.report.games;
  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs again when they come.
  useLayoutEffect(() => {
    if (study.id !== latest.id) status.current?.scrollIntoView({ block: "start" });
  }, [study.id, found]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the address is obeyed once, on arrival.
  useEffect(() => {
    history.replaceState(null, "", "#/lab");
    if (go) void ask(firstLook);
  }, []);
  // biome-ignore lint/correctness/useExhaustiveDependencies: follow and fail only set state.
  useEffect(() => {
    if (!busy) return;
    let wanted = true;
    const look = () =>
      latestStudy()
        .then((next) => wanted && follow(next), fail)
        .then(() => wanted && setTimeout(look, pulse));
    void look();
    return () => {
      wanted = false;
    };
  }, [busy]);

  const change = (some: Partial<Question>) => {
    const next = { ...question, ...some };
    setQuestion(next);
    keepQuestion(next);
  };
  const take = (file: File) =>
    readScenario(file).then((source) => {
      setProblem(undefined);
      change({ ...unchanged, scenario: "", file: { name: file.name, source } });
    }, fail);
  const { dossier } = study;
  const save = (file: () => Promise<Blob>, ending: string) =>
    file().then((data) => download(data, `${fileName(dossier?.report.title ?? "")}.${ending}`), fail);
  const played = busy ? study.ended : (dossier?.report.played ?? 0);
  const short = !busy && !!dossier?.report.interrupted;
  return (
    <>
      <Form
        catalog={catalog}
        saved={saved}
        question={question}
        busy={busy}
        onChange={change}
        onAsk={() => ask()}
        onEdit={edit}
        onFile={take}
      />
      <p class="problem lab-problem" role="alert">
        {problem ?? study.fault}
      </p>
      {dossier && (
        <>
          <section ref={status} class="lab-status" data-state={study.state}>
            <div>
              <h2>
                {dossier.report.title} <small>{changesInWords(dossier.report)}</small>
              </h2>
              <p>
                {busy || short ? `${many(played)} of ` : ""}
                {gameCount(study.planned)}
                {!busy && ` in ${dossier.report.seconds.toFixed(1)} s`}
                {busy && !found && ". The figures begin once each setting has had a game"}
                {study.state === "stopping" && ", stopping"}
                {short && (glimpse === study.id ? ": a first look. " : ", stopped")}
                {short && glimpse === study.id && (
                  <button type="button" class="link" onClick={() => ask()}>
                    Play them all
                  </button>
                )}
              </p>
            </div>
            {busy ? (
              <button
                type="button"
                class="button"
                disabled={study.state === "stopping"}
                onClick={() => stopStudy().then(follow, fail)}
              >
                Stop
              </button>
            ) : (
              <div class="lab-files">
                <button type="button" class="button" onClick={() => save(reportFile, "html")}>
                  <Icon name="download" /> Save the report
                </button>
                <button type="button" class="button" onClick={() => save(rowsFile, "csv")}>
                  <Icon name="download" /> Games as CSV
                </button>
              </div>
            )}
            {busy && <progress aria-label="Games played" max={study.planned} value={played} />}
          </section>
          <Findings
            key={study.id}
            dossier={dossier}
            onOpen={(file) => importGame(file).then(({ id }) => location.assign(`#/game/${id}`), fail)}
          />
        </>
      )}
    </>
  );
}
