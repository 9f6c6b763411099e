// House rules while they are being edited, with every number as it was typed. The server says what is wrong with them.

/** From the `options` that make the rules: {options, values, tables: {id: [[total, points]]}, bonuses: [[name, value]]}. */
export function draftOf(changes) {
  const draft = { options: {}, values: {}, tables: {}, bonuses: [] };
  for (const [key, value] of Object.entries(changes)) {
    const [, section = "options", id] = /^(?:(values|tables|bonuses)\.)?(.*)/.exec(key);
    if (section === "bonuses") draft.bonuses.push([id, value]);
    else draft[section][id] = value;
  }
  return draft;
}

export const isBlank = (typed) => String(typed ?? "").trim() === "";

/** Each change as {key, value, place, rowPlaces?}. A place is the `data-place` of the field that it came from. */
export function changesIn({ options, values, tables, bonuses }) {
  const plain = (key, value) => ({ key, value, place: key });
  const filled = (rows, section) =>
    rows.map((row, at) => ({ row, place: `${section}#${at}` })).filter(({ row }) => !row.every(isBlank));
  const table = ([id, rows]) => {
    const used = filled(rows, `tables.${id}`);
    const change = plain(
      `tables.${id}`,
      used.map(({ row }) => row),
    );
    return { ...change, rowPlaces: used.map(({ place }) => place) };
  };
  return [
    ...Object.entries(options).map(([id, value]) => plain(id, value)),
    ...Object.entries(values).map(([id, value]) => plain(`values.${id}`, value)),
    ...Object.entries(tables).map(table),
    ...filled(bonuses, "bonuses").map(({ row: [name, value], place }) => ({ key: `bonuses.${name}`, value, place })),
  ];
}

/** As any request takes them. */
export const optionsIn = (draft) => Object.fromEntries(changesIn(draft).map(({ key, value }) => [key, value]));
