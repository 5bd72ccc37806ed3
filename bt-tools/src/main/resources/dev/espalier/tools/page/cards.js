// What one node looks like.
import {GLYPHS} from './model.js';

export const HEIGHT = 34;
const MAX_TEXT = 170;
const MAX_NAME = 220;
const MAX_NOTE = 300;
const TEXT_LEFT = 28;
const ARROW = 'M2 8h11M9 4l4 4-4 4';
const QUESTION = 'M5 5.5a3 3 0 1 1 4.5 2.6Q8 9 8 10.3M8 13.3v.1';
const ICONS = {
  ACTION: 'M9 2 4 9h4l-1 5 5-7H8z',
  CONDITION: 'M8 2l6 6-6 6-6-6z',
  DECORATOR: 'M13 8a5 5 0 1 1-1.7-3.7M12 1.5v3H9',
  SEQUENCE: ARROW,
  REACTIVE_SEQUENCE: 'M1 8h7M5 4l4 4-4 4M10 4l4 4-4 4',
  FALLBACK: QUESTION,
  REACTIVE_FALLBACK: 'M1 5.5a3 3 0 1 1 4.5 2.6Q4 9 4 10.3M4 13.3v.1M10 4l4 4-4 4',
  PARALLEL: 'M2 5h11M10.5 2.5 13 5l-2.5 2.5M2 11h11M10.5 8.5 13 11l-2.5 2.5',
  CONTROL: 'M2 8h4l3-4h5M6 8l3 4h5',
};

const ruler = document.createElement('canvas').getContext('2d');
const family = getComputedStyle(document.body).fontFamily;

/** Cuts text to a width in pixels. */
export function fitted(text, most, font = '11px') {
  ruler.font = `${font} ${family}`;
  const letters = [...text].slice(0, most / 2);
  let shown = letters.join('');
  while (letters.length && ruler.measureText(shown).width > most) {
    letters.pop();
    shown = letters.join('') + '…';
  }
  return {text: letters.length ? shown : '', width: ruler.measureText(shown).width};
}

export const isCurrent = node => node.card !== undefined && node.card.note === node.note;

/** Works out a card's texts and width, and again when its note changes. */
export function measure(node) {
  if (isCurrent(node)) return node.card;
  const {note} = node;
  const kind = node.children.length && node.kind.toLowerCase() !== node.name.toLowerCase() ? [node.kind] : [];
  const ports = node.ports.map(port => (port.output ? '→ ' : '') + port.wiring);
  const name = fitted(node.title, MAX_NAME, '600 13px');
  const detail = note ? fitted(note, MAX_NOTE) : fitted([...kind, ...ports].join(' · '), MAX_TEXT);
  node.card = {note, name: name.text, detail: detail.text, width: TEXT_LEFT + Math.max(name.width, detail.width) + 24};
  return node.card;
}

export function create(enter, {onSelect, onToggle}) {
  const group = enter.append('g').attr('data-id', node => node.id).attr('data-name', node => node.name)
      .attr('id', node => `node-${node.id}`).attr('role', 'treeitem').attr('aria-level', node => node.level)
      .on('click', (event, node) => { event.stopPropagation(); onSelect(node); });
  const box = (name, grow) => group.append('rect').attr('class', name)
      .attr('x', -grow).attr('y', -HEIGHT / 2 - grow)
      .attr('width', node => node.card.width + 2 * grow).attr('height', HEIGHT + 2 * grow)
      .attr('rx', node => (node.shape === 'CONDITION' ? HEIGHT / 2 : 6) + grow);
  group.append('title').text(node => node.title);
  box('ring', 3);
  box('card', 0);
  group.append('path').attr('class', 'icon').attr('transform', 'translate(7 -8)').attr('d', node => ICONS[node.shape]);
  group.append('text').attr('class', 'name').attr('x', TEXT_LEFT)
      .attr('y', node => node.card.detail ? -2 : 4.5).text(node => node.card.name);
  group.append('text').attr('class', 'detail').attr('x', TEXT_LEFT).attr('y', 11.5).text(node => node.card.detail);
  group.append('text').attr('y', 4).attr('x', node => node.card.width - 13).attr('class', 'mark');
  const toggle = group.filter(node => node.children.length).append('g').attr('class', 'toggle')
      .attr('transform', node => `translate(${node.card.width - 2} 0)`)
      .on('click', (event, node) => { event.stopPropagation(); onToggle(node); });
  toggle.append('circle').attr('cx', 9).attr('r', HEIGHT / 2);
  toggle.append('rect').attr('y', -8).attr('height', 16).attr('rx', 8);
  toggle.append('text').attr('y', 3.5);
  return group;
}

export function place(cards, isOpen) {
  const label = node => isOpen(node) ? '−' : `+${node.size - 1}`;
  const width = node => 10 + 6 * label(node).length;
  cards.attr('transform', node => `translate(${node.x} ${node.y})`)
      .attr('aria-expanded', node => node.children.length ? isOpen(node) : null);
  cards.select('.toggle rect').attr('width', width);
  cards.select('.toggle text').attr('x', node => width(node) / 2).text(label);
}

/** Touches only the cards that changed, which keeps a large tree quick. */
export function colour(cards, flags) {
  cards.each(function(node) {
    const classes = ['node', node.look, node.children.length ? 'parent' : '', node.state.awaited ? 'waiting' : '',
      ...flags(node)].join(' ');
    const last = node.culprit ? node.look : node.state.awaited ? 'WAITING' : node.state.last;
    const mark = `mark ${last}`;
    if (this.painted !== classes + mark) {
      this.painted = classes + mark;
      d3.select(this).attr('class', classes).attr('aria-label', `${node.title}, ${node.look.toLowerCase()}`)
          .select('.mark').attr('class', mark).text(GLYPHS[last]);
    }
  });
}
