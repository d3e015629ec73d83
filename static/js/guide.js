// An address such as guide/#market leads to that chapter's line in the contents. This goes on to its page.

function openChapter() {
  const link = document.getElementById(location.hash.slice(1))?.closest("#contents li > a");
  if (link && !link.ariaCurrent) location.replace(link.href);
}

addEventListener("hashchange", openChapter);
openChapter();
