// Runs the search. The page's first message is the wasm, and it asks nothing until it hears "ready".

/** @param {Blob} code */
async function start(code) {
  const module = await import(new URL("search.js", import.meta.url).href);
  await module.default({ module_or_path: await code.arrayBuffer() });
  const searcher = new module.Searcher();
  addEventListener("message", (event) => postMessage(searcher.answer(event.data) ?? ""));
  postMessage("ready");
}

addEventListener("message", ({ data }) => start(data).catch(() => postMessage("failed")), { once: true });
