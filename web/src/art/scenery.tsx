// Small things that stand on the ground, each about its own origin.
import { oval } from "./drawing";

export const pen = (d: string, colour: string, width = 1.2) => (
  <path class="pen" d={d} stroke={colour} stroke-width={width} />
);
export const shape = (d: string, colour: string, edge: string) => (
  <path d={d} fill={colour} stroke={edge} stroke-linejoin="round" />
);

export const tree = (
  <>
    <path d={oval(2, 11, 9, 3)} fill="#3b502855" />
    {pen("M0 4V11", "#4a3520", 2.4)}
    {shape("M-7 6Q-14 3 -10 -3Q-10 -11 -3 -10Q2 -15 7 -9Q13 -7 10 -1Q13 6 5 6Z", "#55773c", "#2f4622")}
    {pen("M-6 -3Q-5 -7 -1 -7M2 -2Q5 -4 7 -1", "#97b56d")}
  </>
);

export const peak = (
  <>
    {shape("M-20 14L-8 -8L-4 -5L2 -20L12 -2L15 -3L22 14Z", "#bcae98", "#4b4034")}
    <path d="M2 -20L12 -2L15 -3L22 14H4L7 2L1 -5Z" fill="#6f6252" />
  </>
);

export const rock = (
  <>
    {shape("M-8 4L-6 -3L0 -6L6 -3L8 4Z", "#b5ab98", "#5d5343")}
    <path d="M0 -6L6 -3L8 4H2Z" fill="#857a66" />
  </>
);

export const tent = (
  <>
    {shape("M-12 8L0 -10L12 8Z", "#f6edd5", "#5d4526")}
    <path d="M-3 8L0 -1L3 8Z" fill="#5d4526" />
  </>
);

export const house = (
  <>
    <path d="M-9 9H14L11 5H-9Z" fill="#3a2a1440" />
    {shape("M-10 7V-2H10V7Z", "#f3e9cf", "#5d4526")}
    {shape("M-12 -1L-8 -9H8L12 -1Z", "#b9623a", "#5d3018")}
    <path d="M-6 7V1.5H-2V7ZM3 1.5H6.5V4.5H3Z" fill="#5d4526" />
  </>
);

export const reeds = (
  <>
    {pen("M-9 2H9M-4 5H6", "#5a9096", 1.4)}
    {pen("M-3 0L-6 -8M0 0V-11M3 0L6 -8", "#46612f", 1.4)}
  </>
);

export const bush = shape("M-6 3Q-9 -2 -4 -3Q-1 -8 3 -4Q9 -3 6 3Z", "#8a9658", "#55622f");
