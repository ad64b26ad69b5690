// A stand-in for a gamepad with the standard layout.

/** Connects one, and gives a function that presses and releases a button or pushes the stick. */
export async function connectGamepad(game) {
  await game.loaded();
  await game.page.evaluate(() => {
    const pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    let onRead = () => {};
    navigator.getGamepads = () => {
      setTimeout(onRead);
      return [null, pad];
    };
    globalThis.hold = (button, axes) => {
      for (const [index, state] of pad.buttons.entries()) state.pressed = index === button;
      pad.axes = axes;
      return new Promise((resolve) => {
        onRead = resolve;
      });
    };
    dispatchEvent(new Event("gamepadconnected"));
  });
  return (button, axes = [0, 0]) =>
    game.page.evaluate(([button, axes]) => hold(button, axes).then(() => hold(-1, [0, 0])), [button, axes]);
}
