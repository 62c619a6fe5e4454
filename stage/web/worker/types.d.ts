type Entries = import("workbox-precaching").PrecacheEntry[];

/** Replaced by the build. */
declare const INAROW_BUILD: { site: Entries; lab: Entries };
