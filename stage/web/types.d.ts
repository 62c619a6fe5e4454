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

/** By option, the values that make no difference. */
type Harmless = Record<string, string[]>;

/** Numbers are of earlier colours. See inarow/recording/colours.py. */
type ReelColour =
  | string
  | [colour: number, other: number, share: number]
  | { given: string }
  | { choices: number[] }
  | { of: number; alpha: string }
  | { of: number; on: number; least: number };

/** Numbers of frames. */
interface Stills {
  openings: [leastCssWidth: number, frame: number][];
  /** The same for each of `sizes`. */
  sized: Record<string, Stills["openings"]>;
  telling?: number;
  /** As under reduced motion. */
  still?: number;
}

interface ReelHeader {
  templates: unknown[][];
  roles: string[];
  colours: ReelColour[];
  /** Each is a string, or one for each language. */
  texts: any[];
  /** For each layer, the one that it adds to, or -1. */
  under: number[];
  /** Of a board's stills. */
  looks: Record<string, Stills>;
  /** Of a loop: its first tick, and the ticks to a frame. */
  first: number;
  step: number;
  tickMs: number;
}

interface BoardData {
  isGame: boolean;
  steps?: true;
  /** Which of `common` it has. */
  kind: number;
  /** build-data.js adds `ownOptions` to those that all boards have. */
  options: string[];
  ownOptions: string[];
  /** Per language, the buttons of `ui=compact`. */
  rows: Record<string, [label: string, action: string, icon: string][]>;
  /** The options that change its opening picture, and those that only make its loop untrue. */
  changes: Harmless;
  stops?: Harmless;
  /** The other values of `size` whose opening is recorded. */
  sizes: string[];
  /** A path, or base64 in a single file. */
  stills?: string;
  /** A path in which `*` stands for a look, such as `dark-bare`. */
  loops?: string;
  /** The tick of the loop that stands for it. */
  telling?: number;
  /** The path of `shells` with their controls, if those have been left out. */
  wholeShells?: string;
  /** The classes of those controls. Empty boxes keep their room until they come. */
  outline?: (string | null)[];
  /** Per language, the controls as they look at the start, so nothing shifts when Python is up. */
  shells: Record<string, PageChanges & { title: string }>;
}

interface BuildData extends RuntimeData {
  boards: Record<string, BoardData>;
  /** What the boards of each kind have, then what all have. build-data.js puts it back into each. */
  common: Partial<BoardData>[];
  words: Record<string, Record<string, string>>;
}

/** Replaced by the build. */
declare const INAROW_BUILD: BuildData;

declare module "*.css" {
  const text: string;
  export default text;
}
