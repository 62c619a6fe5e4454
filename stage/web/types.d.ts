// The shapes of the data that Python and the build hand to these scripts.

type Markup = string | null | [string, Record<string, unknown>, ...Markup[]];
type Effect = [string, ...any[]];
/** A tuple from scenes/kit/shapes.py. */
type Shape = any[];

interface PageChanges {
  language?: string;
  label?: string;
  /** The board keeps within the central square. */
  square?: boolean;
  grid?: string[][];
  cursor?: number | null;
  status?: [live: string, commentary: string];
  button?: [face: string, label: string];
  paused?: boolean;
  notices?: Markup[];
  scoreboard?: Markup[];
  controls?: Markup[];
  effects?: Effect[];
}

type Update = [
  page: string | undefined,
  shapes: Uint8Array | undefined,
  wakeInMs: number | undefined,
  thinking: boolean,
];
type Dispatch = (boardId: number, event: string, now: number, ...args: unknown[]) => Update;
type Send = (event: string, ...args: unknown[]) => void;

interface BoardData {
  isGame: boolean;
  options: string[];
  /** Per language, the buttons of `ui=compact`. */
  rows: Record<string, [label: string, action: string, icon: string][]>;
  /** By theme. */
  posters: Record<string, string>;
  /** Per language, the controls as they look at the start, so nothing shifts when Python is up. */
  shells: Record<string, PageChanges>;
}

interface BuildData extends RuntimeData {
  boards: Record<string, BoardData>;
  words: Record<string, Record<string, string>>;
}

/** Replaced by the build. */
declare const INAROW_BUILD: BuildData;

declare module "*.css" {
  const text: string;
  export default text;
}
