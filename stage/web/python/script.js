// The same for a single file, where importing a module would be a request.

import * as python from "./interpreter.js";

Object.assign(/** @type {HTMLElement} */ (document.currentScript), { python });
