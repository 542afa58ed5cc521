import { linkWords } from "./context.js";
import * as library from "./library.js";
import { ask, chartsReady, runJob } from "./server.js";

const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const form = one("#form");
const narrow = matchMedia("(max-width: 60rem)");

let analysis = null;
let current = library.entries.at(-1)?.key;
let work = new AbortController();

// Do one thing at a time, with its progress and its error. Starting another cancels it.
async function attempt(task) {
  work.abort();
  const own = (work = new AbortController());
  for (const error of all(".error")) error.textContent = "";
  for (const field of all("[aria-invalid]")) field.ariaInvalid = null;
  try {
    return await task(own.signal, showStep);
  } catch (error) {
    if (!own.signal.aborted) showError(error);
  } finally {
    if (work === own) one("#progress").hidden = true;
  }
}

function showStep({ task, done, total }) {
  one("#progress").hidden = false;
  one("#task").textContent = task;
  if (total > 1) one("progress").value = done / total;
  else one("progress").removeAttribute("value");
}

function showError({ field, message }) {
  const control = one(`#field-${field}`);
  one(control ? `#error-${field}` : "#error-library").textContent = message;
  if (!control) return;
  control.closest("details")?.setAttribute("open", "");
  control.ariaInvalid = "true";
  control.focus();
  control.scrollIntoView({ block: "center" });
}

function showLibrary() {
  const items = library.entries.map((entry) => {
    const choose = element("button", { textContent: entry.name, ariaPressed: entry.key === current });
    const remove = element("button", { textContent: "×", ariaLabel: `Remove ${entry.name}` });
    choose.onclick = () => start(entry);
    remove.onclick = async () => {
      if (entry.key === current) one("#answer").replaceChildren();
      await attempt(() => library.remove(entry));
      if (entry.key === current) current = library.entries.at(-1)?.key;
      showLibrary();
    };
    const item = element("li");
    item.append(choose, remove);
    return item;
  });
  one("#library").replaceChildren(...items);
  for (const select of all("[data-takes]")) library.fill(select);
}

function start(entry, name = analysis ?? "report") {
  current = entry.key;
  showLibrary();
  history.pushState(null, "", `#/${name}`);
  return open(name);
}

async function open(name) {
  const html = await attempt(() => ask("GET", `/forms/${name}`));
  if (!html) return;
  analysis = name;
  one("#analysis").innerHTML = html;
  one("#answer").replaceChildren();
  one("#welcome").hidden = true;
  form.hidden = false;
  for (const link of all("nav a")) link.ariaCurrent = link.hash === `#/${name}` ? "page" : null;
  if (narrow.matches) one("#menu").open = false;
  const selects = all("#analysis [data-takes]");
  for (const select of selects) library.fill(select, []);
  if (selects[0].dataset.takes !== "file") library.fill(selects[0], [current]);
  scrollTo(0, 0);
  one("#analysis h2").focus();
  if (current && one("#analysis h2").dataset.ready === "True") run();
}

function run() {
  const fields = new URLSearchParams(new FormData(form));
  const first = one("#analysis [data-takes]");
  const lookup = new URLSearchParams([
    ...fields.getAll(first.name).map((key) => ["text", key]),
    ...[...fields].filter(([name]) => one(`#reading #field-${name}`)),
  ]);
  if (first.dataset.takes !== "file" && !first.multiple) current = first.value || current;
  one("#answer").replaceChildren();
  return attempt(async (signal, onStep) => {
    const answer = await runJob(`/run/${analysis}`, fields, signal, onStep);
    await chartsReady();
    if (!answer || signal.aborted) return;
    one("#answer").innerHTML = answer.html;
    for (const link of all("[data-file]")) link.href = `/jobs/${answer.job}/${link.dataset.file}`;
    for (const key of answer.saved) library.add(key);
    showLibrary();
    enliven(one("#answer"));
    if (one("#answer").getBoundingClientRect().top > 0.7 * innerHeight) one("#answer").scrollIntoView();
    if (first.dataset.takes !== "file") linkWords(one("#answer"), lookup);
  });
}

// Files that were asked for beside a field go to it. Any others get their report.
async function receive(files, select) {
  const entry = await attempt(async (...how) => library.upload(await files, ...how));
  if (!entry) return;
  if (!select) return start(entry, "report");
  showLibrary();
  const kept = select.multiple ? [...select.selectedOptions].map((option) => option.value) : [];
  library.fill(select, [...kept, entry.key]);
}

function pick(input, select) {
  input.value = "";
  input.onchange = () => receive([...input.files].map((f) => [f.webkitRelativePath || f.name, f]), select);
  input.click();
}

document.addEventListener("click", ({ target }) => {
  const way = target.dataset?.add;
  if (way === "sample") start(library.addSample(), "report");
  else if (way === "paste") one("#paste").showModal();
  else if (way) pick(one(`#pick-${way}`), target.closest(".control")?.querySelector("select"));
  if (target.matches("[data-close]")) target.closest("dialog").close();
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  receive(library.dropped(event.dataTransfer), event.target.closest(".field")?.querySelector("[data-takes]"));
});
one("#use-pasted").onclick = () => {
  one("#paste").close();
  receive([["pasted.txt", new Blob(["\ufeff", one("#pasted").value])]]);
};
one("#cancel").onclick = () => {
  work.abort();
  one("#progress").hidden = true;
  one("#form .primary").focus();
};
one("#reading").onchange = () => {
  const isSet = (f) => (f.type === "checkbox" ? f.checked : f.options ? f.selectedIndex > 0 : f.value);
  const names = all("#reading [name]").filter(isSet).map((field) => field.name.replace("_", " "));
  one("#reading summary small").textContent = names.join(", ");
};
form.onsubmit = (event) => {
  event.preventDefault();
  run();
};

const follow = () => /^#\/[a-z-]+$/.test(location.hash) && open(location.hash.slice(2));
addEventListener("hashchange", () => location.hash !== `#/${analysis}` && follow());
addEventListener("pagehide", () => work.abort());
one("#menu").open = !narrow.matches;
showLibrary();
chartsReady();
follow();
