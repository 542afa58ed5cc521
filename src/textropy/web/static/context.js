// Any word of a result, in a table, a finding or a chart, opens its concordance.

import { runJob } from "./server.js";

const WORD_COLUMNS = ["word", "keyword", "query", "pair", "form", "ngram"];
const dialog = document.querySelector("#context");

export function linkWords(root, fields) {
  const words = new Set();
  const link = (holder) => {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "word" });
    button.append(...holder.childNodes);
    holder.append(button);
  };
  for (const heading of root.querySelectorAll(".table th")) {
    if (!WORD_COLUMNS.includes(heading.textContent)) continue;
    for (const row of heading.closest("table").tBodies[0].rows) {
      words.add(row.cells[heading.cellIndex].textContent);
      link(row.cells[heading.cellIndex]);
    }
  }
  for (const quoted of root.querySelectorAll(".findings bdi")) if (words.has(quoted.textContent)) link(quoted);
  const wordAt = ({ target }) => words.has(target.textContent) && target.matches(".word, svg text");
  root.onclick = (event) => {
    if (wordAt(event)) show(event.target.textContent, fields);
  };
  root.onmouseover = (event) => {
    if (wordAt(event)) event.target.style.cursor = "pointer";
  };
}

async function show(word, fields) {
  const holder = dialog.lastElementChild;
  const asked = new URLSearchParams(fields);
  const closing = new AbortController();
  asked.set("queries", word);
  holder.textContent = `Looking for “${word}”…`;
  dialog.onclose = () => closing.abort();
  dialog.showModal();
  try {
    const answer = await runJob("/run/concordance?brief", asked, closing.signal, () => {});
    if (!answer) return;
    holder.innerHTML = answer.html;
    enliven(holder);
  } catch (error) {
    holder.textContent = error.message;
  }
}
