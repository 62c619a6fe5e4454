// What Python is told about the page that a board is in. See stage/environment.py.

/** Those that do not change while the board runs.
 * @param {HTMLElement} host
 * @param {import("./asked.js").Asked} asked
 * @param {import("./board.js").Home} home */
export function pageFields(host, asked, { site, onSite }) {
  const ownPage = site?.origin === location.origin && asked.has("fragment");
  const scope = ownPage || onSite ? site?.pathname : location.pathname;
  return {
    entropy: crypto.getRandomValues(new Uint32Array(1))[0],
    controls: asked.hasControls,
    site: site?.href ?? null,
    page: site && asked.isPreview ? "" : location.href.split("#")[0],
    storage_scope: asked.has("remember") ? scope : null,
    can_go_full_screen: Boolean(host.ownerDocument.fullscreenEnabled),
    can_share: "share" in navigator,
  };
}
