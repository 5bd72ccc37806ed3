// Asks the program for the tick to show, and wires up the controls.
import {readAddress, writeAddress} from './address.js';
import {apply, count, leading, link, nodeAt, path, search} from './model.js';
import {isSilent, notices, standstill, stuckNode, trouble} from './notices.js';
import {drawBlackboard, drawCulprits, drawChanges, drawNode, drawNotices, forgetPanels} from './panels.js';
import {Program} from './program.js';
import {drawStrip} from './strip.js';
import {TreeView} from './tree.js';

const POLL_MILLIS = 100;
const SLOW_POLL_MILLIS = 500;
const program = new Program(hearLastWord);
const view = new TreeView(select);

const state = {
  tree: null,
  nodes: [],
  /** The latest answer, with what the history holds and the pulse of a live tree. */
  answer: null,
  /** What is shown: that answer's scene, unless the tick that is held has been dropped since. */
  scene: null,
  /** The tick to show, or null for the present of a live tree and the end of any other. */
  wanted: readAddress().tick,
  /** A tick that was asked for, and that the history does not have. */
  missing: null,
  /** What the server sent as it closed. */
  lastWord: null,
  replaying: false,
  unknownPath: null,
  treeBefore: null,
  get silence() { return program.silence; },
  get refusal() { return program.refusal; },
};
/** It may come before the page has met its tree. */
let latestWord = null;
let busy = false;
let steps = Promise.resolve();

/** Has at most one question under way, so that a slow machine falls behind by one answer only. */
async function refresh() {
  if (busy) return;
  busy = true;
  const asked = state.wanted;
  try {
    const answer = await program.ask(asked === null ? 'scene' : `scene?tick=${asked}`);
    if (answer.id !== state.tree?.id) {
      await meetTree(answer, asked);
    } else if (!state.lastWord) {
      accept(answer, asked);
    }
  } catch {
    // The program keeps count of its silence, and the next poll tries again.
  }
  busy = false;
  draw();
  if (asked !== state.wanted) await refresh();
}

function accept(answer, asked) {
  state.answer = answer;
  state.missing = asked === null || answer.scene.tick === asked ? null : asked;
  if (state.missing === null || state.scene?.tick !== asked) state.scene = answer.scene;
}

/** Starts on the first tree, or on the program's next. The page is not loaded anew: that could fail. */
async function meetTree(answer, asked) {
  const first = !state.tree;
  const tree = await program.ask('tree');
  const opening = first || asked === null ? answer : await program.ask('scene');
  if (tree.id !== opening.id) return;
  const ending = !first && trouble(state.nodes, (state.lastWord ?? state.answer).scene);
  Object.assign(state, {
    tree,
    nodes: link(tree),
    scene: null,
    wanted: first ? state.wanted : null,
    lastWord: null,
    replaying: false,
    unknownPath: null,
    treeBefore: !first && tree.live && (ending ? `The tree before this one: ${ending}` : "This is the program's next tree."),
  });
  accept(opening, first ? asked : null);
  forgetPanels();
  view.start(state.nodes);
  d3.select('#search').property('value', '');
  d3.select('#matches').text('');
  document.title = `${state.nodes[0].name} · Espalier`;
  d3.select('#title').text(`${state.nodes[0].name} · ${count(state.nodes.length)} nodes`);
  if (first) selectPath(readAddress().path);
  if (latestWord) hearLastWord(latestWord);
}

function hearLastWord(answer) {
  latestWord = answer;
  if (answer.id !== state.tree?.id) return;
  state.lastWord = state.answer = answer;
  state.replaying = false;
  if (state.wanted === null) accept(answer, null);
  else state.wanted = state.scene.tick;
  draw();
}

function want(tick) {
  if (state.lastWord) {
    if (tick !== null) return;
    accept(state.lastWord, null);
  }
  state.wanted = tick;
  if (state.lastWord) draw();
  return refresh();
}

function go(tick) {
  const {first, newest} = state.answer.extent;
  return want(Math.max(first, Math.min(tick, newest)));
}

function seek(tick) {
  state.replaying = false;
  return go(tick);
}

const here = () => state.wanted ?? state.scene.tick;

/** Steps wait for one another, so that quick clicks all count. */
function step(direction, kind) {
  steps = steps.then(async () => seek(kind === 'tick' ? here() + (direction === 'back' ? -1 : 1) :
      await program.ask(`find?tick=${here()}&${direction}&${kind}`))).catch(refresh);
}

function togglePlay() {
  const {first, last} = state.answer.extent;
  if (state.tree.live) {
    want(state.wanted === null ? Math.min(here(), last) : null);
  } else if (state.replaying) {
    seek(here());
  } else {
    replay(here() >= last ? first : here());
  }
}

/** Plays a recording at about its own speed, by its mean rate of ticks so far. */
async function replay(from) {
  const {last} = state.answer.extent;
  state.replaying = true;
  await go(from);
  while (state.replaying && here() < last && !state.lastWord && !isSilent(state)) {
    const rate = state.scene.seconds > 0 ? state.scene.tick / state.scene.seconds : 10;
    const ticks = Math.max(1, Math.round(rate * POLL_MILLIS / 1000));
    await Promise.all([go(Math.min(here() + ticks, last)), sleep(Math.min(1000, 1000 * ticks / rate))]);
  }
  state.replaying = false;
  draw();
}

const sleep = millis => new Promise(done => setTimeout(done, millis));

function select(node) {
  view.selected = node;
  state.unknownPath = null;
  draw();
}

function reveal(node) {
  select(node ?? null);
  if (node) view.reveal(node);
}

function selectPath(wanted) {
  const node = wanted === null ? null : nodeAt(state.nodes, wanted);
  reveal(node);
  state.unknownPath = node === undefined ? wanted : null;
}

function draw() {
  const {nodes, scene, wanted} = state;
  if (scene) apply(nodes, scene, stuckNode(state));
  drawNotices(notices(state));
  if (!scene) return;
  const still = state.tree.live && wanted === null ? standstill(state) : null;
  // What ran when it was last seen may have ended since.
  const stale = ['No answer', 'No tick', 'Ended'].includes(still);
  d3.select('body').classed('stale', stale);
  view.draw();
  drawNode(view.selected ?? leading(nodes), scene, stale, seek);
  drawCulprits(nodes, scene, reveal);
  drawBlackboard(scene);
  drawChanges(nodes, scene, change => {
    reveal(nodes[change.node]);
    seek(change.tick);
  });
  drawStrip(nodes, scene, state.answer.extent.gaps, seek);
  drawStatus(stale);
  drawControls(still);
  writeAddress(wanted, view.selected ? path(view.selected) : state.unknownPath);
}

function drawStatus(stale) {
  const {scene, nodes: [root]} = state;
  const look = scene.stop !== undefined ? 'STOPPED' : scene.paused ? 'PAUSED' : root.look;
  d3.select('#status').attr('class', `badge ${look}`).text(stale && look === 'RUNNING' ? 'was RUNNING' : look);
}

function drawControls(still) {
  const {answer: {extent: {first, last}, pulse}, scene, wanted, lastWord, tree} = state;
  const cutOff = Boolean(lastWord) || isSilent(state);
  d3.select('#slider').attr('min', first).attr('max', last).property('value', cutOff ? scene.tick : here());
  d3.selectAll('#steps button, #slider').property('disabled', Boolean(lastWord));
  const when = scene.tick > last ? `after tick ${count(last)}` : `tick ${count(scene.tick)} of ${count(last)}`;
  d3.select('#clock').text(`${when} · ${scene.seconds.toFixed(2)} s`);
  const live = wanted === null ? still ?? '● Live' : pulse?.end || lastWord ? 'Go to end' : 'Go live';
  d3.select('#play').classed('on', tree.live ? wanted === null && !still : state.replaying)
      .property('disabled', tree.live ? still === 'Ended' : Boolean(lastWord))
      .text(tree.live ? live : state.replaying ? 'Pause' : '▶ Play');
}

function find(query, advance) {
  const found = search(state.nodes, query);
  const at = advance ? (found.indexOf(view.selected) + 1) % found.length : 0;
  view.matches = new Set(found);
  d3.select('#matches').text(!query ? '' : found.length ? `${at + 1} of ${count(found.length)}` : 'no match');
  reveal(found[at]);
}

/** The keys that work anywhere. The picture has more while it has the focus. */
function actionFor({key, shiftKey, target}) {
  const kind = shiftKey ? 'change' : 'tick';
  const enterTree = target === document.body ? () => view.focus() : undefined;
  return {
    'ArrowLeft': () => step('back', kind),
    'ArrowRight': () => step('on', kind),
    'ArrowUp': enterTree,
    'ArrowDown': enterTree,
    ' ': target.tagName === 'BUTTON' ? undefined : togglePlay,
    'f': () => view.fit(),
    '+': () => view.zoomBy(1.25),
    '=': () => view.zoomBy(1.25),
    '-': () => view.zoomBy(0.8),
    '/': () => d3.select('#search').node().focus(),
  }[key];
}

/** Nothing can be done before the first answer. */
const on = (target, type, action) => d3.select(target).on(type, event => state.scene && action(event));

for (const kind of ['tick', 'change', 'trouble']) {
  on(`#previous-${kind}`, 'click', () => step('back', kind));
  on(`#next-${kind}`, 'click', () => step('on', kind));
}
on('#slider', 'input', event => seek(Number(event.target.value)));
on('#play', 'click', togglePlay);
on('#fit', 'click', () => view.fit());
on('#unfold', 'click', () => view.unfoldAll());
on('#fold', 'click', () => view.foldIdle());
on('#search', 'input', event => find(event.target.value, false));
on('#search', 'keydown', event => {
  if (event.key === 'Enter') find(event.target.value, true);
  if (event.key === 'Escape' || event.key === 'ArrowDown') {
    event.preventDefault();
    view.focus();
  }
});
on(window, 'keydown', event => {
  const taken = event.defaultPrevented || event.target.id === 'search' || event.ctrlKey || event.metaKey || event.altKey;
  const action = !taken && actionFor(event);
  if (action) {
    event.preventDefault();
    action();
  }
});
on(window, 'resize', draw);
on(window, 'hashchange', () => {
  const address = readAddress();
  state.replaying = false;
  want(address.tick);
  selectPath(address.path);
});

// A question that is never answered draws nothing, so the count of seconds has a timer of its own.
setInterval(() => isSilent(state) && draw(), SLOW_POLL_MILLIS);
for (;;) {
  await refresh();
  await sleep(state.tree?.live && !document.hidden && !state.answer.pulse.end ? POLL_MILLIS : SLOW_POLL_MILLIS);
}
