// A Copy button after a link or a team sheet.
// Browsers offer the clipboard only on HTTPS or this computer.

for (const button of document.querySelectorAll("[data-copy]")) {
  const box = button.previousElementSibling;
  box.addEventListener("focus", () => box.select());
  button.hidden = !navigator.clipboard;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(box.value ?? box.textContent);
    button.textContent = "Copied";
  });
}
