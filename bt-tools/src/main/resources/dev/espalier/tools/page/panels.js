// The notices, and the side: one node, why the tree failed, the blackboard and the latest changes.
import {GLYPHS, count, label, path} from './model.js';

const drawn = new Map();

export function forgetPanels() {
  drawn.clear();
  d3.select('#changes').text('');
}

/** Leaves alone a text that is right, so that it can be selected. */
function setText(selection, textOf) {
  selection.filter(function(each) { return this.textContent !== textOf(each); }).text(textOf);
}

export function drawNotices(notices) {
  d3.select('#notice').selectAll('p').data(notices).join('p').attr('class', each => each.kind).call(setText, each => each.text);
}

/** Redraws only on a change, so that text can be selected and clicked while the tree runs. */
function redraw(selector, content, draw) {
  const text = JSON.stringify(content);
  if (drawn.get(selector) !== text) {
    drawn.set(selector, text);
    draw(d3.select(selector).text(''));
  }
}

function pairs(table, rows) {
  const row = table.selectAll('tr').data(rows).join(enter => {
    const added = enter.append('tr');
    added.append('td').attr('class', 'key');
    added.append('td').attr('class', 'value');
    return added;
  }).classed('fresh', each => each.fresh);
  row.select('.key').text(each => each.key).attr('title', each => each.key);
  row.select('.value').classed('unset', each => each.value === undefined).call(setText, each => each.value ?? 'unset');
}

export function drawNode(node, scene, stale, seek) {
  const {status, last, since, failure, awaited} = node.state;
  const look = stale && node.look === 'RUNNING' ? 'was RUNNING' : node.look;
  redraw('#node', [node.id, node.state, look, node.why], panel => {
    panel.append('h1').text(node.title).append('span').attr('class', `badge ${node.look}`).text(look);
    panel.append('p').attr('class', 'faint').selectAll('span').data(path(node).split(/(?<=\/)/)).join('span')
        .text(step => step).append('wbr');
    const story = ['THREW', 'STUCK'].includes(node.look) ? '' : last === 'IDLE' ? 'never ran' :
        `${status === 'IDLE' ? `${last.toLowerCase()} at` : 'since'} tick ${count(since)}`;
    panel.append('p').attr('class', 'faint').text([node.call !== node.title && node.call, node.place, story].filter(Boolean).join(' · '));
    if (node.why) panel.append('p').attr('id', 'reason').attr('class', node.look).text(node.why);
    if (awaited) panel.append('p').attr('id', 'wait').text(`Waits for ${awaited}.`);
    if (node.ports.length) {
      panel.append('h2').text('Ports');
      panel.append('table').attr('id', 'ports');
    }
    if (failure && !(node.why && status === 'FAILURE')) {
      panel.append('h2').text('Last failure');
      const line = panel.append('p').attr('id', 'failure');
      line.append('button').attr('class', 'plain jump').text(`tick ${count(failure.tick)}`).on('click', () => seek(failure.tick));
      line.append('span').attr('class', 'cause').text(failure.cause && ` ${failure.cause}`);
    }
  });
  pairs(d3.select('#ports'), node.ports.map(port => {
    const entry = scene.entries[port.key];
    const plain = entry && port.wiring === `{${entry.key}}`;
    const value = !entry ? '' : `${plain ? ' =' : `, ${entry.key} =`} ${entry.value ?? 'unset'}`;
    return {key: port.output ? `${port.name} →` : port.name, value: port.wiring + value};
  }));
}

/** Lists what explain() does, where there is more to it than the culprit. */
export function drawCulprits(nodes, {culprits}, onPick) {
  redraw('#culprits', culprits ?? null, panel => {
    if (!culprits || culprits.reasons.length === 1) return;
    panel.append('h2').text('The tree failed because of');
    const line = panel.selectAll('button').data(culprits.reasons).join('button').attr('class', each => `plain row ${each.what}`)
        .on('click', (event, each) => onPick(nodes[each.node]));
    line.append('span').attr('class', 'what').text(outcome);
    line.append('span').text(each => [path(nodes[each.node]), each.why].filter(Boolean).join(': '));
    if (culprits.more) panel.append('p').attr('class', 'faint').text(`and ${count(culprits.more)} more`);
  });
}

const outcome = ({what}) => `${GLYPHS[what] ?? ''} ${what.toLowerCase()}`;

export function drawBlackboard(scene) {
  // Each use of a subtree has local keys of its own, with the same names.
  const seen = new Map();
  const rows = scene.entries.map(({key, value, written}) => {
    const use = seen.set(key, (seen.get(key) ?? 0) + 1).get(key);
    return {key: use > 1 ? `${key} (${use})` : key, value, fresh: scene.tick > 0 && written === scene.tick};
  });
  pairs(d3.select('#blackboard'), rows.length ? rows : [{key: 'no keys', value: ''}]);
}

/** A row stays the same element while it is listed, so that it keeps the focus. */
export function drawChanges(nodes, scene, onPick) {
  const subject = change => [change.node >= 0 && label(nodes[change.node]), change.detail].filter(Boolean).join(': ') || 'the tree';
  const seen = new Map();
  const rows = scene.latest.map(change => {
    const text = JSON.stringify(change);
    return {...change, key: text + seen.set(text, (seen.get(text) ?? 0) + 1).get(text)};
  }).reverse();
  d3.select('#changes').selectChildren().data(rows, change => change.key).join(enter => {
    const row = enter.append('button').attr('class', change => `plain row ${change.what}`).on('click', (event, change) => onPick(change));
    row.append('span').attr('class', 'tick').text(change => count(change.tick));
    row.append('span').attr('class', 'what').text(outcome);
    row.append('span').text(subject);
    return row;
  });
}
