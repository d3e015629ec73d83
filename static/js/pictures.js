// Refuses a large file before it is sent. The web server would cut it off with no explanation.

for (const input of document.querySelectorAll("[data-max-bytes]")) {
  input.addEventListener("change", () => {
    const { maxBytes, tooLarge } = input.dataset;
    input.setCustomValidity(input.files[0]?.size > Number(maxBytes) ? tooLarge : "");
    input.reportValidity();
  });
}
