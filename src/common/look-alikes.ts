const CYRILLIC = 'АВЕКМНОРСТХЅІЈӀԚԜаеорсухѕіјһӏԁԛԝ';
const GREEK = 'ΑΒΕΖΗΙΚΜΝΟΡΤΥΧαινορυ';
const LETTER = `[${CYRILLIC}${GREEK}]`;

/**
 * A pattern for a Cyrillic or Greek letter that passes for a Latin one and stands beside one, as in a forged
 * address. The letter of an escape such as `\n` does not count.
 */
export const LOOK_ALIKE = String.raw`(?<=(?<!\\)[A-Za-z][.@]?)${LETTER}|${LETTER}(?=[.@]?[A-Za-z])`;
