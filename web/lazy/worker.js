// Runs the search. The page sends nothing until it hears "ready", since earlier messages are lost.

async function start() {
  const module = await import(new URL("search.js", import.meta.url).href);
  await module.default();
  const searcher = new module.Searcher();
  addEventListener("message", (event) => postMessage(searcher.answer(event.data) ?? ""));
  postMessage("ready");
}

start().catch(() => postMessage("failed"));
