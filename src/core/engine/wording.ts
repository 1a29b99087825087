import type { ReceiptKind } from '../../agent/receipts.ts';
import type { NoticeKind } from '../../common/vocabulary.ts';

/** Every sentence that the engine writes to a customer, in one language. */
export interface Wording {
  /** What stands before the action's summary. A rule's or a provider's code is for staff, and is left out. */
  receipts: Record<ReceiptKind, string>;
  colon: string;
  /** Stands in for a summary that the customer may not see. */
  request: string;
  notices: Record<NoticeKind, string>;
}

const en: Wording = {
  receipts: {
    done: 'Done',
    pending: 'Under way, not finished yet',
    waiting: 'Not done yet, waiting for approval',
    confirm: 'Not done yet, waiting for your confirmation',
    declined: 'Not done, declined',
    expired: 'Not done, the request expired',
    withdrawn: 'Not done, withdrawn',
    failed: 'Not done, it did not go through',
    unknown: 'Not confirmed, we are checking whether it went through',
    reversed: 'Reversed after it was done',
  },
  colon: ': ',
  request: 'your request',
  notices: {
    handed_over: 'A member of our team is taking over, and will answer you here.',
    held: 'We have your message. A member of our team is checking the answer before it goes out.',
    delayed:
      'This is taking longer than usual. We are still working on it, and you do not need to write again.',
    how_to_confirm:
      'A written reply does not count as a confirmation. Please use the confirmation button or link.',
    nudge: 'Do you need anything else? If we do not hear from you, we will mark this as resolved.',
  },
};

const de: Wording = {
  receipts: {
    done: 'Erledigt',
    pending: 'In Bearbeitung, noch nicht abgeschlossen',
    waiting: 'Noch nicht erledigt, die Freigabe steht aus',
    confirm: 'Noch nicht erledigt, Ihre Bestätigung steht aus',
    declined: 'Nicht erledigt, abgelehnt',
    expired: 'Nicht erledigt, die Anfrage ist abgelaufen',
    withdrawn: 'Nicht erledigt, zurückgezogen',
    failed: 'Nicht erledigt, die Ausführung ist fehlgeschlagen',
    unknown: 'Nicht bestätigt, wir prüfen, ob es ausgeführt wurde',
    reversed: 'Nach der Ausführung rückgängig gemacht',
  },
  colon: ': ',
  request: 'Ihre Anfrage',
  notices: {
    handed_over: 'Jemand aus unserem Team übernimmt und antwortet Ihnen hier.',
    held: 'Wir haben Ihre Nachricht erhalten. Jemand aus unserem Team prüft die Antwort, bevor sie gesendet wird.',
    delayed:
      'Das dauert länger als gewöhnlich. Wir arbeiten weiter daran, und Sie müssen nicht noch einmal schreiben.',
    how_to_confirm:
      'Eine schriftliche Antwort gilt nicht als Bestätigung. Bitte nutzen Sie die Schaltfläche oder den Link zur Bestätigung.',
    nudge:
      'Können wir noch etwas für Sie tun? Wenn wir nichts von Ihnen hören, betrachten wir Ihr Anliegen als gelöst.',
  },
};

const fr: Wording = {
  receipts: {
    done: 'Effectué',
    pending: 'En cours, pas encore terminé',
    waiting: 'Pas encore effectué, en attente de validation',
    confirm: 'Pas encore effectué, en attente de votre confirmation',
    declined: 'Non effectué, refusé',
    expired: 'Non effectué, la demande a expiré',
    withdrawn: 'Non effectué, demande retirée',
    failed: 'Non effectué, l’opération a échoué',
    unknown: 'Non confirmé, nous vérifions si l’opération a abouti',
    reversed: 'Annulé après avoir été effectué',
  },
  colon: ' : ',
  request: 'votre demande',
  notices: {
    handed_over: 'Un membre de notre équipe prend le relais et vous répondra ici.',
    held: 'Nous avons bien reçu votre message. Un membre de notre équipe vérifie la réponse avant son envoi.',
    delayed:
      'Cela prend plus de temps que d’habitude. Nous y travaillons toujours, et vous n’avez pas besoin de nous réécrire.',
    how_to_confirm:
      'Une réponse écrite ne vaut pas confirmation. Veuillez utiliser le bouton ou le lien de confirmation.',
    nudge:
      'Avez-vous besoin d’autre chose ? Sans nouvelles de votre part, nous considérerons votre demande comme résolue.',
  },
};

const es: Wording = {
  receipts: {
    done: 'Hecho',
    pending: 'En curso, aún sin terminar',
    waiting: 'Aún no se ha hecho, pendiente de aprobación',
    confirm: 'Aún no se ha hecho, pendiente de su confirmación',
    declined: 'No se ha hecho, rechazado',
    expired: 'No se ha hecho, la solicitud ha caducado',
    withdrawn: 'No se ha hecho, solicitud retirada',
    failed: 'No se ha hecho, la operación ha fallado',
    unknown: 'Sin confirmar, estamos comprobando si se ha realizado',
    reversed: 'Revertido después de realizarse',
  },
  colon: ': ',
  request: 'su solicitud',
  notices: {
    handed_over: 'Una persona de nuestro equipo se hace cargo y le responderá aquí.',
    held: 'Hemos recibido su mensaje. Una persona de nuestro equipo está revisando la respuesta antes de enviarla.',
    delayed:
      'Esto está tardando más de lo habitual. Seguimos trabajando en ello y no hace falta que vuelva a escribirnos.',
    how_to_confirm:
      'Una respuesta escrita no cuenta como confirmación. Use el botón o el enlace de confirmación.',
    nudge: '¿Necesita algo más? Si no tenemos noticias suyas, daremos su consulta por resuelta.',
  },
};

const ja: Wording = {
  receipts: {
    done: '完了しました',
    pending: '処理中です（未完了）',
    waiting: '未実行です（承認待ち）',
    confirm: '未実行です（お客様のご確認待ち）',
    declined: '実行されませんでした（却下）',
    expired: '実行されませんでした（期限切れ）',
    withdrawn: '実行されませんでした（取り下げ）',
    failed: '実行されませんでした（処理に失敗）',
    unknown: '未確定です（実行されたか確認中）',
    reversed: '実行後に取り消されました',
  },
  colon: '：',
  request: 'ご依頼の件',
  notices: {
    handed_over: '担当者が対応を引き継ぎ、こちらでご返信いたします。',
    held: 'メッセージを受け付けました。担当者が回答を確認してからお送りします。',
    delayed:
      '通常よりお時間をいただいております。引き続き対応しておりますので、再度ご連絡いただく必要はございません。',
    how_to_confirm: 'メッセージでのご返信では確定できません。確認用のボタンまたはリンクをご利用ください。',
    nudge: 'ほかにお困りのことはございませんか。ご連絡がない場合は、解決済みとさせていただきます。',
  },
};

const LANGUAGES = new Map(Object.entries({ en, de, fr, es, ja }));

/** English where the locale's language is not shipped. */
export const wordingFor = (locale = 'en'): Wording =>
  LANGUAGES.get(locale.replace(/[-_].*/, '').toLowerCase()) ?? en;
