// The HTTP API. Addresses are relative, so the page works under any sub-path.

export class Refusal extends Error {
  /** `status` is 0 if the server did not answer. */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

function address(path, query = {}) {
  const given = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
  // From this file's address: the page's own may hold a login, which fetch() refuses.
  const url = new URL(`../../api/${path}?${given}`, import.meta.url);
  url.username = url.password = "";
  return url.href.replace(/\?$/, "");
}

async function call(url, method, body) {
  let response, answer;
  try {
    response = await fetch(url, { method, body, signal: AbortSignal.timeout(120_000) });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw new Refusal(0, "");
  }
  if (!response.ok) throw new Refusal(response.status, answer.error);
  return answer;
}

export const reply = (request, catalog) => call(address("reply", { catalog }), "POST", JSON.stringify(request));
export const recommend = (request, catalog) =>
  call(address("recommend", { catalog }), "POST", JSON.stringify(request));
export const addCatalog = (file) => call(address("catalogs"), "POST", file);
export const removeCatalog = (id) => call(address(`catalogs/${id}`), "DELETE");
export const picture = (id, catalog) => address("picture", { id, catalog });
