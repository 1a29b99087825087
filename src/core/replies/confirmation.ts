/** The words of the page on which a customer confirms, in one language. */
export interface ConfirmationWords {
  language: string;
  title: string;
  /** Stands before the action's summary. */
  ask: string;
  /** Stands before the time at which the request expires. */
  validUntil: string;
  approve: string;
  reject: string;
  approved: string;
  rejected: string;
  ended: string;
  unavailable: string;
}

const en: ConfirmationWords = {
  language: 'en',
  title: 'Your confirmation',
  ask: 'Nothing happens until you confirm this:',
  validUntil: 'Valid until:',
  approve: 'Confirm',
  reject: 'Decline',
  approved: 'Thank you, we have your confirmation. We will tell you the result in the conversation.',
  rejected: 'Thank you. You have declined, and we will tell you in the conversation what happens next.',
  ended: 'This link is no longer valid. Please see our latest message, or write to us again.',
  unavailable: 'We could not record your answer. Please open the link again in a moment.',
};

const de: ConfirmationWords = {
  language: 'de',
  title: 'Ihre Bestätigung',
  ask: 'Es geschieht nichts, bevor Sie Folgendes bestätigen:',
  validUntil: 'Gültig bis:',
  approve: 'Bestätigen',
  reject: 'Ablehnen',
  approved:
    'Vielen Dank, wir haben Ihre Bestätigung erhalten. Das Ergebnis teilen wir Ihnen in der Unterhaltung mit.',
  rejected: 'Vielen Dank. Sie haben abgelehnt. Wie es weitergeht, teilen wir Ihnen in der Unterhaltung mit.',
  ended:
    'Dieser Link ist nicht mehr gültig. Bitte lesen Sie unsere letzte Nachricht oder schreiben Sie uns erneut.',
  unavailable: 'Wir konnten Ihre Antwort nicht speichern. Bitte öffnen Sie den Link gleich noch einmal.',
};

const fr: ConfirmationWords = {
  language: 'fr',
  title: 'Votre confirmation',
  ask: 'Rien ne sera fait tant que vous n’aurez pas confirmé ceci :',
  validUntil: 'Valable jusqu’au :',
  approve: 'Confirmer',
  reject: 'Refuser',
  approved:
    'Merci, nous avons reçu votre confirmation. Nous vous indiquerons le résultat dans la conversation.',
  rejected: 'Merci. Vous avez refusé, et nous vous indiquerons la suite dans la conversation.',
  ended: 'Ce lien n’est plus valable. Veuillez consulter notre dernier message ou nous réécrire.',
  unavailable: 'Nous n’avons pas pu enregistrer votre réponse. Veuillez rouvrir le lien dans un instant.',
};

const es: ConfirmationWords = {
  language: 'es',
  title: 'Su confirmación',
  ask: 'No se hará nada hasta que confirme lo siguiente:',
  validUntil: 'Válido hasta:',
  approve: 'Confirmar',
  reject: 'Rechazar',
  approved: 'Gracias, hemos recibido su confirmación. Le comunicaremos el resultado en la conversación.',
  rejected: 'Gracias. Lo ha rechazado, y le indicaremos los siguientes pasos en la conversación.',
  ended: 'Este enlace ya no es válido. Consulte nuestro último mensaje o vuelva a escribirnos.',
  unavailable: 'No hemos podido registrar su respuesta. Vuelva a abrir el enlace en un momento.',
};

const ja: ConfirmationWords = {
  language: 'ja',
  title: 'ご確認のお願い',
  ask: '次の内容は、お客様が確定されるまで実行されません。',
  validUntil: '有効期限：',
  approve: '確定する',
  reject: '取りやめる',
  approved: 'ご確認ありがとうございます。結果はメッセージでお知らせいたします。',
  rejected: '取りやめを承りました。今後の対応はメッセージでお知らせいたします。',
  ended: 'このリンクは無効になりました。最新のメッセージをご覧いただくか、再度お問い合わせください。',
  unavailable: 'ご回答を記録できませんでした。しばらくしてから、もう一度リンクを開いてください。',
};

/** English where the locale's language is not shipped. */
export function confirmationWords(locale = 'en'): ConfirmationWords {
  const [wanted] = locale.toLowerCase().split(/[^a-z]/, 1);
  return [de, fr, es, ja].find(({ language }) => language === wanted) ?? en;
}
