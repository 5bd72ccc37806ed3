// The part of the address after "#", which names a tick and a node: #tick=12&node=patrol/drive
const SETTLE_MILLIS = 150;
let written;
let timer;

export function readAddress() {
  clearTimeout(timer);
  written = undefined;
  const parts = new URLSearchParams(location.hash.slice(1));
  const tick = parts.get('tick');
  return {tick: /^\d{1,15}$/.test(tick) ? Number(tick) : null, path: parts.get('node')};
}

/** Waits for a pause in the changes, since browsers limit how often an address may change. */
export function writeAddress(tick, path) {
  const parts = new URLSearchParams(Object.entries({tick, node: path}).filter(([, value]) => value !== null));
  const hash = parts.toString().replaceAll('%2F', '/');
  if (hash !== written) {
    written = hash;
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState(null, '', hash ? `#${hash}` : location.pathname), SETTLE_MILLIS);
  }
}
