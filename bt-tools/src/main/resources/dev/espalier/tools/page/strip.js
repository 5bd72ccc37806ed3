// The timeline: a bar for each run of a leaf, and a blip for each instant result.
import {fitted} from './cards.js';
import {GLYPHS, count, label} from './model.js';

const LANE = 21;
const BLIPS = 2 * LANE + 1;
const AXIS = BLIPS + 10;

function runsIn(nodes, {from, to, running, changes}) {
  const isLeaf = id => nodes[id]?.children.length === 0;
  const open = new Map(running.filter(isLeaf).map(node => [node, {node, from, to, what: 'RUNNING'}]));
  const bars = [...open.values()];
  const blips = [];
  // A node that throws is recorded as halted, and the tree's stop then says which it was.
  const threw = ({node, tick}) => changes.some(each => each.what === 'THREW' && each.node === node && each.tick === tick);
  for (const change of changes.filter(each => each.node < 0 || isLeaf(each.node))) {
    const bar = open.get(change.node);
    if (change.what === 'RUNNING') {
      if (!bar) bars.push(open.set(change.node, {node: change.node, from: change.tick, to, what: 'RUNNING'}).get(change.node));
    } else if (bar && change.what !== 'WAITING') {
      Object.assign(bar, {to: change.tick, what: change.what === 'HALTED' && threw(change) ? 'THREW' : change.what});
      open.delete(change.node);
    } else {
      blips.push(change);
    }
  }
  const laneEnds = [];
  for (const bar of bars) {
    const free = laneEnds.findIndex(end => end <= bar.from);
    bar.lane = free < 0 ? laneEnds.length : free;
    laneEnds[bar.lane] = bar.to;
  }
  return {bars, blips, lanes: Math.max(laneEnds.length, 1)};
}

export function drawStrip(nodes, scene, gaps, seek) {
  const svg = d3.select('#strip').text('');
  const {from, to} = scene.window;
  const room = svg.node().getBoundingClientRect().width;
  const margin = 6 + 3.2 * count(to).length;
  const x = d3.scaleLinear([from, Math.max(to, from + 1)], [margin, room - margin]).clamp(true);
  const {bars, blips, lanes} = runsIn(nodes, scene.window);
  // The first lane keeps room for names; runs that overlap it share the room above.
  const height = bar => lanes === 1 ? 1.4 * LANE : bar.lane === 0 ? LANE : LANE / (lanes - 1);
  const top = bar => BLIPS - (bar.lane === 0 ? height(bar) : LANE + bar.lane * height(bar));
  const width = bar => Math.max(2, x(bar.to) - x(bar.from) - 1.5);
  svg.on('pointerdown', event => seek(Math.round(x.invert(d3.pointer(event)[0]))));

  svg.selectAll('.gap').data(gaps).join('rect').attr('class', 'gap')
      .attr('x', gap => x(gap.from)).attr('width', gap => x(gap.to) - x(gap.from)).attr('height', AXIS);
  const bar = svg.selectAll('.bar').data(bars).join('g').attr('class', each => `bar ${each.what}`)
      .attr('transform', each => `translate(${x(each.from)} ${top(each)})`);
  bar.append('title').text(each => `${nodes[each.node].title}: ${each.what.toLowerCase()}`);
  bar.append('rect').attr('width', width).attr('height', each => Math.max(1, height(each) - 2.5)).attr('rx', 3);
  bar.filter(each => height(each) >= LANE && width(each) > 30).append('text').attr('x', 5).attr('y', each => height(each) / 2 + 2.5)
      .text(each => fitted(`${GLYPHS[each.what]} ${label(nodes[each.node])}`, Math.min(300, width(each) - 8)).text);
  svg.selectAll('.blip').data(d3.sort(blips, each => each.what !== 'SUCCESS')).join('rect').attr('class', each => `blip ${each.what}`)
      .attr('x', each => x(each.tick) - 1.5).attr('y', BLIPS).attr('width', 3).attr('height', 7)
      .append('title').text(each => `${nodes[each.node]?.title ?? 'the tree'}: ${each.what.toLowerCase()}`);
  svg.append('g').attr('class', 'axis').attr('transform', `translate(0 ${AXIS})`)
      .call(d3.axisBottom(x).tickValues(x.ticks(Math.min(12, room / (4 * margin + 20))).filter(Number.isInteger)).tickFormat(count).tickSize(4));
  svg.append('line').attr('class', 'cursor').attr('x1', x(scene.tick)).attr('x2', x(scene.tick)).attr('y2', AXIS + 3);
}
