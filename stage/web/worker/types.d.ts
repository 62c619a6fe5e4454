/** Replaced by the build. */
declare const INAROW_BUILD: import("workbox-precaching").PrecacheEntry[];
