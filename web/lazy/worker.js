// Runs the baker. The page sends nothing until it hears "ready", since earlier messages are lost.

async function start() {
  const module = await import(new URL("baker.js", import.meta.url).href);
  await module.default();
  const baker = new module.Baker();
  addEventListener("message", (event) => postMessage(baker.answer(event.data) ?? ""));
  postMessage("ready");
}

start().catch(() => postMessage("failed"));
