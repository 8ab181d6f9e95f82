// Calls the server's API. Every failure but an abort is a Problem.
import { askForToken, token } from "./token.js";

export class Problem extends Error {
  constructor(code, detail, title) {
    super(detail);
    this.code = code;
    this.title = title;
  }
}

const cutShort = () => new Problem("unreachable", "La connexion a été perdue avant la fin de la réponse.");

/** Posts parameters, less the empty ones, and returns the reply. */
export async function call(path, params, signal) {
  return read((await post(path, asJSON(params), signal)).json());
}

/** Posts a file as it is. */
export async function upload(path, query, file, signal) {
  const request = { body: file, headers: { "Content-Type": "application/octet-stream" } };
  return read((await post(`${path}?${new URLSearchParams(withoutBlanks(query))}`, request, signal)).json());
}

/** Posts parameters, and returns the file that the server makes of them. */
export async function download(path, params) {
  return read((await post(path, asJSON(params))).blob());
}

/** Asks a question, tells `observe` of each event of the run, and returns the answer. */
export async function ask(params, observe, signal) {
  const response = await post("ask", asJSON(params, { Accept: "text/event-stream" }), signal);
  for await (const { name, data } of events(response.body)) {
    signal.throwIfAborted();
    if (name === "answer") return data;
    if (name === "error") throw new Problem(data.code, data.detail, data.title);
    observe(name, data);
  }
  throw cutShort();
}

const withoutBlanks = (params) => Object.fromEntries(Object.entries(params).filter(([, value]) => value));

function asJSON(params, headers) {
  return { body: JSON.stringify(withoutBlanks(params)), headers: { "Content-Type": "application/json", ...headers } };
}

async function post(path, { body, headers }, signal) {
  for (;;) {
    const sent = token();
    const request = { method: "POST", body, signal, headers: sent ? { ...headers, Authorization: `Bearer ${sent}` } : headers };
    const response = await fetch(`v1/${path}`, request).catch(() => {
      throw new Problem("unreachable", "Vérifiez que « pothier serve » fonctionne toujours, puis réessayez.");
    });
    if (response.ok) return response;
    if (response.status !== 401) throw await problemOf(response);
    // Another request may have obtained a token meanwhile.
    if (sent === token() && !(await askForToken())) throw new Problem("unauthorized", "Ce serveur demande un jeton d'accès.");
  }
}

async function problemOf(response) {
  const problem = await response.json().catch(() => null); // a proxy answers in its own way
  return new Problem(problem?.code, problem?.detail ?? `Le serveur a répondu par l'erreur ${response.status}.`, problem?.title);
}

function read(body) {
  return body.catch(() => {
    throw cutShort();
  });
}

/** Reads server-sent events. EventSource cannot post, nor send a token. */
async function* events(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await read(reader.read()); !chunk.done; chunk = await read(reader.read())) {
    const blocks = (rest + chunk.value).split("\n\n");
    rest = blocks.pop();
    for (const block of blocks) {
      const lines = block.split("\n");
      const field = (prefix) => lines.filter((line) => line.startsWith(prefix)).map((line) => line.slice(prefix.length)).join("\n").trim();
      const data = field("data:");
      if (data) yield { name: field("event:"), data: JSON.parse(data) };
    }
  }
}
