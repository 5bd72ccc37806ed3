// Asks the server for the tick to show, and wires up the controls.
import {apply, count, leading, link, search} from './model.js';
import {drawBlackboard, drawChanges, drawNode} from './panels.js';
import {drawStrip} from './strip.js';
import {TreeView} from './tree.js';

const POLL_MILLIS = 100;
const ask = question => d3.json(`api/${question}`);
const tree = await ask('tree');
const nodes = link(tree.nodes);
const view = new TreeView(nodes, select);

let scene = await ask('scene');
/** The tick to show, or null to keep up with a live tree. */
let wanted = tree.live ? null : scene.extent.last;
let replaying = false;
let unanswered = false;
let busy = false;
let steps = Promise.resolve();

/** Has at most one question under way, so that a slow machine falls behind by one answer only. */
async function refresh() {
  if (busy) return;
  busy = true;
  const asked = wanted;
  try {
    scene = await ask(asked === null ? 'scene' : `scene?tick=${asked}`);
    unanswered = false;
  } catch {
    unanswered = true;
  }
  busy = false;
  if (scene.extent.start !== tree.start) {
    location.reload();
    return;
  }
  draw();
  if (asked !== wanted) await refresh();
}

function go(tick) {
  const {first, last} = scene.extent;
  wanted = Math.max(first, Math.min(tick, last + 1));
  return refresh();
}

function seek(tick) {
  replaying = false;
  return go(tick);
}

const here = () => wanted ?? Math.min(scene.tick, scene.extent.last);

/** Steps wait for one another, so that quick clicks all count. */
function step(direction, kind) {
  steps = steps.then(async () => seek(kind === 'tick' ? here() + (direction === 'back' ? -1 : 1) :
      await ask(`find?tick=${here()}&${direction}&${kind}`))).catch(refresh);
}

function togglePlay() {
  if (tree.live) {
    wanted = wanted === null ? here() : null;
  } else {
    replaying = !replaying;
    if (replaying && wanted >= scene.extent.last) wanted = scene.extent.first;
    if (replaying) replay();
  }
  refresh();
}

/** Plays a recording at about its own speed, by its mean rate of ticks so far. */
async function replay() {
  while (replaying && wanted < scene.extent.last && !unanswered) {
    const rate = scene.seconds > 0 ? scene.tick / scene.seconds : 10;
    const ticks = Math.max(1, Math.round(rate * POLL_MILLIS / 1000));
    const pause = new Promise(done => setTimeout(done, Math.min(1000, 1000 * ticks / rate)));
    await Promise.all([go(Math.min(wanted + ticks, scene.extent.last)), pause]);
  }
  replaying = false;
  draw();
}

function select(node) {
  view.selected = node;
  draw();
}

function notice() {
  const {gaps, ending, first} = scene.extent;
  const lost = gaps.filter(gap => gap.from > 0);
  const gap = lost.find(each => each.to > scene.tick) ?? lost.at(-1);
  return [
    unanswered && 'No answer from the program. This is the last that was seen.',
    scene.stop !== undefined && `Stopped: ${scene.stop || 'requestStop() was called'}`,
    scene.paused && 'Paused.',
    gap && `Events of ticks ${count(gap.from)} to ${count(gap.to)} were dropped` +
        (lost.length > 1 ? `, one of ${lost.length} gaps.` : '.'),
    first > 0 && !tree.live && `Ticks before ${count(first)} were not kept.`,
    ending === 'CUT' && 'The recording was cut off.',
    ending === 'DAMAGED' && 'The file is damaged after its last tick here.',
  ].filter(Boolean).join(' ');
}

function draw() {
  const {first, last} = scene.extent;
  const playing = tree.live ? wanted === null : replaying;
  apply(nodes, scene);
  view.draw();
  drawNode(view.selected ?? leading(nodes), scene, seek);
  drawBlackboard(scene);
  drawChanges(nodes, scene, change => {
    view.selected = nodes[change.node] ?? null;
    seek(change.tick);
  });
  drawStrip(nodes, scene, seek);
  d3.select('#status').attr('class', `badge ${nodes[0].state.status}`).text(nodes[0].state.status);
  d3.select('#notice').text(notice()).attr('title', notice());
  d3.select('#slider').attr('min', first).attr('max', last).property('value', wanted ?? last);
  const when = scene.tick > last ? `after tick ${count(last)}` : `tick ${count(scene.tick)} of ${count(last)}`;
  d3.select('#clock').text(`${when} · ${scene.seconds.toFixed(2)} s`);
  d3.select('#play').classed('on', playing && !unanswered)
      .text(tree.live ? (playing ? '● Live' : 'Go live') : (playing ? 'Pause' : '▶ Play'));
}

function find(query, advance) {
  const found = search(nodes, query);
  const at = advance ? (found.indexOf(view.selected) + 1) % found.length : 0;
  view.matches = new Set(found);
  d3.select('#matches').text(!query ? '' : found.length ? `${at + 1} of ${count(found.length)}` : 'no match');
  select(found[at] ?? null);
  if (found.length) view.reveal(found[at]);
}

for (const kind of ['tick', 'change', 'trouble']) {
  d3.select(`#previous-${kind}`).on('click', () => step('back', kind));
  d3.select(`#next-${kind}`).on('click', () => step('on', kind));
}
d3.select('#slider').on('input', event => seek(Number(event.target.value)));
d3.select('#play').on('click', togglePlay);
d3.select('#fit').on('click', () => view.fit());
d3.select('#unfold').on('click', () => view.unfoldAll());
d3.select('#fold').on('click', () => view.foldIdle());
d3.select('#search').on('input', event => find(event.target.value, false))
    .on('keydown', event => event.key === 'Enter' && find(event.target.value, true));
addEventListener('keydown', event => {
  const kind = event.shiftKey ? 'change' : 'tick';
  const action = {
    'ArrowLeft': () => step('back', kind),
    'ArrowRight': () => step('on', kind),
    ' ': event.target.tagName === 'BUTTON' ? undefined : togglePlay,
    'f': () => view.fit(),
    '/': () => d3.select('#search').node().focus(),
  }[event.key];
  if (action && event.target.id !== 'search' && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    action();
  }
});
addEventListener('resize', draw);

document.title = `${nodes[0].name} · Espalier`;
d3.select('#title').text(`${nodes[0].name} · ${count(nodes.length)} nodes`);
await refresh();
if (tree.live) setInterval(() => document.hidden || refresh(), POLL_MILLIS);
