// The one icon set, by the names that panels and templates use. Only these are bundled.

import * as lucide from "lucide";

/** @type {Record<string, import("lucide").IconNode>} */
export const BOARD_ICONS = {
  back: lucide.ArrowLeft,
  check: lucide.Check,
  close: lucide.X,
  coach: lucide.GraduationCap,
  computer: lucide.Bot,
  copy: lucide.Copy,
  delete: lucide.Trash2,
  download: lucide.Download,
  earlier: lucide.ChevronLeft,
  embed: lucide.CodeXml,
  end: lucide.ChevronLast,
  forward: lucide.ArrowRight,
  friend: lucide.Users,
  games: lucide.History,
  hint: lucide.Lightbulb,
  later: lucide.ChevronRight,
  more: lucide.Ellipsis,
  moves: lucide.ListOrdered,
  new: lucide.Plus,
  next: lucide.StepForward,
  open: lucide.Maximize2,
  pause: lucide.Pause,
  play: lucide.Play,
  puzzles: lucide.Puzzle,
  redo: lucide.Redo2,
  restart: lucide.RotateCcw,
  review: lucide.ChartLine,
  send: lucide.Send,
  settings: lucide.Settings,
  share: lucide.Share2,
  start: lucide.ChevronFirst,
  streak: lucide.Flame,
  tweak: lucide.SlidersHorizontal,
  undo: lucide.Undo2,
};

/** With those that only a page's HTML has. No script carries them. */
export const ICONS = /* @__PURE__ */ Object.assign({}, BOARD_ICONS, {
  dark: lucide.Moon,
  gomoku: lucide.Grip,
  language: lucide.Languages,
  light: lucide.Sun,
  "tic-tac-toe": lucide.Hash,
  ultimate: lucide.Grid3x3,
});
