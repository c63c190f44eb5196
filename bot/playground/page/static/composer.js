// A message box: Enter sends, "@" completes names, and files can be picked, pasted or dropped.

const TYPED_NAME = /(?<![\p{L}\p{N}_])@([\p{L}\p{N}_-]*)$/u;

export class Composer {
  #drafts = new Map();
  #draft = { text: "", files: [] };
  #names = [];
  #matches = [];
  #chosen = 0;
  #address;

  // `send(formData)` resolves to whether the message was taken.
  constructor(form, send) {
    form.append(document.getElementById("composer").content.cloneNode(true));
    this.box = form.querySelector("textarea");
    this.list = form.querySelector(".names");
    this.chips = form.querySelector(".chips");
    this.list.id = `${form.id}-names`;
    this.box.setAttribute("aria-controls", this.list.id);

    const picker = form.querySelector("input");
    form.querySelector(".attach").onclick = () => picker.click();
    picker.onchange = () => {
      this.#attach(picker.files);
      picker.value = "";
    };
    form.parentElement.ondragover = (event) => event.preventDefault();
    form.parentElement.ondrop = (event) => this.#receive(event, event.dataTransfer.files);
    this.box.onpaste = (event) => {
      // A spreadsheet copies its cells both as text and as a picture.
      if (!event.clipboardData.getData("text/plain")) this.#receive(event, event.clipboardData.files);
    };
    this.box.oninput = () => {
      this.#draft.text = this.box.value;
      this.#offer();
    };
    this.box.onblur = () => this.#list([]);
    this.box.onkeydown = (event) => this.#key(event, form);
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#submit(send);
    };
  }

  // Each person has their own draft in each conversation.
  pointAt(address, label, names) {
    const key = `${address.person} ${address.place} ${address.thread}`;
    if (!this.#drafts.has(key)) this.#drafts.set(key, { text: "", files: [] });
    this.#draft = this.#drafts.get(key);
    this.#address = address;
    this.#names = names;
    this.box.placeholder = this.box.ariaLabel = label;
    this.#show();
  }

  async #submit(send) {
    const draft = this.#draft;
    const { text, files } = draft;
    if (!(text.trim() || files.length)) return;
    const data = new FormData();
    Object.entries({ ...this.#address, text }).forEach(([name, value]) => data.append(name, value));
    files.forEach((file) => data.append("file", file));
    Object.assign(draft, { text: "", files: [] });
    this.#show();
    if (await send(data)) return;
    Object.assign(draft, { text: text + draft.text, files: [...files, ...draft.files] });
    this.#show();
  }

  #show() {
    if (this.box.value !== this.#draft.text) this.box.value = this.#draft.text;
    this.chips.replaceChildren(...this.#draft.files.map((file) => this.#chip(file)));
  }

  #chip(file) {
    const chip = element("button", { type: "button", className: "chip", ariaLabel: `Remove ${file.name}` });
    chip.append(`${file.name} ×`);
    chip.onclick = () => {
      this.#draft.files = this.#draft.files.filter((each) => each !== file);
      this.#show();
      this.box.focus();
    };
    return chip;
  }

  #receive(event, files) {
    if (!files.length) return;
    event.preventDefault();
    this.#attach(files);
  }

  #attach(files) {
    this.#draft.files.push(...files);
    this.#show();
    this.box.focus();
  }

  #key(event, form) {
    if (event.isComposing) return;
    const count = this.#matches.length;
    const step = { ArrowDown: 1, ArrowUp: count - 1 }[event.key];
    if (count && step !== undefined) this.#list(this.#matches, (this.#chosen + step) % count);
    else if (count && ["Enter", "Tab"].includes(event.key)) this.#complete(this.#matches[this.#chosen][0]);
    else if (count && event.key === "Escape") this.#list([]);
    else if (event.key === "Enter" && !event.shiftKey) form.requestSubmit();
    else return;
    event.preventDefault();
  }

  #typedName() {
    return TYPED_NAME.exec(this.box.value.slice(0, this.box.selectionStart));
  }

  #offer() {
    const typed = this.#typedName()?.[1].toLowerCase();
    this.#list(typed === undefined ? [] : this.#names.filter(([name]) => name.toLowerCase().startsWith(typed)));
  }

  #list(matches, chosen = 0) {
    this.#matches = matches;
    this.#chosen = chosen;
    const options = matches.map(([name, note], index) => {
      const id = `${this.list.id}-${index}`;
      const option = element("li", { id, role: "option", ariaSelected: String(index === chosen) });
      option.append(element("strong", { textContent: `@${name}` }), element("span", { textContent: note }));
      option.onmousedown = (event) => {
        event.preventDefault();
        this.#complete(name);
      };
      return option;
    });
    this.list.replaceChildren(...options);
    this.list.hidden = !options.length;
    if (options.length) this.box.setAttribute("aria-activedescendant", options[chosen].id);
    else this.box.removeAttribute("aria-activedescendant");
  }

  #complete(name) {
    const typed = this.#typedName();
    if (typed) this.box.setRangeText(`@${name} `, typed.index, this.box.selectionStart, "end");
    this.#draft.text = this.box.value;
    this.#list([]);
  }
}

const element = (name, properties) => Object.assign(document.createElement(name), properties);
