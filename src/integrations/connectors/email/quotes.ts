const QUOTED = /^\s{0,3}>/;
const SIGNATURE = /^--[ \u00a0]$/;
const DEVICE_SIGNATURE =
  /^(Sent from my (iPhone|iPad|Android|Galaxy|phone)|Get Outlook for (iOS|Android)\b.*)$/i;
const HISTORY_BANNER =
  /^-{2,} ?(Original Message|Forwarded message|Ursprüngliche Nachricht|Message d'origine|Mensaje original|Messaggio originale|Mensagem original|Oorspronkelijk bericht|Исходное сообщение|原始邮件) ?-{2,}$|^Begin forwarded message:$/i;
const FROM_HEADER = /^\*?(From|Von|De|Da|Van|Från|Fra|Od|От|差出人|发件人|보낸 사람) ?[:：]/i;
const OTHER_HEADER =
  /^\*?(Sent|Date|Data|Dato|Subject|Gesendet|Datum|Betreff|Envoyé|Objet|Enviad[oa](?: el| em)?|Fecha|Asunto|Assunto|Inviato|Oggetto|Verzonden|Onderwerp|Skickat|Sendt|Ämne|Emne|Wysłano|Temat|Отправлено|Дата|Тема|送信日時|日時|日付|日期|件名|发送时间|主题|보낸 날짜|제목) ?[:：]/i;
const WROTE =
  /wrote|writes|schrieb|a écrit|escribió|ha scritto|escreveu|schreef|skrev|napisał|писал|пишет|写道|작성/i;
const DATED = /\d{1,2}:\d\d|\d{1,4}[./-]\d{1,2}[./-]\d{1,4}|\b(19|20)\d\d\b/;
const OPENS_ATTRIBUTION = /^(-+ )?(On|Am|Le|El|Il|Em|Op|Den|W dniu) |^\d{1,4}[./年-]/;
const TIME = /\d{1,2}[:.]\d\d/;
const YEAR = /(?<![\w.@-])(19|20)\d\d(?![\w@])/;
/** Gmail may wrap an attribution just before the `>` that ends its address. */
const ADDRESS_END = /^>[^>]{0,20}[:：]$/;
const POINTS_BELOW =
  /\b(below|in-?line|in (red|blue|green|bold|caps|capitals)|unten|im text|in (rot|blau)|ci-dessous|plus bas|en (rouge|bleu|rojo|azul)|abajo|a continuación|sotto|di seguito|in (rosso|blu)|abaixo|em vermelho|hieronder|nedan|nedenfor|poniżej)\b|ниже|以下|下記|インライン|如下|见下|아래/i;
const LONGEST_ATTRIBUTION = 400;

/** What the sender wrote this time. Answers between and below quoted lines are kept. */
export function newTextOf(body: string): string {
  const lines = body.split('\n');
  const kept: string[] = [];
  let pointsBelow = false;
  let keptAboveHistory: number | undefined;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    if (DEVICE_SIGNATURE.test(line.trim())) continue;
    if (SIGNATURE.test(line) && (!pointsBelow || keptAboveHistory !== undefined)) break;
    const isQuoted = QUOTED.test(line);
    const isUnmarked = !isQuoted && opensHistory(lines, at);
    const attribution = isQuoted || isUnmarked ? 0 : attributionLength(lines, at);
    if (!isQuoted && !isUnmarked && attribution === 0) {
      kept.push(line.trimEnd());
      pointsBelow ||= keptAboveHistory === undefined && POINTS_BELOW.test(line);
      continue;
    }
    keptAboveHistory ??= kept.length;
    if (isUnmarked || (attribution > 0 && !quoteFollows(lines, at + attribution))) break;
    at += Math.max(attribution - 1, 0);
  }

  // "My answers are below", and none was found: they were typed into the history, where nothing marks them.
  const isInsideHistory =
    pointsBelow && keptAboveHistory !== undefined && !kept.slice(keptAboveHistory).some(Boolean);
  return tidied(isInsideHistory ? lines.map((line) => line.trimEnd()) : kept);
}

function tidied(kept: string[]): string {
  // Outlook rules a line above the history.
  while (kept.length > 0 && /^[_-]*$/.test(kept.at(-1) ?? '')) kept.pop();
  return kept
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** History that no `>` marks runs to the end of the message. */
function opensHistory(lines: readonly string[], at: number): boolean {
  const [first = '', ...next] = lines.slice(at, at + 6).map((line) => line.trim());
  if (HISTORY_BANNER.test(first)) return true;
  return FROM_HEADER.test(first) && next.filter((line) => OTHER_HEADER.test(line)).length >= 2;
}

/** How many lines "On Monday, Ada wrote:" takes here, or 0. Mail programs wrap it. */
function attributionLength(lines: readonly string[], at: number): number {
  const first = (lines[at] ?? '').trim();
  if (first.length > LONGEST_ATTRIBUTION) return 0;
  const mayWrap = opensAttribution(first) && !/[!?]$|\p{L}{3}\.$/u.test(first);
  for (let length = 1; length <= (mayWrap ? 3 : 1); length++) {
    const last = lines[at + length - 1]?.trim();
    const text = lines.slice(at, at + length).join(' ');
    if (
      !last ||
      (QUOTED.test(last) && !(ADDRESS_END.test(last) && /<[^<>]+@[^<>]+ >/.test(text))) ||
      text.length > LONGEST_ATTRIBUTION
    )
      return 0;
    if (length > 1 && (OPENS_ATTRIBUTION.test(last) || opensAttribution(last))) return 0;
    if (!/[:：]$/.test(last)) continue;
    const signs = [WROTE.test(text), DATED.test(text), text.includes('@')].filter(Boolean).length;
    // "On 3 May 2024 your courier wrote:" may be the customer's own sentence.
    return signs >= (quoteFollows(lines, at + length) ? 2 : 3) ? length : 0;
  }
  return 0;
}

/** Many languages begin with the weekday or the date itself, and have no word like "On". */
function opensAttribution(line: string): boolean {
  return OPENS_ATTRIBUTION.test(line) ? DATED.test(line) : YEAR.test(line.slice(0, 30)) && TIME.test(line);
}

function quoteFollows(lines: readonly string[], at: number): boolean {
  return QUOTED.test(lines.slice(at, at + 4).find((line) => line.trim()) ?? '');
}
