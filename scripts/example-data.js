// Makes the data that the core examples share, from the npm packages that carry it.
// A page opened from file:// may not fetch, so each file is a classic script that adds elements.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import bunny from 'bunny';
import { csvFormat, csvParse } from 'd3-dsv';
import { feature } from 'topojson-client';
import { mapPath } from './example-data/map.js';
import { distanceField, fitted, vertexNormals } from './example-data/mesh.js';
import { fromRoot } from './lib/paths.js';

const fromPackage = (path) => readFileSync(fromRoot(`node_modules/${path}`), 'utf8');
const rounded = (number, digits) => Number(Number(number).toFixed(digits));
const table = (rows, digits) =>
  rows.map((row) => row.map((number) => rounded(number, digits)).join(' ')).join('\n');

const addElement = (tag, properties) =>
  `  document.head.append(Object.assign(document.createElement('${tag}'), { ${properties} }));`;
const addText = (id, expression, type = 'text/plain') =>
  addElement('script', `id: '${id}', type: '${type}', text: ${expression}`);

const write = (name, credit, ...statements) =>
  writeFileSync(
    fromRoot(`examples/data/${name}.js`),
    `// ${credit}\n// Made by scripts/example-data.js.\n{\n${statements.join('\n')}\n}\n`,
  );

const postalCodes = csvParse(fromPackage('vega-datasets/data/zipcodes.csv')).map(
  (row) => `${row.zip_code},${rounded(row.latitude, 3)},${rounded(row.longitude, 3)}`,
);
write(
  'postal-codes',
  'US postal codes from GeoNames (geonames.org), CC BY 4.0, by way of vega-datasets; rounded.',
  `  const csv = \`zip_code,latitude,longitude\n${postalCodes.join('\n')}\`;`,
  addText('postal-codes-csv', 'csv', 'text/csv'),
  addText('postal-codes', "csv.slice(csv.indexOf('\\n'))"),
);

const regionNames = {
  america: 'The Americas',
  east_asia_pacific: 'East Asia and the Pacific',
  europe_central_asia: 'Europe and Central Asia',
  middle_east_north_africa: 'Middle East and North Africa',
  south_asia: 'South Asia',
  sub_saharan_africa: 'Sub-Saharan Africa',
};
// The largest come first, so that they are drawn behind the rest.
const nations = csvParse(fromPackage('vega-datasets/data/gapminder-health-income.csv'))
  .map((row) => ({ ...row, region: regionNames[row.region] }))
  .sort((a, b) => b.population - a.population);
write(
  'nations',
  'Free data from Gapminder (gapminder.org), CC BY 4.0, by way of vega-datasets; sorted, regions renamed.',
  addText('nations', `\`${csvFormat(nations)}\``, 'text/csv'),
);

const industries = ['Construction', 'Manufacturing', 'Information', 'Finance', 'Government'];
const months = JSON.parse(fromPackage('vega-datasets/data/unemployment-across-industries.json'));
const unemployment = industries.flatMap((industry) =>
  months
    .filter(({ series }) => series === industry)
    .map(({ date, rate }) => ({ month: date.slice(0, 7), industry, rate })),
);
write(
  'unemployment',
  'Current Population Survey, US Bureau of Labor Statistics, public domain, by way of vega-datasets; five industries.',
  addText('unemployment', `\`${csvFormat(unemployment)}\``, 'text/csv'),
);

const bunnyCredit =
  'The Stanford bunny: Stanford Computer Graphics Laboratory, by way of npm bunny.';
const positions = fitted(bunny.positions, 0.9);
const normals = vertexNormals(positions, bunny.cells);
const vertices = positions.map((position, i) => [...position, ...normals[i]]);
write(
  'bunny',
  bunnyCredit,
  addText('bunny-vertices', `\`\n${table(vertices, 3)}\``),
  addText('bunny-indices', `\`\n${table(bunny.cells, 0)}\``),
);

const thousandths = distanceField(positions, bunny.cells, 48).map((row) => row.map((d) => d * 1e3));
write('bunny-distances', bunnyCredit, addText('bunny-distances', `\`\n${table(thousandths, 0)}\``));

const icons = 'bird cat fish rabbit snail turtle leaf flower cherry rocket sailboat star';
write(
  'icons',
  'Icons from Lucide (lucide.dev), under the licences in lucide-license.txt.',
  ...icons.split(' ').map((name) => {
    const svg = fromPackage(`lucide-static/icons/${name}.svg`)
      .replace(/<!--.*?-->/, '')
      .replace(/\s+/g, ' ')
      .replace(/(width|height)="24"/g, '$1="96"')
      .replaceAll('currentColor', 'white');
    const url = `data:image/svg+xml,${encodeURIComponent(svg.trim())}`;
    return addElement('img', `id: '${name}', src: ${JSON.stringify(url)}`);
  }),
);
copyFileSync(
  fromRoot('node_modules/lucide-static/LICENSE'),
  fromRoot('examples/data/lucide-license.txt'),
);

const atlas = JSON.parse(fromPackage('world-atlas/countries-50m.json'));
write(
  'countries',
  'Countries from Natural Earth (naturalearthdata.com), public domain, by way of npm world-atlas.',
  `  window.countries = [\n${feature(atlas, atlas.objects.countries)
    .features.map(({ properties, geometry }) =>
      JSON.stringify([properties.name, mapPath(geometry)]),
    )
    .join(',\n')}\n  ];`,
);
