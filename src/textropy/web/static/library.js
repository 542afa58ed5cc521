// The user's texts: each entry is one file or one folder, with the keys that the server knows.

import { ask } from "./server.js";

const { session, sample, mostBytes } = document.body.dataset;
const MOST_LISTED = 500;
const AT_ONCE = 6;

export const entries = JSON.parse(sessionStorage.getItem(session) ?? "[]");
const changed = () => sessionStorage.setItem(session, JSON.stringify(entries));
const nameOf = (key) => key.slice(key.indexOf("/") + 1);
const inOrder = new Intl.Collator(undefined, { numeric: true }).compare;

export function add(key, name = nameOf(key), members = []) {
  const entry = entries.find((other) => other.key === key) ?? { key, name, members };
  if (!entries.includes(entry)) entries.push(entry);
  changed();
  return entry;
}

export const addSample = () => add(sample, "The Python reference");

export async function remove(entry) {
  entries.splice(entries.indexOf(entry), 1);
  changed();
  if (entry.key !== sample) await ask("DELETE", `/uploads/${entry.key.split("/")[0]}`);
}

// `files` are pairs of a path and a file. Several without one folder are put in one.
export async function upload(files, signal, onStep) {
  files = files.filter(([path]) => !path.split("/").some((name) => name.startsWith(".")));
  if (!files.length) throw new Error("There are no files in that.");
  if (files.reduce((sum, [, file]) => sum + file.size, 0) > mostBytes)
    throw new Error(`That is more than ${mostBytes / 2 ** 20} MB. Use the command line for it.`);
  const tops = new Set(files.map(([path]) => path.split("/")[0]));
  const top = tops.size === 1 ? [...tops][0] : "texts";
  const { upload } = await ask("POST", "/uploads");
  const waiting = files.map(([path, file]) => [tops.size === 1 ? path : `${top}/${path}`, file]);
  const keys = [];
  async function send() {
    while (waiting.length && !signal.aborted) {
      const [path, file] = waiting.pop();
      const address = `/uploads/${upload}/${path.split("/").map(encodeURIComponent).join("/")}`;
      keys.push((await ask("PUT", address, file)).key);
      onStep({ task: "Copying files", done: keys.length, total: files.length });
    }
  }
  const sent = await Promise.allSettled(Array.from({ length: AT_ONCE }, send));
  const failure = sent.find((outcome) => outcome.reason)?.reason;
  if (failure || signal.aborted) await ask("DELETE", `/uploads/${upload}`);
  if (failure) throw failure;
  if (signal.aborted) return null;
  const key = `${upload}/${top}`;
  const folders = keys.map((member) => member.slice(0, member.lastIndexOf("/")));
  const members = [...new Set([...folders, ...keys])].filter((member) => member.length > key.length);
  return add(key, top, members.sort(inOrder).slice(0, MOST_LISTED));
}

export async function dropped(transfer) {
  async function below(item, path) {
    if (item.isFile) return [[path, await new Promise((...done) => item.file(...done))]];
    const reader = item.createReader();
    const found = [];
    for (let batch; (batch = await new Promise((...done) => reader.readEntries(...done))).length; )
      for (const child of batch) found.push(...(await below(child, `${path}/${child.name}`)));
    return found;
  }
  const items = [...transfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  if (!items.length) return [...transfer.files].map((file) => [file.name, file]);
  return (await Promise.all(items.map((item) => below(item, item.name)))).flat();
}

export function fill(select, chosen) {
  const before = chosen ?? [...select.selectedOptions].map((option) => option.value);
  const option = (name, key) => new Option(name, key, false, before.includes(key));
  const offered = entries.filter(({ key }) => key !== sample || select.dataset.takes !== "file");
  const wholes = offered.map((entry) => {
    if (!entry.members.length) return option(entry.name, entry.key);
    const group = Object.assign(document.createElement("optgroup"), { label: entry.name });
    const joined = select.dataset.takes === "file" ? [] : [option(`all of ${entry.name}`, entry.key)];
    group.append(...joined, ...entry.members.map((key) => option(nameOf(key), key)));
    return group;
  });
  select.replaceChildren(...(select.multiple ? [] : [option(select.required ? "choose…" : "none", "")]), ...wholes);
}
