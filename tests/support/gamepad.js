// A stand-in for a gamepad, which has the standard layout unless it is told otherwise.

/** Connects one, and gives a function that presses and releases a button or pushes the stick. */
export async function connectGamepad(game, { mapping = "standard", axes = [0, 0] } = {}) {
  await game.loaded();
  await game.page.evaluate(
    (device) => {
      const pad = { ...device, buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
      globalThis.pads = [null, pad];
      let onRead = () => {};
      navigator.getGamepads = () => {
        setTimeout(onRead);
        return pads;
      };
      globalThis.hold = (button, axes) => {
        for (const [index, state] of pad.buttons.entries()) state.pressed = index === button;
        pad.axes = axes;
        return new Promise((resolve) => {
          onRead = resolve;
        });
      };
      dispatchEvent(new Event("gamepadconnected"));
      return hold(-1, pad.axes);
    },
    { mapping, axes },
  );
  return (button, axes = [0, 0]) =>
    game.page.evaluate(([button, axes]) => hold(button, axes).then(() => hold(-1, [0, 0])), [button, axes]);
}
