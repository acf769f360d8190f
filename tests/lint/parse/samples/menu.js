const row = (dish) => `<li class="${dish.kind}">${dish.photo ? `<img src="${dish.photo}">` : ""}</li>`;
let list = '<ul id="menu">' + dishes.map(row).join("") + "<\/ul>";
document.querySelector("#day").innerHTML = list;
export const order = () => html`<button ?disabled=${closed} @click=${send}>Order</button>`;
