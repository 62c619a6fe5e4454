// The icons that only the lab uses, beside those of every page.

import * as lucide from "lucide";
import { ICONS } from "../icons.js";

export const LAB_ICONS = {
  ...ICONS,
  indent: lucide.IndentIncrease,
  outdent: lucide.IndentDecrease,
  rename: lucide.Pencil,
  stop: lucide.Square,
  trophy: lucide.Trophy,
};
