// Lists what falls short of WCAG 2 AA as it is drawn: 4.5 to 1 for text, 3 to 1 for icons and edges.
const pixel = document.createElement('canvas').getContext('2d', {willReadFrequently: true});

function channels(colour) {
  pixel.clearRect(0, 0, 1, 1);
  pixel.fillStyle = colour;
  pixel.fillRect(0, 0, 1, 1);
  return [...pixel.getImageData(0, 0, 1, 1).data].map(channel => channel / 255);
}

function luminance(colour) {
  const [red, green, blue] = channels(colour).map(c => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function background(element) {
  const colour = getComputedStyle(element).backgroundColor;
  return channels(colour)[3] === 1 ? colour : background(element.parentElement);
}

function behind(element) {
  const box = element.parentElement.querySelector(':scope > rect:not(.ring, .gap, .blip)');
  return box ? getComputedStyle(box).fill : background(element);
}

const faults = new Set();

function check(element, front, back, least) {
  const [dark, light] = [luminance(front), luminance(back)].sort((a, b) => a - b);
  const ratio = (light + 0.05) / (dark + 0.05);
  if (ratio < least || getComputedStyle(element).opacity !== '1') {
    faults.add(`${element.parentElement.getAttribute('class')} > ${element.tagName}.${element.getAttribute('class')}: ${ratio.toFixed(2)}`);
  }
}

const hasText = element => [...element.childNodes].some(child => child.nodeType === Node.TEXT_NODE && child.data.trim());
for (const element of [...document.querySelectorAll('body :not(title)')].filter(hasText)) {
  const style = getComputedStyle(element);
  check(element, element instanceof SVGElement ? style.fill : style.color, behind(element), 4.5);
}
for (const element of document.querySelectorAll('.icon')) check(element, getComputedStyle(element).stroke, behind(element), 3);
for (const element of document.querySelectorAll('.card, .link, .bar rect')) {
  check(element, getComputedStyle(element).stroke, background(element), 3);
}
check(search, getComputedStyle(search).borderTopColor, background(search), 3);
check(search, getComputedStyle(search, '::placeholder').color, background(search), 4.5);
return [...faults];
