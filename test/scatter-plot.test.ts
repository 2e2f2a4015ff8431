// The example must show another table when only the file and the names of its columns are changed.
import { expect } from 'chai';
import { textsOf } from './support/labels.js';
import { frames, page } from './support/scene.js';
import { point } from './support/strokes.js';

/** A file of vega-datasets; its columns for x, y, size, colour and name; and words that must show. */
const TABLES = [
  ['gapminder-health-income.csv', 'income,health,population,region,country', '10,000,south_asia'],
  ['seattle-weather.csv', 'date,temp_min,precipitation,weather,date', '2014,drizzle'],
  ['la-riots.csv', 'longitude,latitude,age,race,last_name', '-118.2,Latino'],
  ['disasters.csv', 'Year,Deaths,Deaths,Entity,Entity', '1960,100,000,Drought'],
  ['stocks.csv', 'date,price,price,price,symbol', '2004,400'],
  ['penguins.json', 'Flipper Length (mm),Body Mass (g),Beak Depth (mm),Species,Island', 'Gentoo'],
];
const IDS = ['xColumn', 'yColumn', 'sizeColumn', 'colorColumn', 'nameColumn'];
const THEME = '--panel: white; --page: white; --line: gray';

describe('the scatter plot example', () => {
  let example: Document;
  before(async () => {
    const html = await (await fetch('/examples/scatter-plot.html')).text();
    example = new DOMParser().parseFromString(html, 'text/html');
  });

  it('has no script of its own', () => {
    const sources = [...example.scripts].map((script) => script.getAttribute('src'));
    // The test server adds one.
    expect(sources.filter((src) => !src?.startsWith('/__'))).to.deep.equal([
      '../dist/shader-elements.auto.js',
      'data/nations.js',
    ]);
  });

  for (const [file, names, words] of TABLES)
    it(`shows ${file}, with axes, legends and a tooltip`, async () => {
      const columns = names.split(',');
      const set = (id: string, value: string) =>
        example.getElementById(id)!.setAttribute('value', value);
      set('table', `/node_modules/vega-datasets/data/${file}`);
      IDS.forEach((id, i) => set(id, columns[i]));
      const markup = example.querySelector('shader-canvas')!.outerHTML;
      const canvas: any = page(`<div style="${THEME}">${markup}</div>`).querySelector(
        'shader-canvas',
      );
      await canvas.updateComplete;
      const mistakes = () => canvas.diagnostics.filter(({ code }) => code !== 'table-rows');
      expect(mistakes().map(({ message }) => message)).to.deep.equal([]);
      expect(textsOf(canvas)).to.include.members([
        ...new Set(columns.slice(0, 4)),
        ...words.split(/,(?!000)/),
      ]);

      const [places, x, y] = canvas.querySelectorAll('#places, #x, #y');
      const place = [x.at(places.row(0)[columns[0]]), y.at(places.row(0)[columns[1]])] as const;
      const { instance } = await canvas.pick(...place);
      point(canvas, 'pointermove', ...place, { buttons: 0 });
      const hasTip = () => textsOf(canvas).at(-1)!.startsWith(`${columns[0]}: `);
      for (let i = 0; i < 200 && !hasTip(); i++) await frames();
      expect(textsOf(canvas).at(-2)).to.equal(`${places.row(instance)[columns[4]]}`);
      expect(mistakes()).to.deep.equal([]);
    });
});
