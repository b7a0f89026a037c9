// A game as one viewer has seen it. This mirrors Scene.With and Log in the Go packages scene and match.
import type { Change, Event, Log, Scene } from "../api/types";

export interface Chronicle {
  events: readonly Event[];
  /** frames[n] is the scene after n events. */
  frames: readonly Scene[];
}

function patched<T extends { id: string }>(items: T[], changed: T[] = [], removed: string[] = []): T[] {
  if (changed.length + removed.length === 0) return items;
  const byId = new Map(items.map((item) => [item.id, item]));
  for (const id of removed) byId.delete(id);
  for (const item of changed) byId.set(item.id, item);
  return [...byId.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}

function applied(scene: Scene, change: Change | undefined): Scene {
  if (!change) return scene;
  const army = (i: 0 | 1) => change.armies?.find((a) => a.side === scene.armies[i].side) ?? scene.armies[i];
  const piles = new Map([...(scene.piles ?? []), ...(change.piles ?? [])].map((pile) => [pile.name, pile]));
  const { battle } = scene;
  return {
    board: scene.board,
    turn: change.turn ?? scene.turn,
    focus: change.focus ?? scene.focus,
    tiles: patched(scene.tiles, change.tiles, change.cleared),
    pieces: patched(scene.pieces, change.pieces, change.gone),
    armies: [army(0), army(1)],
    piles: [...piles.values()],
    lenses: change.lenses ?? scene.lenses,
    queue: change.queue ?? scene.queue,
    battle:
      change.opens || change.closes
        ? change.opens
        : battle && { ...battle, scene: applied(battle.scene, change.battle) },
  };
}

export function extended(old: Chronicle | undefined, log: Log | undefined): Chronicle | undefined {
  if (!log) return old;
  const events = old?.events.slice(0, log.from) ?? [];
  const frames = log.opening ? [log.opening] : (old?.frames.slice(0, log.from + 1) ?? []);
  let scene = frames.at(-1);
  if (!scene) return old;
  for (const event of log.events) {
    scene = applied(scene, event.change);
    events.push(event);
    frames.push(scene);
  }
  return { events, frames };
}

/** The roll that is still on the table after some events: the last one, until play has gone on to something else. */
export function lastRoll(events: readonly Event[], shown: number): Event | undefined {
  for (let i = shown - 1; i >= 0; i--) {
    const event = events[i];
    if (event?.dice?.length) return event;
    if (["card", "order", "move", "attack", "fire", "battle", "verdict"].includes(event?.kind ?? "")) break;
  }
  return undefined;
}
