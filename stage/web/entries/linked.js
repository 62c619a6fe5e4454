// Inside a linked single file, whose embed.js comes too late to set the theme of the first paint.

import { showTheme } from "../page-theme.js";
import { recallPreferences } from "../preferences.js";

recallPreferences(location.pathname);
showTheme();
