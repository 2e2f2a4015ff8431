import { sections } from './pages.js';

export const THUMBNAIL = { width: 480, height: 270 };

const asText = (html) => html.replaceAll('<', '&lt;');

const card = ({ file, thumbnail, title, description }) => `  <li><a href="${file}">
    <img src="${thumbnail}" alt="" width="${THUMBNAIL.width}" height="${THUMBNAIL.height}" loading="lazy">
    <h3>${asText(title)}</h3>
    <p>${asText(description)}</p>
  </a></li>`;

export function indexPage(pages) {
  const inSection = (name) => pages.filter(({ section }) => section === name);
  const names = Object.keys(sections).filter((name) => inSection(name).length);
  const link = (name) => `  <a href="#${name.toLowerCase()}">${name}</a>`;
  const section = (name) => `<h2 id="${name.toLowerCase()}">${name}</h2>
<p>${sections[name]}</p>
<ul class="cards">
${inSection(name).map(card).join('\n')}
</ul>`;
  return `<!doctype html>
<!-- Made by \`npm run gallery\` from the pages in this folder. -->
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>shader-elements: examples</title>
<meta name="description" content="WebGL2 as HTML tags, in ${pages.length} examples.">
<link rel="stylesheet" href="style.css">
<link rel="stylesheet" href="gallery.css">

<main>
<h1>&lt;shader-elements&gt;</h1>
<p>WebGL2 as HTML tags. Each of these ${pages.length} examples is a plain page that you can open, read and change.</p>
<nav aria-label="Sections">
${names.map(link).join('\n')}
</nav>

${names.map(section).join('\n\n')}
</main>
`;
}
