import { useState } from "preact/hooks";
import { createGame } from "../api/host";
import { failureOf } from "../api/http";
import type { Created, Level, Option, Real, ScenarioCard } from "../api/types";
import { liveryOf } from "../art/livery";
import { CounterPortrait } from "../board/map/Counter";
import { editScenario, messageOf } from "../editor/drafts";
import { Portrait } from "../game/Details";
import { Fairness } from "../guide/Fairness";
import { HowToPlay } from "../guide/HowToPlay";
import { createCompanion, SheetsDialog, scenarioSheets } from "../print/Sheets";
import { RuleLink } from "../rules/RuleLink";
import { createLinked } from "../together/tokens";
import { ByLink, RealTable } from "../together/Ways";
import { Dialog } from "../ui/Dialog";
import { usePreference } from "../ui/hooks";
import { Segments } from "../ui/Segments";
import { Paragraphs } from "./Paragraphs";
import { Opening } from "./Scenarios";

interface Props {
  scenario: ScenarioCard;
  /** The scenario's text, if it has no id. */
  source?: string;
  /** It is a saved scenario, which the lab does not list. */
  own?: boolean;
  levels: readonly Level[];
  onClose(): void;
}

export function NewGameDialog({ scenario, source, own, levels, onClose }: Props) {
  const { head, scene } = scenario;
  const [level, setLevel] = usePreference(head.guide ? "guided-level" : "level", head.guide ? "easy" : "normal");
  const [options, setOptions] = useState<Record<string, string>>({});
  const [real, setReal] = useState<Real>({});
  const [starting, setStarting] = useState(false);
  const [printing, setPrinting] = useState(false);
  const [learning, setLearning] = useState(false);
  const [problem, setProblem] = useState<string>();

  const named = source ? { source } : { scenario: scenario.id };
  const gameFor = (people: string[]) => {
    const seats = Object.fromEntries(head.sides.map(({ id }) => [id, people.includes(id) ? "human" : level]));
    return { ...named, seats, options, real };
  };
  const start = (...people: string[]) => enter(createGame(gameFor(people)));
  const startLinked = (side: string) => enter(createLinked(gameFor(head.sides.map(({ id }) => id)), side));
  const accompany = () =>
    enter(
      createCompanion(
        { ...named, options },
        head.sides.map(({ id }) => id),
        !!real.dice,
      ),
    );
  const enter = (created: Promise<Created>) => {
    setStarting(true);
    created.then(
      ({ id }) => location.assign(`#/game/${id}`),
      (error) => {
        setStarting(false);
        setProblem(failureOf(error).message);
      },
    );
  };
  const Likeness = scene.board?.map ? CounterPortrait : Portrait;
  /** One piece of each of a side's commonest kinds. */
  const muster = (side: string) => {
    const units = scene.pieces.filter((piece) => piece.side === side && (!piece.leader || scene.board?.map));
    const count = (kind: string) => units.filter((piece) => piece.kind === kind).length;
    return [...new Map(units.map((piece) => [piece.kind, piece])).values()]
      .sort((a, b) => count(b.kind) - count(a.kind))
      .slice(0, 4);
  };

  if (printing) return <SheetsDialog load={scenarioSheets({ ...named, options })} onClose={() => setPrinting(false)} />;
  if (learning) return <HowToPlay topic={head.rules} onClose={() => setLearning(false)} />;
  return (
    <Dialog title={head.title} class="new-game" onClose={onClose}>
      <div class="prospect">
        <Opening scenario={scenario} />
        <p class="summary">{head.summary}</p>
        <p class="kind">
          {[head.date, scenario.rules_title].filter(Boolean).join(" · ")}.{" "}
          <button type="button" class="link" data-how-to-play onClick={() => setLearning(true)}>
            How to play
          </button>
        </p>
      </div>
      <fieldset disabled={starting}>
        <h3>Choose your side against the computer</h3>
        <div class="sides">
          {head.sides.map(({ id, name, summary }) => (
            <button
              key={id}
              type="button"
              class={`side ${liveryOf(head.sides, id).colour}`}
              data-side={id}
              onClick={() => start(id)}
            >
              <span class="muster">
                {muster(id).map(
                  (piece) => scene.board && <Likeness key={piece.id} board={scene.board} piece={piece} />,
                )}
              </span>
              <span class="side-summary">{summary}</span>
              <strong>Play {name}</strong>
            </button>
          ))}
        </div>
        <div class="level">
          <Segments
            label="The computer's level"
            options={levels.map(({ id, title }) => ({ value: id, label: title }))}
            value={level}
            onChange={setLevel}
          />
          <p>{levels.find(({ id }) => id === level)?.help}</p>
        </div>
        <ByLink sides={head.sides} onStart={startLinked} />
        <div class="other-ways">
          <button
            type="button"
            class="button"
            data-mode="shared"
            onClick={() => start(...head.sides.map(({ id }) => id))}
          >
            {scene.board?.open ? "Run both sides at this screen" : "Two people at one screen"}
          </button>
          <button type="button" class="button" data-mode="watch" onClick={() => start()}>
            Watch the computer play itself
          </button>
        </div>
        <RealTable
          real={real}
          onChange={setReal}
          onPrint={() => setPrinting(true)}
          onAccompany={scenario.companion ? accompany : undefined}
        />
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        {head.options.length > 0 && (
          <details>
            <summary>Options</summary>
            {head.options.map((option) => (
              <Setting
                key={option.key}
                option={option}
                value={options[option.key] ?? option.value}
                onChange={(value) => setOptions({ ...options, [option.key]: value })}
              />
            ))}
          </details>
        )}
      </fieldset>
      <div class="lore">
        <Fairness scenario={scenario} />
        {head.history && (
          <details>
            <summary>The story</summary>
            <Paragraphs texts={head.history} />
          </details>
        )}
        {head.reconstructed && (
          <details>
            <summary>What is reconstructed</summary>
            <Paragraphs texts={head.reconstructed} />
          </details>
        )}
        <p class="kind">
          {!source && (
            <>
              <button
                type="button"
                class="link"
                data-edit
                onClick={() => void editScenario(scenario.id).catch((error) => setProblem(messageOf(error)))}
              >
                Change it in the editor
              </button>
              {!own && (
                <>
                  {" "}
                  or <a href={`#/lab/${scenario.id}`}>test its balance in the lab</a>
                </>
              )}
            </>
          )}
        </p>
      </div>
    </Dialog>
  );
}

function Setting({ option, value, onChange }: { option: Option; value: string; onChange(value: string): void }) {
  return (
    <div class="setting">
      <h3>{option.title}</h3>
      <p>
        {option.help} <RuleLink id={option.rule} />
      </p>
      <Segments label={option.title} options={option.values} value={value} onChange={onChange} />
    </div>
  );
}
