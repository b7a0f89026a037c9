export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (n: number, one: string, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;

/** A chance in whole percents, never rounded to impossible or certain. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.01) return "<1%";
  if (chance > 0.99 && chance < 1 - 1e-9) return ">99%";
  return `${Math.round(chance * 100)}%`;
}

export const playerName = (player: string | undefined) => (player === "human" ? "a person" : `computer, ${player}`);

/** A key of a file, as a title. */
export const spoken = (key: string) => capital(key.replace(/[_-]/g, " "));
