// Talking to the server. A refusal becomes an error that knows its field.

export async function ask(method, address, body) {
  const response = await fetch(address, { method, body }).catch(() => {
    throw new Error("textropy has stopped. Start it again with “textropy serve”.");
  });
  const isJson = response.headers.get("content-type") === "application/json";
  const answer = await (isJson ? response.json() : response.text());
  if (response.ok) return answer;
  throw Object.assign(new Error(answer.error ?? answer), { field: answer.field });
}

// The job's name with its outcome. Aborting the signal cancels it, and nothing is returned.
export async function runJob(address, fields, signal, onStep) {
  const { job } = await ask("POST", address, fields);
  while (!signal.aborted) {
    const state = await ask("GET", `/jobs/${job}`);
    if (state.html !== undefined) return signal.aborted ? null : { job, ...state };
    if (!signal.aborted) onStep(state);
  }
  await ask("DELETE", `/jobs/${job}`);
  return null;
}

let charts;

// The charting library is large, so the page does not wait for it.
export function chartsReady() {
  return (charts ??= new Promise((onload) => {
    document.head.append(Object.assign(document.createElement("script"), { src: "/charts.js", onload }));
  }));
}
