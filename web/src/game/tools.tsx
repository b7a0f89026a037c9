import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hostKey } from "../api/keys";
import type { Board, Scene, Sheet } from "../api/types";
import { HowToPlay } from "../guide/HowToPlay";
import { PrintMenu, saveReport } from "../print/PrintMenu";
import { gameSheets, SheetsDialog } from "../print/Sheets";
import { ruleOf } from "../rules/rulebook";
import { Rematch } from "../together/Rematch";
import { Confirm, Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { useKeys, useLoaded } from "../ui/hooks";
import { Annals } from "./Annals";
import { aimsOf, Briefing } from "./Briefing";
import type { Span } from "./battles";
import { Ending, PileList, StandingOrders } from "./dialogs";
import type { Playback } from "./playback";
import { SheetTables } from "./Sheet";
import type { Tool } from "./Sidebar";
import type { Known, Seat } from "./seat";

interface Context {
  seat: Seat;
  known: Known;
  /** The board and scene on screen. */
  board: Board;
  scene: Scene;
  battles: readonly Span[];
  playback: Playback;
  /** Two people share the screen. */
  shared: boolean;
  onReview(): void;
  fail(error: unknown): void;
}

/** What a player can do besides playing, and the dialog that is open for it. */
export function useTools({ seat, known, board, scene, battles, playback, shared, onReview, fail }: Context) {
  const { view, chronicle } = known;
  const [open, setOpen] = useState<{ dialog: string; pile?: string; sheet?: Sheet }>();
  const { value: head } = useLoaded(seat.briefing);
  const show = (dialog: string) => () => setOpen({ dialog });
  const close = () => setOpen(undefined);

  const ended = !!view.result && playback.current && !playback.reviewing;
  useEffect(() => {
    if (ended) setOpen({ dialog: "result" });
  }, [ended]);

  const inBattle = board !== known.board;
  const aims = aimsOf(chronicle.frames[playback.shown] ?? view.scene, scene);
  useKeys(({ key }) => key === "?" && setOpen({ dialog: "keys" }));
  const save = () => {
    const name = view.title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");
    // One seat of a game between people gets only a log. The host's copy can be played on.
    seat
      .file(shared ? hostKey() : undefined)
      .then((file) => download(file, `${name}-turn-${view.scene.turn.number}.punica.json`), fail);
  };
  // A game's or a battle's own page of the rulebook is the one that its log cites first.
  const openRules = async () => {
    const opened = inBattle
      ? chronicle.events.findLastIndex((event, i) => i < playback.shown && event.change?.opens)
      : -1;
    const rule = chronicle.events.find((event, i) => i > opened && event.rule)?.rule;
    location.assign(`#/rules/${rule ? (await ruleOf(rule)).page : ""}`);
  };
  const playing = !!view.seat && !view.result;
  const offered: (Tool | false)[] = [
    { icon: "briefing", label: "Briefing", run: show("briefing") },
    { icon: "help", label: "How to play", run: show("primer") },
    { icon: "history", label: "History", run: () => playback.seek(playback.shown) },
    !!known.board.map && { icon: "map", label: "Chronicle", run: show("annals") },
    playing && !!view.orders && { icon: "orders", label: "Orders", run: show("orders") },
    { icon: "rules", label: "Rules", run: () => void openRules().catch(fail) },
    { icon: "print", label: "Print", run: show("print") },
    { icon: "download", label: "Export", run: save },
    playing && { icon: "resign", label: "Resign", run: show("resign") },
  ];

  const pile = scene.piles?.find(({ name }) => name === open?.pile);
  const replay = () => {
    close();
    playback.setPlaying(true);
  };
  const dialogs: Record<string, ComponentChildren> = {
    briefing: (
      <Briefing
        head={inBattle ? undefined : head}
        aims={aims}
        houseRules={head?.house_rules}
        title={inBattle ? "The battle" : view.title}
        board={board}
        scenes={inBattle ? [scene] : [scene, chronicle.frames[0] ?? scene]}
        onClose={close}
      />
    ),
    primer: head && <HowToPlay topic={head.rules} onClose={close} />,
    keys: <HowToPlay topic="keys" onClose={close} />,
    annals: (
      <Annals
        board={known.board}
        chronicle={chronicle}
        battles={battles}
        shown={playback.shown}
        onSeek={(shown) => {
          close();
          playback.seek(shown);
        }}
        onClose={close}
      />
    ),
    sheet: open?.sheet && (
      <Dialog title={open.sheet.title} onClose={close}>
        <SheetTables board={board} sheet={open.sheet} />
      </Dialog>
    ),
    orders: (
      <StandingOrders
        orders={view.orders ?? []}
        onSet={(key, setting) => void seat.setOrder(key, setting).catch(fail)}
        onClose={close}
      />
    ),
    print: <PrintMenu seat={seat} title={view.title} onSheets={show("handouts")} onClose={close} fail={fail} />,
    handouts: <SheetsDialog load={gameSheets(seat)} onClose={close} />,
    pile: pile && <PileList board={board} pile={pile} onClose={close} />,
    resign: (
      <Confirm
        title={known.board.map ? "Resign the whole war?" : "Resign the battle?"}
        verb="Resign"
        onConfirm={() => void seat.resign().then(playback.catchUp, fail)}
        onClose={close}
      >
        The game ends, and the other side wins. To stop for now, just leave: every move is saved.
      </Confirm>
    ),
    result: view.result && (
      <Ending
        board={known.board}
        scene={view.scene}
        result={view.result}
        own={shared ? "" : view.seat}
        rematch={<Rematch seat={seat} view={view} fail={fail} />}
        rematched={!!seat.room?.rematch}
        onReport={() => void saveReport(seat, view.title).catch(fail)}
        onReplay={replay}
        onReview={() => {
          close();
          onReview();
        }}
        onClose={close}
      />
    ),
  };

  return {
    guide: head?.guide,
    list: offered.filter((tool) => tool !== false),
    dialog: open && dialogs[open.dialog],
    showHandouts: show("handouts"),
    showResult: show("result"),
    showPile: (pile: string) => setOpen({ dialog: "pile", pile }),
    showSheet: (sheet: Sheet) => setOpen({ dialog: "sheet", sheet }),
    introduction: (
      <article>
        <h3>Briefing</h3>
        <p>{inBattle ? aims.join(" ") : (head?.briefing?.[0] ?? head?.summary)}</p>
        <p>
          <button type="button" class="link" onClick={show("briefing")}>
            {inBattle ? "Read about these troops and this ground" : "Read the whole briefing"}
          </button>
        </p>
        <p class="kind">Point at any piece, card or place to read about it here.</p>
      </article>
    ),
  };
}
