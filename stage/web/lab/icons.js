// The icons that only the lab uses, beside those of every page.

import * as lucide from "lucide";
import { BOARD_ICONS } from "../icons.js";

export const LAB_ICONS = {
  ...BOARD_ICONS,
  indent: lucide.IndentIncrease,
  outdent: lucide.IndentDecrease,
  rename: lucide.Pencil,
  stop: lucide.Square,
  trophy: lucide.Trophy,
};
