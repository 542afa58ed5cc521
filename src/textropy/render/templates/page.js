function sortBy(heading) {
  const body = heading.closest("table").tBodies[0];
  const isNumber = heading.classList.contains("n") && heading.textContent !== "left";
  const ascending = heading.ariaSort ? heading.ariaSort === "descending" : !isNumber;
  const text = (row) => row.cells[heading.cellIndex].textContent;
  const number = (row) => (text(row) ? Number(text(row).replaceAll(",", "")) : -Number.MAX_VALUE);
  const compare = (a, b) => (isNumber ? number(a) - number(b) : text(a).localeCompare(text(b)));
  for (const other of heading.parentNode.children) other.ariaSort = null;
  heading.ariaSort = ascending ? "ascending" : "descending";
  body.append(...[...body.rows].sort((a, b) => (ascending ? compare(a, b) : compare(b, a))));
}

function draw(holder) {
  const spec = JSON.parse(holder.firstElementChild.textContent);
  const menuWidth = 40;
  const fluidWidth = 640;
  if (spec.width === fluidWidth) {
    spec.width = holder.clientWidth - menuWidth;
    spec.autosize = { type: "fit-x", contains: "padding" };
  }
  return vegaEmbed(holder, spec, {
    renderer: "svg",
    downloadFileName: holder.dataset.name,
    scaleFactor: { png: 3 },
    actions: { export: true, source: false, compiled: false, editor: false },
  });
}

function enliven(root) {
  for (const heading of root.querySelectorAll(".table th")) {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    button.addEventListener("click", () => sortBy(heading));
    heading.append(button);
  }
  for (const holder of root.querySelectorAll(".chart")) {
    const fold = holder.closest("details");
    if (fold) fold.addEventListener("toggle", () => draw(holder), { once: true });
    else draw(holder);
  }
}
