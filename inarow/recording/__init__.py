"""Records draw lists for a page to paint before Python is up. `stage/web/reel.js` reads them."""
