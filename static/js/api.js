// Calls to this server's API.

const PREPARING_RETRY_MS = 1000;

export class ApiError extends Error {
  constructor(status, { code, message, field }) {
    super(message);
    Object.assign(this, { status, code, field });
  }
}

export const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

/** POSTs `body` if there is one, otherwise GETs. Throws an ApiError that is fit to show. */
export async function api(path, body, options) {
  for (;;) {
    try {
      return await call(path, body, options);
    } catch (error) {
      // In a first run, advice waits for its model. A change to a room must not come late.
      if (error.code !== "preparing" || path.startsWith("rooms")) throw error;
      await pause(PREPARING_RETRY_MS);
    }
  }
}

async function call(path, body, { token, signal, method } = {}) {
  const headers = { Accept: "application/json" };
  if (body) headers["Content-Type"] = "application/json";
  if (token) headers.Authorization = `Bearer ${token}`;
  let reply;
  try {
    reply = await fetch(`/api/v1/${path}`, {
      method: method ?? (body ? "POST" : "GET"),
      body: body && JSON.stringify(body),
      headers,
      signal,
    });
    if (reply.status === 204) return null;
    const data = await reply.json();
    if (reply.ok) return data;
    throw new ApiError(reply.status, data.error);
  } catch (error) {
    if (error instanceof ApiError || error.name === "AbortError") throw error;
    throw new ApiError(reply?.status ?? 0, {
      code: "unreachable",
      message: "Cluewise is not answering. Check that the server is running, then try again.",
    });
  }
}

/** A clue as it was typed ("Ocean: two"), read by the server. With no number it has `otherwise`. */
export async function readClue(text, cards, otherwise, language) {
  const board = cards.map(({ word, revealed }) => ({ word, revealed }));
  const { clue, number } = await api("codenames/legality", { cards: board, clue: text, language });
  const chosen = otherwise === "unlimited" ? otherwise : Number(otherwise);
  return { word: clue, number: number ?? chosen };
}
