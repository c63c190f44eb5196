// Keeps keyboard focus on its control when an update moves, replaces or reuses that control's element.

// Without the block's id, which Slack makes up anew at each update.
function identity(element) {
  const { command } = element.dataset;
  if (command) return JSON.stringify({ ...JSON.parse(command), block_id: null });
  return `${element.nodeName} ${element.getAttribute("href") ?? element.ariaLabel}`;
}

// Call before an update, and call the result after it. `elsewhere` runs if nothing near is left.
export function holdFocus(elsewhere) {
  const focused = document.activeElement;
  const message = focused.closest(".message");
  const around = message ?? focused.closest("#feed");
  const was = identity(focused);
  return () => {
    const now = document.activeElement;
    if (now === focused ? !around || identity(now) === was : now !== document.body) return;
    const controls = around?.isConnected ? [...around.querySelectorAll("a, button, [tabindex]")] : [];
    const same = focused.isConnected && identity(focused) === was ? focused : null;
    const next = same ?? controls.find((each) => identity(each) === was) ?? message;
    if (next?.isConnected) next.focus({ preventScroll: true });
    else elsewhere();
  };
}
