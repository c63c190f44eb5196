// Tells the server where this tab is, draws what comes back, and posts what the visitor does.

import { Composer } from "./composer.js";
import { holdFocus } from "./focus.js";
import { patch } from "./patch.js";

const $ = (id) => document.getElementById(id);
const GONE = "The playground is not running. Start it again, and this page will carry on.";

let socket;
let moves = 0;
let asked = {};
let facts = { address: {} };

// Talking to the server

function connect() {
  socket = new WebSocket(`ws://${location.host}/live`);
  socket.onopen = () => {
    $("toast").hidePopover();
    move();
  };
  socket.onmessage = (event) => draw(JSON.parse(event.data));
  socket.onclose = () => {
    toast(GONE);
    setTimeout(connect, 1000);
  };
}

function move() {
  if (socket.readyState !== WebSocket.OPEN) return;
  asked = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const pages = Math.min(Math.max(parseInt(asked.pages) || 1, 1), 1000);
  socket.send(JSON.stringify({ person: facts.address.person, ...asked, pages, number: ++moves }));
}

async function post(path, body) {
  let answer;
  try {
    answer = await (await fetch(path, { method: "POST", body })).json();
  } catch {
    answer = { error: "That did not reach the playground. Check that it is running, and try again." };
  }
  if (answer.error) toast(answer.error);
  if (answer.go) location.hash = answer.go;
  return !answer.error;
}

const order = (command) => post("/do", JSON.stringify({ address: facts.address, command }));
const say = (data) => post("/say", data);

let toastTimer;
function toast(text) {
  if ($("toast").textContent !== text) $("toast").textContent = text;
  $("toast").showPopover();
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => $("toast").hidePopover(), 7000);
}

// Drawing

const channelComposer = new Composer($("channel-composer"), say);
const threadComposer = new Composer($("thread-composer"), say);
const nearestBox = () => (facts.address.thread ? threadComposer.box : facts.canWrite ? channelComposer.box : $("feed"));

// A feed keeps to its end while the reader is there, also when a picture loads or the pane changes size.
const following = new Set();
function follow() {
  for (const feed of following) if (feed.querySelector(".message")) feed.scrollTop = feed.scrollHeight;
}
for (const feed of [$("feed"), $("thread")]) {
  let top = 0;
  feed.addEventListener("scroll", () => {
    if (facts.canWrite && feed.scrollHeight - feed.scrollTop - feed.clientHeight < 40) following.add(feed);
    else if (feed.scrollTop < top) following.delete(feed);
    top = feed.scrollTop;
  });
  feed.addEventListener("load", follow, true);
  feed.parentElement.addEventListener("submit", () => following.add(feed));
  new ResizeObserver(follow).observe(feed);
}

function draw({ facts: fresh, ...regions }) {
  const restoreFocus = holdFocus(focusBox);
  const form = $("modal").firstChild;
  for (const [id, html] of Object.entries(regions)) patch($(id), html);
  if (fresh) arrive(fresh);
  if ("modal" in regions) showModal(form);
  restoreFocus();
  if (fresh?.number === moves) showLinked();
  follow();
}

// Where the address led to a thread, or to one reply in it.
function showLinked() {
  const { thread, message } = asked;
  asked = {};
  const reply = [...$("thread").children].find((each) => message && each.dataset.key === message);
  if (reply) {
    following.delete($("thread"));
    reply.scrollIntoView({ block: "center" });
    reply.animate({ background: ["#d99a1c55", "#d99a1c55", "transparent"] }, 3000);
  } else if (message || (thread && !facts.address.thread)) toast("That message is gone, or you cannot see it.");
}

function arrive(fresh) {
  const before = facts.address;
  const { address, title, names } = (facts = fresh);
  if (facts.number === moves) history.replaceState(null, "", facts.href);
  document.title = `${title} · Sayso playground`;
  $("thread-pane").hidden = !address.thread;
  $("channel-composer").hidden = !facts.canWrite;
  channelComposer.pointAt({ ...address, thread: "" }, `Message ${title}`, names);
  threadComposer.pointAt(address, "Reply", names);
  if (address.place !== before.place) {
    $("feed").scrollTop = 0;
    if (facts.canWrite) following.add($("feed"));
    else following.delete($("feed"));
  }
  if (address.thread !== before.thread) following.add($("thread"));
  if (address.place !== before.place || address.thread !== before.thread) focusBox();
}

function focusBox() {
  if (!matchMedia("(pointer: coarse)").matches) nearestBox().focus(); // a phone would raise its keyboard
}

function showModal(formBefore) {
  const modal = $("modal");
  if (!modal.firstChild) {
    modal.close();
    if (formBefore && document.activeElement === document.body) focusBox();
  } else if (!modal.open || modal.firstChild !== formBefore) {
    if (!modal.open) modal.showModal();
    // Its first button may be far down, and reading starts at the top.
    modal.querySelector("input, textarea, select, button").focus({ preventScroll: true });
    for (const box of [modal, ...modal.querySelectorAll("form, .blocks")]) box.scrollTop = 0;
  } else modal.querySelector("[aria-invalid]")?.focus();
}

// What the visitor does

function confirmed(question) {
  const dialog = $("confirm");
  dialog.querySelectorAll("[data-part]").forEach((part) => (part.textContent = question[part.dataset.part]));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

const busy = new WeakSet();
async function once(control, command) {
  if (busy.has(control)) return;
  busy.add(control);
  await order(command);
  busy.delete(control);
}

const showMenu = (open) => $("menu").setAttribute("aria-expanded", open);
const menuIsOpen = () => $("menu").ariaExpanded === "true";

document.addEventListener("click", async ({ target, detail: clicks }) => {
  if (!target.closest("summary")) showMenu(Boolean(target.closest("#menu")) && !menuIsOpen());
  const control = target.closest("[data-command]");
  if (!control || clicks > 1) return;
  const { command, confirm } = control.dataset;
  if (!confirm || (await confirmed(JSON.parse(confirm)))) once(control, JSON.parse(command));
});

document.addEventListener("click", async ({ target }) => {
  const { link, edit, text } = target.closest(".tools button")?.dataset ?? {};
  if (link) copy(location.origin + link);
  if (edit) openEditor(edit, text);
});

async function copy(link) {
  try {
    await navigator.clipboard.writeText(link);
    toast("Link copied.");
  } catch {
    toast(`The browser would not copy it. The link is ${link}`);
  }
}

function openEditor(ts, text) {
  const editor = $("editor");
  const [box, cancel] = editor.querySelectorAll("textarea, button");
  box.value = text;
  cancel.onclick = () => editor.close();
  editor.onsubmit = async (event) => {
    event.preventDefault();
    if (await order({ do: "edit", ts, text: box.value })) editor.close();
  };
  editor.showModal();
}

$("modal").onsubmit = (event) => {
  event.preventDefault();
  const form = event.target;
  once(form, { do: "submit", view: form.dataset.view, values: Object.fromEntries(new FormData(form)) });
};
$("modal").onclose = () => {
  if ($("modal").firstChild && !$("modal").open) order({ do: "close" });
};

document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || event.defaultPrevented || document.querySelector("dialog[open]")) return;
  if (menuIsOpen()) showMenu(false);
  else $("close-thread")?.click();
});

$("skip").onclick = () => nearestBox().focus();

const root = document.documentElement;
root.dataset.theme = localStorage.theme ?? "";
$("theme").onclick = () => {
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  localStorage.theme = root.dataset.theme = dark ? "light" : "dark";
};

addEventListener("hashchange", move);
connect();
