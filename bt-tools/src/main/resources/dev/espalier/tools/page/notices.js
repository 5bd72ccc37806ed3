// Says in words how far the picture can be trusted, and how the tree ended.
import {count, leading, path} from './model.js';

const OVERDUE_SECONDS = 2;

export const isSilent = state => !state.lastWord && state.silence >= OVERDUE_SECONDS;

/** A tree that is paused or stopped is not expected to tick. */
const isStalled = ({answer: {pulse}, scene, wanted, lastWord}) =>
    pulse?.quietSeconds >= OVERDUE_SECONDS && !pulse.end && !lastWord &&
    (wanted !== null || (!scene.paused && scene.stop === undefined));

/** The id of the node in which the tick that is shown has been for too long, if any. */
export const stuckNode = state =>
    state.wanted === null && !isSilent(state) && isStalled(state) ? state.answer.pulse.inside : undefined;

/** One or two words for why a live tree is not going on before our eyes, or null if it is. */
export function standstill(state) {
  const {answer: {pulse}, scene, lastWord} = state;
  if (pulse?.end || lastWord) return 'Ended';
  if (isSilent(state)) return 'No answer';
  if (isStalled(state)) return 'No tick';
  return scene.stop !== undefined ? 'Stopped' : scene.paused ? 'Paused' : null;
}

function silenceNotice(state) {
  return state.refusal ? `The program cannot answer: ${state.refusal}` :
      isSilent(state) && `No answer for ${count(state.silence)} s.` + (state.scene ? ' This is the last that was seen.' : '');
}

function stallNotice(state) {
  const {answer: {pulse, extent}, nodes, wanted} = state;
  if (isSilent(state) || !isStalled(state)) return null;
  const running = wanted === null && leading(nodes).state.status === 'RUNNING';
  return `No tick for ${count(pulse.quietSeconds)} s. ` + (
    pulse.inside !== undefined ? `Tick ${count(extent.last)} has not returned from ${path(nodes[pulse.inside])}.` :
    running ? `At the last one, ${path(leading(nodes))} was running.` : '');
}

function endNotice({answer: {pulse, extent}, lastWord}) {
  const after = `after tick ${count(extent.last)}.`;
  if (pulse?.end === 'DETACHED') return `The viewer was detached ${after} The tree may have gone on.`;
  if (pulse?.end) return `The tree was closed ${after}` + (lastWord ? ' To go back in time after that, use keptOpen().' : '');
  return lastWord && (pulse ? `The program ended, or closed its viewer, ${after}` : 'The recording is no longer served.');
}

/** How the tree failed or was stopped, if it did or was. */
export function trouble(nodes, {stop, culprits}) {
  if (stop !== undefined) return `Stopped: ${stop || 'requestStop() was called'}`;
  return culprits && [`Failed because of ${path(nodes[culprits.decider.node])}`, culprits.decider.why].filter(Boolean).join(': ');
}

function missingNotice({answer: {extent}, scene, missing}) {
  if (missing === null) return null;
  const tick = `Tick ${count(missing)}`;
  if (missing === scene.tick) {
    return `${tick} has been dropped from the history, which now begins at tick ${count(extent.first)}. This is what was seen of it.`;
  }
  const why = missing > extent.newest ? 'is past the end' : 'has been dropped from the history';
  return `${tick} ${why}. This is tick ${count(scene.tick)}.`;
}

function historyNotices({answer: {extent: {gaps, ending, first}, pulse}, scene}) {
  const lost = gaps.filter(gap => gap.from > 0);
  const gap = lost.find(each => each.to > scene.tick) ?? lost.at(-1);
  return [
    gap && `Events of ticks ${count(gap.from)} to ${count(gap.to)} were dropped` +
        (lost.length > 1 ? `, one of ${lost.length} gaps.` : '.'),
    first > 0 && !pulse && `Ticks before ${count(first)} were not kept.`,
    ending === 'CUT' && 'The recording was cut off.',
    ending === 'DAMAGED' && 'The file is damaged after its last tick here.',
  ];
}

export function notices(state) {
  const as = (kind, ...texts) => texts.filter(Boolean).map(text => ({kind, text}));
  const {tree, nodes, scene, wanted} = state;
  if (!scene) return as('alarm', silenceNotice(state));
  // A tree that fails and goes on would make the page jump, so then only the side tells of it.
  const moving = tree.live ? wanted === null && !standstill(state) : state.replaying;
  const finished = state.answer.pulse?.inside === undefined && leading(nodes).state.status !== 'RUNNING';
  const notes = [finished && stallNotice(state), scene.paused && 'Paused.', endNotice(state), ...historyNotices(state),
    state.unknownPath !== null && `This tree has no node ${state.unknownPath}.`];
  return [
    ...as('alarm', silenceNotice(state), !finished && stallNotice(state), missingNotice(state), !moving && trouble(nodes, scene)),
    ...as('note', notes.filter(Boolean).join(' '), state.treeBefore),
  ];
}
