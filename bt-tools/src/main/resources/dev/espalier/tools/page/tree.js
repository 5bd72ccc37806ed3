// The picture of the tree: layout, folding, pan and zoom, by pointer and by keyboard.
import * as cards from './cards.js';
import {aboveRunning, ancestors, leading} from './model.js';

const ROW = cards.HEIGHT + 7;
const GAP = 24;
const MARGIN = 24;
// A tree with more nodes than this starts folded.
const SHOWN_WHOLE = 80;
const OPEN_AT_FIRST = 24;
const SMALLEST_READABLE = 0.55;
const PAN_STEP = 80;
const DIRECTIONS = {ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1]};

export class TreeView {
  selected = null;
  matches = new Set();
  #nodes;
  #onSelect;
  #svg = d3.select('#tree');
  #zoom;
  #shown = [];
  #cards = d3.selectAll([]);
  #links = d3.selectAll([]);
  /** What the user chose for a node, which outranks all else. */
  #chosen = new Map();
  #openByDefault;
  #active = new Set();
  /** The view follows the tree until the user moves it. */
  #following = true;

  constructor(onSelect) {
    this.#onSelect = onSelect;
    this.#zoom = d3.zoom().scaleExtent([0.005, 3]).on('zoom', event => {
      if (event.sourceEvent) this.#following = false;
      d3.select('#view').attr('transform', event.transform);
    });
    // The mouse gives the picture no focus, so that the arrow keys go on stepping through time.
    this.#svg.on('mousedown', event => {
      event.preventDefault();
      document.activeElement?.blur();
    });
    this.#svg.call(this.#zoom).on('dblclick.zoom', null).on('click', () => onSelect(null))
        .on('keydown', event => this.#nodes && this.#press(event));
    new ResizeObserver(() => this.#shown.length && this.#following && this.#follow()).observe(this.#svg.node());
  }

  /** Forgets any tree that was shown before. */
  start(nodes) {
    this.#nodes = nodes;
    this.selected = null;
    this.matches = new Set();
    this.#shown = [];
    this.#cards.remove();
    this.#chosen.clear();
    this.#openByDefault = nodes.length <= SHOWN_WHOLE ? new Set(nodes) : topLevels(nodes[0]);
    this.#following = true;
  }

  draw() {
    const lead = leading(this.#nodes);
    this.#active = new Set([...ancestors(lead), ...aboveRunning(this.#nodes)]);
    const root = d3.hierarchy(this.#nodes[0], node => this.#isOpen(node) ? node.children : null);
    const shown = [];
    root.eachBefore(each => shown.push(each.data));
    const outdated = this.#cards.filter(node => !cards.isCurrent(node)).remove();
    if (!outdated.empty() || shown.length !== this.#shown.length || shown.some((node, i) => node !== this.#shown[i])) {
      this.#shown = shown;
      this.#layOut(root);
    }
    if (this.#following) this.#follow();
    cards.colour(this.#cards, node => [
      node === this.selected ? 'selected' : '',
      this.matches.has(node) ? 'match' : '',
      this.#isOpen(node) ? '' : 'folded',
    ]);
    this.#svg.attr('aria-activedescendant', this.selected && `node-${this.selected.id}`);
    this.#links.filter(function(node) { return this.classList.contains('RUNNING') !== (node.look === 'RUNNING'); })
        .classed('RUNNING', node => node.look === 'RUNNING').raise();
  }

  fit() {
    this.#following = false;
    this.#show(this.#whole());
  }

  zoomBy(factor) {
    this.#following = false;
    this.#svg.call(this.#zoom.scaleBy, factor);
  }

  focus() {
    this.#svg.node().focus();
    this.#moveTo(this.#current());
  }

  unfoldAll() {
    this.#restart(new Set(this.#nodes));
  }

  foldIdle() {
    this.#restart(new Set([this.#nodes[0]]));
  }

  /** Unfolds the way to a node and brings it to the middle. */
  reveal(node) {
    this.#following = false;
    for (const above of ancestors(node)) this.#chosen.set(above, true);
    this.draw();
    this.#show({...middleOf(node), k: Math.max(0.9, d3.zoomTransform(this.#svg.node()).k)});
  }

  /** The chosen node or else the leading one; if that is folded away, its nearest ancestor in view. */
  #current() {
    const node = this.selected ?? leading(this.#nodes);
    return ancestors(node).find(above => !this.#isOpen(above)) ?? node;
  }

  /** The keys are those of any tree control, and with Shift the arrows pan. */
  #press(event) {
    const node = this.#current();
    const at = this.#shown.indexOf(node);
    const open = node.children.length > 0 && this.#isOpen(node);
    const toggle = () => {
      if (node.children.length) this.#toggle(node);
      this.#moveTo(node);
    };
    const action = event.shiftKey && DIRECTIONS[event.key] ? () => this.#pan(DIRECTIONS[event.key]) : {
      ArrowDown: () => this.#moveTo(this.#shown[at + 1] ?? node),
      ArrowUp: () => this.#moveTo(this.#shown[at - 1] ?? node),
      ArrowRight: open ? () => this.#moveTo(node.children[0]) : toggle,
      ArrowLeft: open ? toggle : () => this.#moveTo(node.above ?? node),
      Home: () => this.#moveTo(this.#shown[0]),
      End: () => this.#moveTo(this.#shown.at(-1)),
      Enter: toggle,
      Escape: () => this.#svg.node().blur(),
    }[event.key];
    if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      action();
    }
  }

  #pan([right, down]) {
    const step = PAN_STEP / d3.zoomTransform(this.#svg.node()).k;
    this.#following = false;
    this.#svg.call(this.#zoom.translateBy, right * step, down * step);
  }

  /** Chooses a node, and brings it to the middle unless it is in view. */
  #moveTo(node) {
    this.#following = false;
    this.#onSelect(node);
    const {width, height} = this.#svg.node().getBoundingClientRect();
    const transform = d3.zoomTransform(this.#svg.node());
    const [left, top] = transform.apply([node.x, node.y - ROW / 2]);
    const [right, bottom] = transform.apply([node.x + node.card.width, node.y + ROW / 2]);
    if (left < 0 || top < 0 || right > width || bottom > height) this.#show({...middleOf(node), k: transform.k});
  }

  #restart(open) {
    this.#chosen.clear();
    this.#openByDefault = open;
    this.#following = true;
    this.draw();
  }

  #isOpen(node) {
    return this.#chosen.get(node) ??
        (this.#openByDefault.has(node) || node.look === 'RUNNING' || this.#active.has(node));
  }

  /** The node stays under the pointer while all else moves. */
  #toggle(node) {
    const {x, y} = node;
    this.#following = false;
    this.#chosen.set(node, !this.#isOpen(node));
    this.draw();
    this.#svg.call(this.#zoom.translateBy, x - node.x, y - node.y);
  }

  #layOut(root) {
    d3.tree().nodeSize([ROW, 1]).separation((a, b) => a.parent === b.parent ? 1.05 : 1.7)(root);
    const widths = [];
    const folded = node => node.children.length && !this.#isOpen(node);
    root.each(({depth, data}) => {
      widths[depth] = Math.max(widths[depth] ?? 0, cards.measure(data).width + (folded(data) ? 26 : 0));
    });
    const lefts = d3.cumsum([0, ...widths.map(width => width + GAP)]);
    root.each(each => Object.assign(each.data, {x: lefts[each.depth], y: each.x}));
    const actions = {onSelect: this.#onSelect, onToggle: node => this.#toggle(node)};
    this.#cards = d3.select('#nodes').selectChildren().data(this.#shown, node => node.id)
        .join(enter => cards.create(enter, actions));
    cards.place(this.#cards, node => this.#isOpen(node));
    this.#links = d3.select('#links').selectChildren().data(this.#shown.slice(1), node => node.id)
        .join('path').attr('class', 'link').attr('d', elbow);
  }

  #whole() {
    const {width, height} = this.#svg.node().getBoundingClientRect();
    const right = d3.max(this.#shown, node => node.x + node.card.width) + 20;
    const [top, bottom] = d3.extent(this.#shown, node => node.y);
    const k = Math.min(1.1, (width - 2 * MARGIN) / right, (height - 2 * MARGIN) / (bottom - top + ROW));
    return {x: right / 2, y: (top + bottom) / 2, k, width, height, right, top, bottom};
  }

  /** Shows all, or if that would be too small to read, the part around the leading node. */
  #follow() {
    const all = this.#whole();
    if (all.k >= SMALLEST_READABLE) {
      this.#show(all);
      return;
    }
    const k = 0.8;
    const lead = leading(this.#nodes);
    const {x, y} = lead.card ? middleOf(lead) : {x: 0, y: 0};
    const within = (at, from, to, room) =>
        to - from < room ? (from + to) / 2 : Math.min(Math.max(at, from + room / 2), to - room / 2);
    this.#show({
      x: within(x, -MARGIN, all.right + MARGIN, all.width / k),
      y: within(y, all.top - ROW, all.bottom + ROW, all.height / k),
      k,
    });
  }

  #show({x, y, k}) {
    const {width, height} = this.#svg.node().getBoundingClientRect();
    const transform = d3.zoomIdentity.translate(width / 2, height / 2).scale(Math.max(k, 0.005)).translate(-x, -y);
    this.#svg.call(this.#zoom.transform, transform);
  }
}

const middleOf = node => ({x: node.x + node.card.width / 2, y: node.y});

/** The parents on as many whole levels as make a first overview. */
function topLevels(root) {
  const open = new Set([root]);
  for (let level = root.children; level.length;) {
    const next = level.flatMap(node => node.children);
    if (next.length > OPEN_AT_FIRST) break;
    for (const node of level) open.add(node);
    level = next;
  }
  return open;
}

function elbow(node) {
  const {above} = node;
  const trunk = node.x - GAP / 2;
  const turn = Math.max(-7, Math.min(7, (node.y - above.y) / 2));
  const r = Math.abs(turn);
  return `M${above.x + above.card.width} ${above.y}H${trunk - r}q${r} 0 ${r} ${turn}` +
      `V${node.y - turn}q0 ${turn} ${r} ${turn}H${node.x}`;
}
