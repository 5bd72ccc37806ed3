// The side: one node, the blackboard and the latest changes.
import {GLYPHS, ancestors, count, label} from './model.js';

const MAX_CHANGES = 60;
const drawn = new Map();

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
  row.select('.value').classed('unset', each => each.value === undefined)
      .filter(function(each) { return this.textContent !== (each.value ?? 'unset'); })
      .text(each => each.value ?? 'unset');
}

export function drawNode(node, scene, seek) {
  const {status, last, since, failure, awaited} = node.state;
  redraw('#node', [node.id, node.state, node.look], panel => {
    panel.append('h1').text(node.name).append('span').attr('class', `badge ${node.look}`).text(node.look);
    panel.append('p').attr('class', 'faint').text([...ancestors(node), node].map(each => each.name).join(' / '));
    const story = last === 'IDLE' ? 'never ran' :
        `${status === 'IDLE' ? `${last.toLowerCase()} at` : 'since'} tick ${count(since)}`;
    panel.append('p').attr('class', 'faint').text([...(node.kind === node.name ? [] : [node.kind]), node.place, story].join(' · '));
    if (awaited) panel.append('p').attr('id', 'wait').text(`Waits for ${awaited}.`);
    if (node.ports.length) {
      panel.append('h2').text('Ports');
      panel.append('table').attr('id', 'ports');
    }
    if (failure) {
      panel.append('h2').text('Last failure');
      const line = panel.append('p').attr('id', 'failure');
      line.append('a').text(`tick ${count(failure.tick)}`).on('click', () => seek(failure.tick));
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

export function drawBlackboard(scene) {
  // Each use of a subtree has local keys of its own, with the same names.
  const seen = new Map();
  const rows = scene.entries.map(({key, value, written}) => {
    const use = seen.set(key, (seen.get(key) ?? 0) + 1).get(key);
    return {key: use > 1 ? `${key} (${use})` : key, value, fresh: scene.tick > 0 && written === scene.tick};
  });
  pairs(d3.select('#blackboard'), rows.length ? rows : [{key: 'no keys', value: ''}]);
}

export function drawChanges(nodes, scene, onPick) {
  const changes = scene.window.changes.filter(change => change.tick <= scene.tick).slice(-MAX_CHANGES).reverse();
  redraw('#changes', changes, table => {
    const row = table.selectAll('tr').data(changes).join('tr').attr('class', change => change.what)
        .on('click', (event, change) => onPick(change));
    const subject = change => [change.node >= 0 && label(nodes[change.node]), change.detail].filter(Boolean).join(': ') || 'the tree';
    row.append('td').attr('class', 'tick').text(change => count(change.tick));
    row.append('td').attr('class', 'what').text(change => `${GLYPHS[change.what] ?? ''} ${change.what.toLowerCase()}`);
    row.append('td').text(subject).attr('title', subject);
  });
}
