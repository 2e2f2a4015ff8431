/** What an axis and a legend have in common. */
export const guideAttributes = {
  use: { label: 'an id', doc: 'The `data-scale` that it shows.' },
  label: {
    label: 'text',
    default: 'auto',
    doc: "Its title. `auto` is the name of the scale's column, and an empty one leaves it out.",
  },
  color: { label: 'a colour', default: 'currentColor', doc: 'Of its text and lines.' },
  font: { label: 'a CSS font', default: '12px system-ui', doc: 'In CSS pixels, at any zoom.' },
};

/** Values that both templates start from. A bad `use` is explained once, since only the first reads it. */
export const GUIDE_VALUES = `
<named-value id="scale" value="calc(attr(use))"></named-value>
<named-value id="canvas" value="calc(u_resolution / u_pixelRatio)"></named-value>
<named-value id="heading" value="calc(label == 'auto' ? scale.column : label)"></named-value>`;
