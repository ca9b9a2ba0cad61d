// The globe: it tells the server which language this browser has chosen.

export function onChoosing(then) {
  document.addEventListener("change", async ({ target }) => {
    if (target.id !== "globe") return;
    const response = await fetch(`/language/${target.value}`, { method: "POST" }).catch(() => null);
    if (response?.ok) then();
    else target.value = document.documentElement.lang;
  });
}
