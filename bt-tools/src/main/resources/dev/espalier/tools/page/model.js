// The tree as the page knows it. Users' text only ever reaches the page through d3's text().

export const GLYPHS = {
  IDLE: '', RUNNING: '▶', WAITING: '…', SUCCESS: '✓', FAILURE: '✕', HALTED: '■', SKIPPED: '»',
  THREW: '✕', STUCK: '!',
};
export const count = d3.format(',');

const NEVER_RAN = {status: 'IDLE', last: 'IDLE', since: 0};
// A halted node is idle at once; it keeps its colour for long enough to be seen.
const HALT_SHOWN_FOR_TICKS = 75;

/** Links the server's list of nodes into a tree. */
export function link({nodes: items, labels}) {
  const nodes = items.map((item, id) => ({...item, id, step: labels[id], children: [], size: 1, state: NEVER_RAN}));
  for (const node of nodes) {
    node.call = node.owner ? `${node.owner}.${node.kind}` : node.kind;
    node.title = node.name === node.kind ? node.call : node.name;
    node.above = nodes[node.parent];
    node.level = (node.above?.level ?? 0) + 1;
    node.above?.children.push(node);
  }
  for (const node of nodes.toReversed()) {
    if (node.above) node.above.size += node.size;
  }
  return nodes;
}

/** Gives each node its state, its look, and a note if its card has something to say. */
export function apply(nodes, scene, stuck) {
  for (const node of nodes) node.state = NEVER_RAN;
  for (const state of scene.nodes) nodes[state.id].state = state;
  for (const node of nodes) {
    const {status, last, since, awaited} = node.state;
    node.look = last === 'HALTED' && scene.tick - since < HALT_SHOWN_FOR_TICKS ? last : status;
    node.note = awaited && `waits for ${awaited}`;
    node.why = node.state.reason;
    node.culprit = false;
  }
  if (stuck !== undefined) {
    Object.assign(nodes[stuck], {culprit: true, look: 'STUCK', note: 'has not returned', why: undefined});
  } else if (scene.culprits) {
    const {node, what, why} = scene.culprits.decider;
    Object.assign(nodes[node], {culprit: true, look: what, note: why || undefined, why});
  }
}

/** A name with the first port, which tells most namesakes apart. */
export function label(node) {
  return [node.title, node.ports[0]?.wiring].filter(Boolean).join(' ');
}

/** The node's ancestors, from the root down. */
export function ancestors(node) {
  const found = [];
  for (let each = node.above; each; each = each.above) found.unshift(each);
  return found;
}

/** The same as NodeInfo.path(). */
export const path = node => [...ancestors(node), node].map(each => each.step).join('/');

export const nodeAt = (nodes, wanted) => nodes.find(node => wanted.endsWith(node.step) && path(node) === wanted);

/** The node that best stands for the tree now: the culprit, or else the leaf that runs or decided. */
export function leading(nodes) {
  const culprit = nodes.find(each => each.culprit);
  if (culprit) return culprit;
  // A halted node's clean-up may be all that still runs.
  let node = nodes.find(each => each.state.status === 'RUNNING') ?? nodes[0];
  for (;;) {
    const same = node.children.filter(child => child.state.status === node.state.status);
    if (!same.length || node.state.status === 'IDLE') return node;
    node = node.state.status === 'RUNNING' ? same[0] : same.at(-1);
  }
}

/** The nodes on the way to any that runs. Above a halted node's clean-up, they are idle. */
export function aboveRunning(nodes) {
  const found = new Set();
  for (const node of nodes.toReversed()) {
    if (node.above && (node.look === 'RUNNING' || found.has(node))) found.add(node.above);
  }
  return found;
}

export function search(nodes, query) {
  const wanted = query.trim().toLowerCase();
  const words = node => [node.name, node.call, ...node.ports.flatMap(port => [port.name, port.wiring])];
  return wanted ? nodes.filter(node => words(node).some(word => word.toLowerCase().includes(wanted))) : [];
}
