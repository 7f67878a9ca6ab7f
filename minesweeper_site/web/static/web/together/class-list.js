/** The names in a class list, as it is pasted from a spreadsheet, a document or a mail. No DOM. */

/** What the heading of a column of names may be, in the site's languages. */
const NAME_HEADING =
  /^((first|last|given|family|full|pupil'?s?|student'?s?|fore|sur|vor|nach|familien) ?)?names?$|^(pupils?|students?|schüler(in)?|imię|nazwisko|imię i nazwisko|uczeń|nombres?|apellidos?|alumn[oa]s?|姓名?|名前?|名字|氏名|学生|الاسم|اللقب|اسم الطالب)$/iu;
/** The last two are the bullets that Word pastes. */
const NUMBERING = /^(\p{Nd}+\s*[.):-]\s*|\p{Nd}+\s+|[•◦▪‣·*–—\-\uf0a7\uf0b7]\s*)/u;
const CELL = /"((?:[^"]|"")*)"|([^\t;,，、،]*)/y;

/** The teacher sees them all before any is used. @param {string} pasted */
export function namesIn(pasted) {
  const lines = pasted
    .replace(/[\ufeff\u200b\u200e\u200f]|<[^<>]*@[^<>]*>/g, "")
    .split(/[\r\n\v\u2028]+/)
    .filter((line) => /\p{L}/u.test(line) && !/[:：]\s*$/.test(line));
  const rows = lines.map((line) => cellsOf(line).map((cell) => cell.replace(NUMBERING, "")));
  // One line with many parts is the whole class, and not one pupil.
  if (rows.length === 1 && rows[0].filter(isWords).length > 2) return rows[0].filter(isWords);

  const headingAt = rows.findIndex((row) => row.some((cell) => NAME_HEADING.test(cell)));
  const pupils = rows.slice(headingAt + 1);
  const headings = rows[headingAt] ?? [];
  const holdsNames = (/** @type {number} */ column) =>
    headings.length > 1 ? NAME_HEADING.test(headings[column] ?? "") : !isShared(pupils, column);
  return pupils
    .map((row) => row.filter((cell, column) => isWords(cell) && holdsNames(column)).join(" "))
    .filter(Boolean);
}

/** @param {string} line */
function cellsOf(line) {
  const cells = [];
  for (CELL.lastIndex = 0; CELL.lastIndex <= line.length; CELL.lastIndex++) {
    const [, quoted, plain] = CELL.exec(line) ?? [];
    cells.push(
      (quoted?.replaceAll('""', '"').replaceAll(",", " ") ?? plain).replace(/\s+/g, " ").trim(),
    );
  }
  return cells;
}

/** Not a number, a date, a class such as 5b, or an email. @param {string} cell */
function isWords(cell) {
  return /^\P{Nd}*\p{L}/u.test(cell) && !cell.includes("@");
}

/** Such as the name of the class. @param {string[][]} rows @param {number} column */
function isShared(rows, column) {
  return (
    rows.length > 2 && rows[0].length > 1 && rows.every((row) => row[column] === rows[0][column])
  );
}
