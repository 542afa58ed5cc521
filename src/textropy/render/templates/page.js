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

async function draw(holder) {
  const spec = JSON.parse(holder.firstElementChild.textContent);
  const fluidWidth = 640;
  if (spec.width === fluidWidth) {
    spec.width = holder.clientWidth;
    spec.autosize = { type: "fit-x", contains: "padding" };
  }
  const { view } = await vegaEmbed(holder, spec, { renderer: "svg", actions: false });
  for (const [kind, scale] of [["svg", 1], ["png", 3]]) {
    const button = document.createElement("button");
    Object.assign(button, { type: "button", className: "download", textContent: kind.toUpperCase() });
    button.ariaLabel = `Download the chart as ${kind.toUpperCase()}`;
    button.addEventListener("click", async () => {
      const link = { download: `${holder.dataset.name}.${kind}`, href: await view.toImageURL(kind, scale) };
      Object.assign(document.createElement("a"), link).click();
    });
    holder.nextElementSibling.append(" ", button);
  }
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

// A printed report still needs its methods.
addEventListener("beforeprint", () => document.querySelector("#methods details")?.setAttribute("open", ""));
