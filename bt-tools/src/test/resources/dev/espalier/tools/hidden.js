// Lists what reaches past the window's sides, has its text cut off, or is too small to touch.
const width = document.documentElement.clientWidth;
const faults = document.documentElement.scrollWidth > width ? ['the page scrolls sideways'] : [];
for (const element of document.querySelectorAll('body :not(svg *)')) {
  const box = element.getBoundingClientRect();
  const name = `${element.tagName}#${element.id} ${element.textContent.slice(0, 30)}`;
  if (box.width === 0) continue;
  if (box.left < 0 || box.right > width + 0.5) faults.push(`outside: ${name}`);
  if (element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1) faults.push(`cut off: ${name}`);
  if (width < 720 && element.matches('button, input') && Math.min(box.width, box.height) < 24) faults.push(`small: ${name}`);
}
return faults;
