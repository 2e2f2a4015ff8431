// Free data from Gapminder (gapminder.org), CC BY 4.0, by way of vega-datasets; sorted, regions renamed.
// Made by scripts/example-data.js.
{
  document.head.append(Object.assign(document.createElement('script'), { id: 'nations', type: 'text/csv', text: `country,income,health,population,region
China,13334,76.9,1376048943,East Asia and the Pacific
India,5903,66.8,1311050527,South Asia
United States,53354,79.1,321773631,The Americas
Indonesia,10504,70.9,257563815,East Asia and the Pacific
Brazil,15441,75.6,207847528,The Americas
Pakistan,4743,66.5,188924874,South Asia
Nigeria,5727,61.33,182201962,Sub-Saharan Africa
Bangladesh,3161,70.1,160995642,South Asia
Russia,23038,73.13,143456918,Europe and Central Asia
Mexico,16850,74.5,127017224,The Americas
Japan,36162,83.5,126573481,East Asia and the Pacific
Philippines,6876,70.2,100699395,East Asia and the Pacific
Ethiopia,1520,63.6,99390750,Sub-Saharan Africa
Vietnam,5623,76.5,93447601,East Asia and the Pacific
Egypt,11031,71.3,91508084,Middle East and North Africa
Germany,44053,81.1,80688545,Europe and Central Asia
Iran,15573,78.5,79109272,Middle East and North Africa
Turkey,19360,76.5,78665830,Europe and Central Asia
"Congo, Dem. Rep.",809,58.3,77266814,Sub-Saharan Africa
Thailand,14512,75.1,67959359,East Asia and the Pacific
United Kingdom,38225,81.4,64715810,Europe and Central Asia
France,37599,81.9,64395345,Europe and Central Asia
Italy,33297,82.1,59797685,Europe and Central Asia
South Africa,12509,63.72,54490406,Sub-Saharan Africa
Myanmar,4012,67.9,53897154,East Asia and the Pacific
Tanzania,2571,63.43,53470420,Sub-Saharan Africa
South Korea,34644,80.7,50293439,East Asia and the Pacific
Colombia,12761,75.8,48228704,The Americas
Spain,32979,81.7,46121699,Europe and Central Asia
Kenya,2898,66.63,46050302,Sub-Saharan Africa
Ukraine,8449,72.1,44823765,Europe and Central Asia
Argentina,17344,76.2,43416755,The Americas
Sudan,3975,69.5,40234882,Sub-Saharan Africa
Algeria,13434,76.5,39666519,Middle East and North Africa
Uganda,1680,60.8,39032383,Sub-Saharan Africa
Poland,24787,77.3,38611794,Europe and Central Asia
Iraq,14646,72.1,36423395,Middle East and North Africa
Canada,43294,81.7,35939927,The Americas
Morocco,7319,74.7,34377511,Middle East and North Africa
Afghanistan,1925,57.63,32526562,South Asia
Saudi Arabia,52469,78.1,31540372,Middle East and North Africa
Peru,11903,77.5,31376670,The Americas
Venezuela,15753,75.8,31108083,The Americas
Malaysia,24320,75.1,30331007,East Asia and the Pacific
Uzbekistan,5598,70.1,29893488,Europe and Central Asia
Nepal,2352,71.2,28513700,South Asia
Mozambique,1176,56.4,27977863,Sub-Saharan Africa
Ghana,4099,65.5,27409893,Sub-Saharan Africa
Yemen,3887,67.6,26832215,Middle East and North Africa
North Korea,1390,71.4,25155317,East Asia and the Pacific
Angola,7615,61,25021974,Sub-Saharan Africa
Madagascar,1400,64.7,24235390,Sub-Saharan Africa
Australia,44056,81.8,23968973,East Asia and the Pacific
Cameroon,2897,59.5,23344179,Sub-Saharan Africa
Cote d'Ivoire,3491,60.33,22701556,Sub-Saharan Africa
Sri Lanka,10624,76.5,20715010,South Asia
Niger,943,62.2,19899120,Sub-Saharan Africa
Romania,19203,76.8,19511324,Europe and Central Asia
Syria,4637,70.26,18502413,Middle East and North Africa
Burkina Faso,1654,62.8,18105570,Sub-Saharan Africa
Chile,22465,79.3,17948141,The Americas
Kazakhstan,23468,68.2,17625226,Europe and Central Asia
Mali,1684,57.6,17599694,Sub-Saharan Africa
Malawi,799,60.22,17215232,Sub-Saharan Africa
Netherlands,45784,80.6,16924929,Europe and Central Asia
Guatemala,7279,73.1,16342897,The Americas
Zambia,4034,58.96,16211767,Sub-Saharan Africa
Ecuador,10996,75.2,16144363,The Americas
Zimbabwe,1801,60.01,15602751,Sub-Saharan Africa
Cambodia,3267,68.4,15577899,East Asia and the Pacific
Senegal,2251,66.1,15129273,Sub-Saharan Africa
Chad,2191,57.7,14037472,Sub-Saharan Africa
Guinea,1225,60.8,12608590,Sub-Saharan Africa
South Sudan,3047,58,12339812,Sub-Saharan Africa
Rwanda,1549,66.53,11609666,Sub-Saharan Africa
Cuba,21291,78.5,11389562,The Americas
Belgium,41240,80.4,11299192,Europe and Central Asia
Tunisia,11126,77.3,11253554,Middle East and North Africa
Burundi,777,60.4,11178921,Sub-Saharan Africa
Greece,25430,79.8,10954617,Europe and Central Asia
Benin,1830,65.5,10879829,Sub-Saharan Africa
Somalia,624,58.7,10787104,Sub-Saharan Africa
Bolivia,6295,72.3,10724705,The Americas
Haiti,1710,65.3,10711067,The Americas
Czech Republic,29437,78.6,10543186,Europe and Central Asia
Dominican Republic,12837,73.8,10528391,The Americas
Portugal,26437,79.8,10349803,Europe and Central Asia
Hungary,24200,76.2,9855023,Europe and Central Asia
Sweden,44892,82,9779426,Europe and Central Asia
Azerbaijan,16986,72.9,9753968,Europe and Central Asia
Belarus,17415,70.4,9495826,Europe and Central Asia
United Arab Emirates,60749,76.6,9156963,Middle East and North Africa
Serbia,12908,78.1,8850975,Europe and Central Asia
Austria,44401,81,8544586,Europe and Central Asia
Tajikistan,2582,71,8481855,Europe and Central Asia
Switzerland,56118,82.9,8298663,Europe and Central Asia
Honduras,4270,72.4,8075060,The Americas
Israel,31590,82.4,8064036,Middle East and North Africa
Papua New Guinea,2529,60.6,7619321,East Asia and the Pacific
Jordan,11752,78.3,7594547,Middle East and North Africa
Togo,1433,64.23,7304578,Sub-Saharan Africa
Bulgaria,16371,74.9,7149787,Europe and Central Asia
Lao,5212,66.4,6802023,East Asia and the Pacific
Paraguay,8219,73.9,6639123,The Americas
Sierra Leone,2085,58.5,6453184,Sub-Saharan Africa
Libya,17261,76.2,6278438,Middle East and North Africa
El Salvador,7776,74.1,6126583,The Americas
Nicaragua,4712,76.8,6082032,The Americas
Kyrgyz Republic,3245,69,5939962,Europe and Central Asia
Lebanon,17050,78.5,5850743,Middle East and North Africa
Denmark,43495,80.1,5669081,Europe and Central Asia
Singapore,80794,82.1,5603740,East Asia and the Pacific
Finland,38923,80.8,5503457,Europe and Central Asia
Slovak Republic,27204,76.4,5426258,Europe and Central Asia
Turkmenistan,15865,67.9,5373502,Europe and Central Asia
Eritrea,1129,62.9,5227791,Sub-Saharan Africa
Norway,64304,81.6,5210967,Europe and Central Asia
Central African Republic,599,53.8,4900274,Sub-Saharan Africa
Costa Rica,14132,80,4807850,The Americas
Ireland,47758,80.4,4688465,Europe and Central Asia
West Bank and Gaza,4319,75.2,4668466,Middle East and North Africa
"Congo, Rep.",6220,61.9,4620330,Sub-Saharan Africa
New Zealand,34186,80.6,4528526,East Asia and the Pacific
Liberia,958,63.9,4503438,Sub-Saharan Africa
Oman,48226,75.7,4490541,Middle East and North Africa
Croatia,20260,78,4240317,Europe and Central Asia
Moldova,4896,72.7,4068897,Europe and Central Asia
Mauritania,3877,65.7,4067564,Sub-Saharan Africa
Georgia,7474,73.3,3999812,Europe and Central Asia
Panama,20485,78.2,3929141,The Americas
Kuwait,82633,80.7,3892115,Middle East and North Africa
Bosnia and Herzegovina,9833,77.9,3810416,Europe and Central Asia
Uruguay,20438,77.3,3431555,The Americas
Armenia,7763,74.4,3017712,Europe and Central Asia
Mongolia,11819,65.3,2959134,East Asia and the Pacific
Albania,10620,76,2896679,Europe and Central Asia
Lithuania,26665,75.4,2878405,Europe and Central Asia
Jamaica,8606,75.5,2793335,The Americas
Namibia,10040,61,2458830,Sub-Saharan Africa
Botswana,17196,66.4,2262485,Sub-Saharan Africa
Qatar,132877,82,2235355,Middle East and North Africa
Lesotho,2598,48.5,2135022,Sub-Saharan Africa
"Macedonia, FYR",12547,77,2078453,Europe and Central Asia
Slovenia,28550,80.2,2067526,Europe and Central Asia
Gambia,1644,65.1,1990924,Sub-Saharan Africa
Latvia,23282,75.7,1970503,Europe and Central Asia
Guinea-Bissau,1386,53.4,1844325,Sub-Saharan Africa
Gabon,18627,60.53,1725292,Sub-Saharan Africa
Bahrain,44138,79.2,1377237,Middle East and North Africa
Trinidad and Tobago,30113,71.4,1360088,The Americas
Estonia,26812,76.8,1312558,Europe and Central Asia
Swaziland,6095,51.5,1286970,Sub-Saharan Africa
Mauritius,18350,73.9,1273212,Sub-Saharan Africa
Timor-Leste,2086,72.4,1184765,East Asia and the Pacific
Cyprus,29797,82.6,1165300,Europe and Central Asia
Fiji,7925,66.3,892145,East Asia and the Pacific
Djibouti,3139,64.63,887861,Middle East and North Africa
Equatorial Guinea,31087,60.63,845060,Sub-Saharan Africa
Comoros,1472,64.1,788474,Sub-Saharan Africa
Bhutan,7983,70.2,774830,South Asia
Guyana,6816,64.4,767085,The Americas
Montenegro,14833,75.8,625781,Europe and Central Asia
Solomon Islands,2047,64.1,583591,East Asia and the Pacific
Luxembourg,88314,81.1,567110,Europe and Central Asia
Suriname,17125,70.5,542975,The Americas
Cape Verde,6514,74.6,520502,Sub-Saharan Africa
Brunei,73003,78.7,423188,East Asia and the Pacific
Malta,30265,82.1,418670,Europe and Central Asia
Bahamas,22818,72.3,388019,The Americas
Maldives,14408,79.5,363657,South Asia
Belize,8501,70,359287,The Americas
Iceland,42182,82.8,329425,Europe and Central Asia
Barbados,12984,75.8,284215,The Americas
Vanuatu,2912,65,264652,East Asia and the Pacific
Samoa,5558,72.2,193228,East Asia and the Pacific
Sao Tome and Principe,3003,68.8,190344,Sub-Saharan Africa
St. Lucia,9997,74.5,184999,The Americas
Kiribati,1824,62.4,112423,East Asia and the Pacific
St. Vincent and the Grenadines,10435,72.9,109462,The Americas
Grenada,11593,71.7,106825,The Americas
Tonga,5069,70.5,106170,East Asia and the Pacific
"Micronesia, Fed. Sts.",3510,67,104460,East Asia and the Pacific
Seychelles,25684,73.7,96471,Sub-Saharan Africa
Antigua and Barbuda,21049,75.2,91818,The Americas
Dominica,10503,74.6,72680,The Americas
Andorra,46577,84.1,70473,Europe and Central Asia
Marshall Islands,3661,65.1,52993,East Asia and the Pacific` }));
}
