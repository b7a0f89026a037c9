// Sheets for a real table: their settings, a preview, and the copy that goes to the printer.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { createGame } from "../api/host";
import { failureOf, json } from "../api/http";
import { hostKey } from "../api/keys";
import type { NewGame, Sheets } from "../api/types";
import type { Seat } from "../game/seat";
import { Dialog } from "../ui/Dialog";
import { useLoaded, usePreference } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Segments } from "../ui/Segments";
import { Pages, type Settings } from "./Pages";

/** Fetches the sheets of a deal. A scenario's can also start its table companion, which a side's seat works. */
type Load = ((deal: number) => Promise<Sheets>) & { accompany?(sides: string[], dice: boolean): Promise<void> };

export const gameSheets =
  (seat: Seat): Load =>
  async (deal) =>
    (await seat.call(`/sheets?deal=${deal}`)).json();

/** Creates a game that is only the table companion of a scenario. */
export function createCompanion(game: NewGame, sides: string[], dice: boolean) {
  const seats = Object.fromEntries(sides.map((side) => [side, "human"]));
  return createGame({ ...game, seats, real: { companion: true, dice } });
}

export const scenarioSheets = (game: NewGame): Load =>
  Object.assign((deal: number) => json<Sheets>(`sheets?deal=${deal}`, { token: hostKey(), body: game }), {
    async accompany(sides: string[], dice: boolean) {
      const { id } = await createCompanion(game, sides, dice);
      location.assign(`#/game/${id}`);
    },
  });

/** What the reader has chosen, over the usual settings. No ruler is marked in paces, so they are scaled to 40 mm bases. */
const settingsOf = ({ handouts }: Sheets, chosen: Partial<Settings>): Settings => ({
  base: handouts[0]?.scene.board?.table?.measure === "paces" ? "40" : "rules",
  unit: "in",
  laid: "all",
  parts: "battle",
  ...chosen,
});

const choices: { [K in keyof Settings]: [label: string, options: Record<Settings[K], string>] } = {
  parts: ["Pages", { battle: "Whole battle", commands: "A page a command" }],
  laid: ["The table", { all: "Terrain and armies", terrain: "Terrain only", none: "Left to the players" }],
  base: ["Bases", { rules: "As in the rules", 40: "40 mm", 60: "60 mm" }],
  unit: ["Lengths", { in: "Inches", cm: "Centimetres" }],
};

interface BarProps {
  sheets: Sheets;
  chosen: Partial<Settings>;
  onChange(chosen: Partial<Settings>): void;
  children?: ComponentChildren;
}

function Bar({ sheets, chosen, onChange, children }: BarProps) {
  const settings = settingsOf(sheets, chosen);
  const table = sheets.handouts[0]?.scene.board?.table;
  const sized = settings.base !== "rules" || table?.measure === "inches";
  const keys = (["parts", "laid", "base", "unit"] as const).slice(0, !table ? 1 : sized ? 4 : 3);
  return (
    <div class="print-bar">
      {keys.map((key) => (
        <div key={key}>
          <span aria-hidden="true">{choices[key][0]}</span>
          <Segments
            label={choices[key][0]}
            options={Object.entries(choices[key][1]).map(([value, label]) => ({ value, label }))}
            value={settings[key]}
            onChange={(value) => onChange({ ...chosen, [key]: value })}
          />
        </div>
      ))}
      <p>
        {children}
        <button type="button" class="button primary" onClick={() => print()}>
          <Icon name="print" /> Print
        </button>
      </p>
    </div>
  );
}

function Leaves({ sheets, chosen, deal = 1 }: { sheets: Sheets; chosen: Partial<Settings>; deal?: number }) {
  const { head, title, handouts } = sheets;
  const over = [head ? head.date : title, deal > 1 && `Table ${deal}`].filter(Boolean).join(" · ");
  return (
    <div class="leaves">
      {handouts.map(
        (handout) =>
          handout.scene.board && (
            <Pages
              key={handout.title}
              board={handout.scene.board}
              handout={handout}
              head={head}
              over={over}
              settings={settingsOf(sheets, chosen)}
            />
          ),
      )}
    </div>
  );
}

/** Sheets as a page of their own. */
export function SheetsPage({ sheets }: { sheets: Sheets }) {
  const [chosen, choose] = useState<Partial<Settings>>({});
  return (
    <main class="sheets-page">
      <Bar sheets={sheets} chosen={chosen} onChange={choose} />
      <Leaves sheets={sheets} chosen={chosen} />
    </main>
  );
}

/** Sheets over the game. A dialog cannot run over several pages, so the printer gets a copy from outside it. */
export function SheetsDialog({ load, onClose }: { load: Load; onClose(): void }) {
  const [chosen, choose] = usePreference<Partial<Settings>>("sheets", {});
  const [deal, setDeal] = useState(1);
  const [refusal, setRefusal] = useState<string>();
  const { value: sheets, error } = useLoaded(() => load(deal), deal);
  const sides = sheets?.handouts[0]?.scene.armies.map(({ side }) => side) ?? [];
  const accompany = (dice: boolean) =>
    load.accompany?.(sides, dice).catch((error) => setRefusal(failureOf(error).message));
  return (
    <>
      <Dialog title="For a real table" class="sheets" onClose={onClose}>
        {!sheets && <p class={error && "problem"}>{error?.message ?? "Setting the table out…"}</p>}
        {sheets && (
          <>
            <Bar sheets={sheets} chosen={chosen} onChange={choose}>
              {sheets.handouts.some(({ dealt }) => dealt) && (
                <button type="button" class="button" onClick={() => setDeal(deal + 1)}>
                  Roll another table
                </button>
              )}
            </Bar>
            {sheets.companion && (
              <p class="companion-offer">
                <span>
                  <b>Table companion.</b> It rolls, works out combats and keeps the score while you move the figures.{" "}
                  <span class="problem">{refusal}</span>
                </span>
                {[false, true].map((dice) => (
                  <button key={dice} type="button" class="button" onClick={() => accompany(dice)}>
                    {dice ? "Open it with real dice" : "Open it"}
                  </button>
                ))}
              </p>
            )}
            <Leaves sheets={sheets} chosen={chosen} deal={deal} />
          </>
        )}
      </Dialog>
      {sheets && (
        <div class="printed">
          <Leaves sheets={sheets} chosen={chosen} deal={deal} />
        </div>
      )}
    </>
  );
}
